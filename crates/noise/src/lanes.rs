//! Eight samples at once, in the lanes of a vector: eight octaves at one position, or one octave at
//! eight positions. It serves the usual settings, at positions that are not huge.

use std::array::from_fn;

use fearless_simd::{Level, dispatch, f64x8, prelude::*};

use crate::axis::{AxisLanes, AxisPoint};
use crate::kernels::{Kernel, Scaling};
use crate::octaves::{Blend, Octave, Octaves};

pub(crate) const LANES: usize = 8;
/// The most positions that [`Lanes::at_each`] takes.
pub(crate) const BATCH: usize = 8 * LANES;

/// Room for that many positions.
pub(crate) type Batch<const N: usize> = [[f64; N]; BATCH];

type Values = [f32; LANES];

/// An octave for each lane, field by field.
#[derive(Debug, Clone)]
struct OctaveLanes<const N: usize> {
    axes: [AxisLanes; N],
    gains: Values,
    biases: Values,
}

impl<const N: usize> OctaveLanes<N> {
    /// Lanes that are left over repeat the octaves.
    fn new(octaves: &[Octave<N>]) -> Self {
        let octave = |lane: usize| &octaves[lane % octaves.len()];
        Self {
            axes: from_fn(|axis| AxisLanes::new(from_fn(|lane| octave(lane).axes[axis]))),
            gains: from_fn(|lane| octave(lane).scaling.gain),
            biases: from_fn(|lane| octave(lane).scaling.bias),
        }
    }

    #[inline(always)]
    fn sample<K: Kernel<N>, S: Simd>(&self, positions: [f64x8<S>; N]) -> Values {
        let mut cells = [[0; LANES]; N];
        let mut steps = [[0; LANES]; N];
        for axis in 0..N {
            (cells[axis], steps[axis]) = self.axes[axis].positions(positions[axis]);
        }
        let mut values = [0.0; LANES];
        for lane in 0..LANES {
            let scaling = Scaling { gain: self.gains[lane], bias: self.biases[lane] };
            let mut coords = [AxisPoint::default(); N];
            for axis in 0..N {
                let gain = scaling.gain_of(axis);
                coords[axis] =
                    self.axes[axis].locate(lane, cells[axis][lane], steps[axis][lane], gain);
            }
            values[lane] = K::sample_in_vector(&coords, scaling);
        }
        values
    }

    #[inline(always)]
    fn sample_each<K: Kernel<N>, S: Simd>(&self, simd: S, points: &Batch<N>, out: &mut [Values]) {
        for (out, points) in out.iter_mut().zip(points.as_chunks::<LANES>().0) {
            let mut positions = [f64x8::splat(simd, 0.0); N];
            for axis in 0..N {
                positions[axis] = f64x8::from_fn(simd, |lane| points[lane][axis]);
            }
            *out = self.sample::<K, S>(positions);
        }
    }
}

/// A noise's octaves, laid out for vectors.
#[derive(Debug, Clone)]
pub(crate) struct Lanes<const N: usize> {
    simd: Level,
    blend: Blend,
    /// Each octave's [share](Octave::share).
    shares: Vec<f32>,
    at: fn(&Self, f64, f64, f64) -> f32,
    octave_at_each: fn(Level, &OctaveLanes<N>, &Batch<N>, &mut [Values]),
    /// Eight octaves in each.
    side_by_side: Vec<OctaveLanes<N>>,
    /// One octave in each.
    singly: Vec<OctaveLanes<N>>,
    /// No coordinate may be this far from zero.
    reach: f64,
}

impl<const N: usize> Lanes<N> {
    /// None for settings that only the general code serves.
    #[expect(clippy::disallowed_methods, reason = "the reach is only compared")]
    pub(crate) fn new<K: Kernel<N>>(octaves: &Octaves<N>) -> Option<Self> {
        let axes = octaves.layers.iter().flat_map(|octave| &octave.axes);
        octaves.is_usual.then(|| Self {
            simd: Level::new(),
            blend: octaves.blend,
            shares: octaves.layers.iter().map(|octave| octave.share).collect(),
            at: |all, x, y, z| dispatch!(all.simd, simd => all.sum::<K, _>(simd, [x, y, z])),
            octave_at_each: |simd, octave, points, out| {
                dispatch!(simd, simd => octave.sample_each::<K, _>(simd, points, out));
            },
            side_by_side: octaves.layers.chunks(LANES).map(OctaveLanes::new).collect(),
            singly: octaves.layers.chunks(1).map(OctaveLanes::new).collect(),
            reach: axes.map(|axis| axis.reach()).fold(f64::MAX, f64::min),
        })
    }

    /// Whether these coordinates can be given to the other methods. NaN cannot.
    #[inline(always)]
    pub(crate) fn reaches(&self, coordinates: &[f64]) -> bool {
        coordinates.iter().fold(true, |all, at| all & (at.abs() < self.reach))
    }

    #[inline(always)]
    pub(crate) fn at(&self, [x, y, z]: [f64; 3]) -> f32 {
        (self.at)(self, x, y, z)
    }

    /// Fills `out` with the values at as many of `points`.
    pub(crate) fn at_each(&self, points: &Batch<N>, out: &mut [f32]) {
        let blend = self.blend;
        let mut values = [[0.0; LANES]; BATCH / LANES];
        let values = &mut values[..out.len().div_ceil(LANES)];
        out.fill(Blend::START);
        for (octave, &share) in self.singly.iter().zip(&self.shares) {
            (self.octave_at_each)(self.simd, octave, points, values);
            for (sum, value) in out.iter_mut().zip(values.as_flattened()) {
                *sum = blend.add(*sum, *value, share);
            }
        }
        for sum in out {
            *sum = blend.finish(*sum);
        }
    }

    #[inline(always)]
    fn sum<K: Kernel<N>, S: Simd>(&self, simd: S, position: [f64; 3]) -> f32 {
        let mut positions = [f64x8::splat(simd, 0.0); N];
        for axis in 0..N {
            positions[axis] = f64x8::splat(simd, position[axis]);
        }
        let mut sum = Blend::START;
        for (octaves, shares) in self.side_by_side.iter().zip(self.shares.chunks(LANES)) {
            for (value, share) in octaves.sample::<K, S>(positions).into_iter().zip(shares) {
                sum = self.blend.add(sum, value, *share);
            }
        }
        self.blend.finish(sum)
    }
}
