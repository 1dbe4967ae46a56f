use fearless_simd::dispatch;

use super::{Row, Rows, blend_into};
use crate::kernels::Kernel;

/// Rows whose samples are each worked out in full.
pub(super) struct PointRows<const N: usize> {
    sample: fn(&Row<N>, &mut [f32]),
    values: Vec<f32>,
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
    fn restart(&mut self, width: usize) {
        self.values.resize(width, 0.0);
    }

    fn add(&mut self, row: &Row<N>, sums: &mut [f32]) {
        (self.sample)(row, &mut self.values);
        dispatch!(row.simd, _ => {
            let values = &self.values[..sums.len()];
            blend_into(sums, row.blend, row.octave.share, |x| values[x]);
        });
    }
}

#[inline(always)]
fn sample<K: Kernel<N>, const N: usize>(row: &Row<N>, values: &mut [f32]) {
    let (ticks, level) = (row.columns.along(row.ticks, values.len()), row.octave.level);
    for x in 0..values.len() {
        values[x] = K::sample(&ticks(x), level);
    }
}
