//! Domain warping: each coordinate is moved by a noise of its own before the value is read.

use std::array::from_fn;

use crate::field::{Field, in_space};
use crate::hash::Keys;
use crate::lanes::BATCH;
use crate::{Builder, Kind};

#[derive(Debug, Clone)]
pub(crate) struct Warp<const N: usize> {
    offsets: [Field<N>; N],
    distance: f64,
    period: [Option<f64>; 3],
}

impl<const N: usize> Warp<N> {
    /// None if the settings move nothing.
    pub(crate) fn new(settings: &Builder) -> Option<Self> {
        // Inverted, so that these seeds are not the keys of the noise's own octaves.
        let mut keys = Keys::new(!settings.seed);
        let offset = |_| {
            let builder = Builder::new(Kind::Perlin, keys.draw()).scale(settings.warp_scale);
            Field::new(&Builder { period: settings.period, ..builder })
        };
        (settings.warp_distance > 0.0).then(|| Self {
            offsets: from_fn(offset),
            distance: settings.warp_distance,
            period: settings.period,
        })
    }

    pub(crate) fn moved(&self, position: [f64; N]) -> [f64; N] {
        let [x, y, z] = in_space(position);
        from_fn(|axis| self.shifted(axis, position[axis], self.offsets[axis].at(x, y, z)))
    }

    /// Moves up to a batch of points.
    pub(crate) fn move_each(&self, points: &mut [[f64; N]]) {
        let mut offsets = [[0.0; BATCH]; N];
        for (field, offsets) in self.offsets.iter().zip(&mut offsets) {
            field.at_each(points.iter().copied(), &mut offsets[..points.len()]);
        }
        for (index, point) in points.iter_mut().enumerate() {
            *point = from_fn(|axis| self.shifted(axis, point[axis], offsets[axis][index]));
        }
    }

    fn shifted(&self, axis: usize, at: f64, offset: f32) -> f64 {
        // Taken into the first tile, so that the sum rounds alike in all of them.
        let at = self.period[axis].map_or(at, |period| at.rem_euclid(period));
        let at = if at.is_nan() { 0.0 } else { at };
        at + self.distance * (2.0 * f64::from(offset) - 1.0)
    }
}
