use fearless_simd::dispatch;

use super::{BLOCK, Block, Pass, Rows};
use crate::kernels::Kernel;
use crate::ruler::Tick;

/// Rows whose samples are each worked out in full.
pub(super) struct PointRows<const N: usize> {
    sample: fn(&Pass<N>, [Tick; N], &mut [Block]),
    values: Vec<Block>,
}

impl<const N: usize> PointRows<N> {
    pub(super) fn new<K: Kernel<N>>() -> Self {
        Self {
            sample: |pass, row, values| dispatch!(pass.simd, _ => sample::<K, N>(pass, row, values)),
            values: Vec::new(),
        }
    }
}

impl<const N: usize> Rows<N> for PointRows<N> {
    fn restart(&mut self, blocks: usize) {
        self.values.resize(blocks, [0.0; BLOCK]);
    }

    fn add(&mut self, pass: &Pass<N>, rows: &[[Tick; N]], lines: &mut [&mut [f32]]) {
        for (&row, line) in rows.iter().zip(lines) {
            (self.sample)(pass, row, &mut self.values);
            pass.run(
                #[inline(always)]
                |step, share| {
                    for (sum, &value) in line.iter_mut().zip(self.values.as_flattened()) {
                        *sum = step.apply(*sum, value, share);
                    }
                },
            );
        }
    }
}

#[inline(always)]
fn sample<K: Kernel<N>, const N: usize>(pass: &Pass<N>, row: [Tick; N], values: &mut [Block]) {
    let level = pass.octave.level;
    for (block, columns) in values.iter_mut().zip(pass.columns) {
        for x in 0..BLOCK {
            block[x] = K::sample(&columns.in_row(x, row), level);
        }
    }
}
