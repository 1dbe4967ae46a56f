use fearless_simd::dispatch;

use super::{BLOCK, Block, Row, Rows};
use crate::axis::AxisPoint;
use crate::kernels::Kernel;

/// Rows whose samples are each worked out in full.
pub(super) struct PointRows<const N: usize> {
    sample: fn(Row<N>, &mut [Block]),
    values: Vec<Block>,
}

impl<const N: usize> PointRows<N> {
    pub(super) fn new<K: Kernel<N>>() -> Self {
        Self {
            sample: |row, values| dispatch!(row.simd, _ => sample::<K, N>(row, values)),
            values: Vec::new(),
        }
    }
}

impl<const N: usize> Rows<N> for PointRows<N> {
    fn restart(&mut self, blocks: usize) {
        self.values.resize(blocks, [0.0; BLOCK]);
    }

    fn move_to(&mut self, row: Row<N>) {
        (self.sample)(row, &mut self.values);
    }

    #[inline(always)]
    fn block(&self, index: usize) -> impl Fn(usize) -> f32 {
        let values = &self.values[index];
        #[inline(always)]
        |x| values[x]
    }

    fn write(&self, _: &[[AxisPoint; N]], lines: &mut [&mut [f32]]) -> usize {
        let width = lines[0].len();
        lines[0].copy_from_slice(&self.values.as_flattened()[..width]);
        1
    }
}

#[inline(always)]
fn sample<K: Kernel<N>, const N: usize>(row: Row<N>, values: &mut [Block]) {
    let coords = *row.coords;
    let scaling = row.octave.scaling;
    for (block, columns) in values.iter_mut().zip(row.columns) {
        for x in 0..BLOCK {
            block[x] = K::sample(&columns.in_row(x, coords), scaling);
        }
    }
}
