//! A noise in a fixed number of dimensions, and which code serves each way of reading it.

use std::array::from_fn;

use crate::kernels::{Cellular, Kernel, Perlin, Simplex, Smoothed, Value, ValueCubic, White};
use crate::lanes::{BATCH, Batch, Lanes};
use crate::octaves::{Octaves, Sampler};
use crate::warp::Warp;
use crate::{Builder, Kind, grid};

/// From this many octaves on, one position is quicker with its octaves side by side.
const MANY_OCTAVES: usize = 3;

type At<const N: usize> = fn(&Field<N>, f64, f64, f64) -> f32;
type Fill<const N: usize> = fn(&Octaves<N>, [i64; N], [usize; N], &mut [f32]);

/// A noise in `N` dimensions, with the code for its kind picked once.
///
/// Being pointers, the kernels are compiled in this crate alone, at its level of optimisation, and
/// not again in each program that calls the generic methods of [`Noise`](crate::Noise).
#[derive(Debug, Clone)]
pub(crate) struct Field<const N: usize> {
    octaves: Octaves<N>,
    lanes: Option<Lanes<N>>,
    warp: Option<Box<Warp<N>>>,
    scalar: Sampler<N>,
    /// None where `scalar` is all that a position needs.
    at: Option<At<N>>,
    at_each: fn(&Self, &mut Batch<N>, &mut [f32]),
    fill: Fill<N>,
}

impl<const N: usize> Field<N> {
    pub(crate) fn new(settings: &Builder) -> Self {
        match settings.kind {
            Kind::White => Self::of::<White>(settings, grid::by_points::<White, N>),
            Kind::Value => Self::of::<Value>(settings, grid::by_cells::<Value, N>),
            Kind::ValueCubic => Self::of::<ValueCubic>(settings, grid::by_points::<ValueCubic, N>),
            Kind::Smoothed => Self::of::<Smoothed>(settings, grid::by_cells::<Smoothed, N>),
            Kind::Perlin => Self::of::<Perlin>(settings, grid::by_cells::<Perlin, N>),
            Kind::Simplex => Self::of::<Simplex>(settings, grid::by_points::<Simplex, N>),
            Kind::Cellular => Self::of::<Cellular>(settings, grid::by_points::<Cellular, N>),
        }
    }

    fn of<K: Kernel<N>>(settings: &Builder, fill: Fill<N>) -> Self {
        let octaves = Octaves::new::<K>(settings);
        let warp = Warp::new(settings).map(Box::new);
        let is_plain = warp.is_none() && octaves.layers.len() < MANY_OCTAVES;
        Self {
            lanes: Lanes::new::<K>(&octaves),
            scalar: octaves.sampler::<K>(),
            at: if is_plain { None } else { Some(Self::sample) },
            at_each: Self::sample_each,
            octaves,
            warp,
            fill,
        }
    }

    #[inline]
    pub(crate) fn at(&self, x: f64, y: f64, z: f64) -> f32 {
        match self.at {
            Some(at) => at(self, x, y, z),
            None => (self.scalar)(&self.octaves, x, y, z),
        }
    }

    /// Fills `out` with the values at as many of `points`.
    #[inline]
    pub(crate) fn at_each(&self, mut points: impl Iterator<Item = [f64; N]>, out: &mut [f32]) {
        let mut batch = [[0.0; N]; BATCH];
        for out in out.chunks_mut(BATCH) {
            for (slot, point) in batch.iter_mut().zip(&mut points) {
                *slot = point;
            }
            (self.at_each)(self, &mut batch, out);
        }
    }

    pub(crate) fn fill(&self, origin: [i64; N], size: [usize; N], out: &mut [f32]) {
        if self.warp.is_none() {
            return (self.fill)(&self.octaves, origin, size, out);
        }
        let point = |mut index: usize| {
            from_fn(|axis| {
                let along = index % size[axis];
                index /= size[axis];
                origin[axis].saturating_add_unsigned(along as u64) as f64
            })
        };
        self.at_each((0..out.len()).map(point), out);
    }

    fn sample(&self, x: f64, y: f64, z: f64) -> f32 {
        let mut position = from_fn(|axis| [x, y, z][axis]);
        if let Some(warp) = &self.warp {
            position = warp.moved(position);
        }
        match &self.lanes {
            Some(lanes)
                if self.octaves.layers.len() >= MANY_OCTAVES && lanes.reaches(&position) =>
            {
                lanes.at(in_space(position))
            }
            _ => self.sample_scalar(position),
        }
    }

    fn sample_each(&self, points: &mut Batch<N>, out: &mut [f32]) {
        if let Some(warp) = &self.warp {
            warp.move_each(&mut points[..out.len()]);
        }
        match &self.lanes {
            Some(lanes) if lanes.reaches(points[..out.len()].as_flattened()) => {
                lanes.at_each(points, out);
            }
            _ => {
                for (value, point) in out.iter_mut().zip(points) {
                    *value = self.sample_scalar(*point);
                }
            }
        }
    }

    fn sample_scalar(&self, position: [f64; N]) -> f32 {
        let [x, y, z] = in_space(position);
        (self.scalar)(&self.octaves, x, y, z)
    }
}

/// A position with zeros for the axes that it lacks.
#[inline(always)]
pub(crate) fn in_space<const N: usize>(position: [f64; N]) -> [f64; 3] {
    from_fn(|axis| position.get(axis).copied().unwrap_or(0.0))
}
