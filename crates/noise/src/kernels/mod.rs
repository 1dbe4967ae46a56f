//! One octave of each kind of noise.
//!
//! Points and grids run the same functions, which is why they give the same bits. The functions
//! have no branches and no look-ups that depend on the position, so a loop over them becomes vector
//! code; and Rust neither reorders nor fuses floating-point operations.

mod cellular;
mod cubic;
mod gradient;
mod lattice;
mod simplex;

pub(crate) use cellular::Cellular;
pub(crate) use cubic::ValueCubic;
pub(crate) use lattice::{Edge, Lattice, Perlin, Smoothed, Span, Value, Weights};
pub(crate) use simplex::Simplex;

use crate::axis::AxisPoint;
use crate::hash::{point_bits, signed_unit};

/// What an octave's raw values are multiplied by, and what is then added.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Scaling {
    pub gain: f32,
    pub bias: f32,
}

impl Scaling {
    #[inline(always)]
    pub(crate) fn apply(self, raw: f32) -> f32 {
        raw * self.gain + self.bias
    }

    /// The gain that goes into the shares of `axis`: all of it comes in with x.
    #[inline(always)]
    pub(crate) fn gain_of(self, axis: usize) -> f32 {
        if axis == 0 { self.gain } else { 1.0 }
    }
}

/// A kind of noise in `N` dimensions.
pub(crate) trait Kernel<const N: usize> {
    /// The raw value that stands for the top of the range; its negative is the bottom.
    const PEAK: f32 = 1.0;
    /// The mean raw value.
    const MEAN: f32 = 0.0;
    /// Whether raw values stay within the peak and often come near it.
    const FILLS_RANGE: bool = true;

    /// The length of a cell along `axis`, in units of the scale.
    fn cell_size(_axis: usize) -> f64 {
        1.0
    }

    fn sample(coords: &[AxisPoint; N], scaling: Scaling) -> f32;

    /// The same value, in a loop that is to become vector code.
    #[inline(always)]
    fn sample_in_vector(coords: &[AxisPoint; N], scaling: Scaling) -> f32 {
        Self::sample(coords, scaling)
    }
}

pub(crate) struct White;

impl<const N: usize> Kernel<N> for White {
    #[inline(always)]
    fn sample(coords: &[AxisPoint; N], scaling: Scaling) -> f32 {
        let mut sum = 0_u32;
        for locate in coords {
            sum = sum.wrapping_add(locate.lines[1]);
        }
        scaling.apply(signed_unit(point_bits(sum)))
    }
}
