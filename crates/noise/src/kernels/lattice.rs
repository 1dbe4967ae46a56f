//! The kinds that interpolate between a cell's corners: value and Perlin noise.
//!
//! y is interpolated last. All that comes before is the same for every row that crosses a cell, so
//! a grid works it out once, as a [`Span`], and a sample then costs three products. The
//! octave's gain comes in with the shares of x.

use super::{Kernel, Scaling, gradient};
use crate::axis::AxisPoint;
use crate::hash::{point_bits, signed_unit};

/// The noise on a lattice line of y, and its slope along y there.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Edge {
    pub value: f32,
    pub slope: f32,
}

impl Edge {
    #[inline(always)]
    fn towards(self, other: Self, weight: f32) -> Self {
        Self {
            value: self.value + (other.value - self.value) * weight,
            slope: self.slope + (other.slope - self.slope) * weight,
        }
    }
}

/// The noise between two edges: a base, and three terms to be multiplied by a row's [`Weights`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Span(pub [f32; 4]);

/// The factors of a [`Span`]'s terms at one y.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Weights([f32; 3]);

impl Weights {
    #[inline(always)]
    pub(crate) fn new(y: &AxisPoint) -> Self {
        Self([y.shares[1], y.fraction, y.shares[1] * y.fraction])
    }
}

impl Span {
    #[inline(always)]
    pub(crate) fn new(near: Edge, far: Edge, bias: f32) -> Self {
        let rise = far.value - far.slope - near.value;
        Self([near.value + bias, rise, near.slope, far.slope - near.slope])
    }

    #[inline(always)]
    pub(crate) fn at(self, Weights(weights): Weights) -> f32 {
        let [base, rise, slope, bend] = self.0;
        (base + rise * weights[0]) + (slope * weights[1] + bend * weights[2])
    }
}

/// A kind of noise that is known at the corners of cells.
pub(crate) trait Lattice<const N: usize>: Kernel<N> {
    /// What the corner that lies `sides` (0 or 1 on each axis) from the cell's first has to say
    /// about the position, leaving y aside, times its share along x. `VECTOR` tells whether this
    /// runs in a loop over a row.
    fn corner<const VECTOR: bool>(coords: &[AxisPoint; N], sides: [usize; 3]) -> Edge;

    /// The edge on the near (0) or far (1) side of the cell in y.
    #[inline(always)]
    fn edge<const VECTOR: bool>(coords: &[AxisPoint; N], y: usize) -> Edge {
        let front = Self::along_x::<VECTOR>(coords, y, 0);
        match coords.get(2) {
            Some(z) => front.towards(Self::along_x::<VECTOR>(coords, y, 1), z.shares[1]),
            None => front,
        }
    }

    #[inline(always)]
    fn along_x<const VECTOR: bool>(coords: &[AxisPoint; N], y: usize, z: usize) -> Edge {
        let left = Self::corner::<VECTOR>(coords, [0, y, z]);
        let right = Self::corner::<VECTOR>(coords, [1, y, z]);
        Edge { value: left.value + right.value, slope: left.slope + right.slope }
    }

    #[inline(always)]
    fn interpolate<const VECTOR: bool>(coords: &[AxisPoint; N], scaling: Scaling) -> f32 {
        let near = Self::edge::<VECTOR>(coords, 0);
        let Some(y) = coords.get(1) else { return near.value + scaling.bias };
        Span::new(near, Self::edge::<VECTOR>(coords, 1), scaling.bias).at(Weights::new(y))
    }
}

#[inline(always)]
fn corner_bits<const N: usize>(coords: &[AxisPoint; N], sides: [usize; 3]) -> u32 {
    let mut sum = 0_u32;
    for axis in 0..N {
        sum = sum.wrapping_add(coords[axis].lines[1 + sides[axis]]);
    }
    point_bits(sum)
}

pub(crate) struct Value;

impl<const N: usize> Kernel<N> for Value {
    #[inline(always)]
    fn sample(coords: &[AxisPoint; N], scaling: Scaling) -> f32 {
        Self::interpolate::<false>(coords, scaling)
    }
}

impl<const N: usize> Lattice<N> for Value {
    #[inline(always)]
    fn corner<const VECTOR: bool>(coords: &[AxisPoint; N], sides: [usize; 3]) -> Edge {
        Edge {
            value: signed_unit(corner_bits(coords, sides)) * coords[0].shares[sides[0]],
            slope: 0.0,
        }
    }
}

pub(crate) struct Smoothed;

impl<const N: usize> Kernel<N> for Smoothed {
    // Averaging takes away contrast, the more so the more points there are.
    const PEAK: f32 = [1.0, 0.625, 0.375][N - 1];
    const FILLS_RANGE: bool = false;

    #[inline(always)]
    fn sample(coords: &[AxisPoint; N], scaling: Scaling) -> f32 {
        Self::interpolate::<false>(coords, scaling)
    }
}

impl<const N: usize> Lattice<N> for Smoothed {
    #[inline(always)]
    fn corner<const VECTOR: bool>(coords: &[AxisPoint; N], sides: [usize; 3]) -> Edge {
        const SHARES: [f32; 3] = [0.25, 0.5, 0.25];
        let mut value = 0.0;
        for row in 0..3_usize.pow(N as u32 - 1) {
            let steps = [0, row % 3, row / 3];
            let mut sum = 0_u32;
            let mut share = 1.0;
            for axis in 1..N {
                sum = sum.wrapping_add(coords[axis].lines[sides[axis] + steps[axis]]);
                share *= SHARES[steps[axis]];
            }
            for step in 0..3 {
                let bits = point_bits(sum.wrapping_add(coords[0].lines[sides[0] + step]));
                value += signed_unit(bits) * (share * SHARES[step]);
            }
        }
        Edge { value: value * coords[0].shares[sides[0]], slope: 0.0 }
    }
}

pub(crate) struct Perlin;

impl<const N: usize> Kernel<N> for Perlin {
    // The value at the position that gains most from the best slope at each corner, under any
    // curve:
    // 0.7604 in the plane. In space eight slopes next to never agree, so a lower peak is taken and
    // the range is spread.
    const PEAK: f32 = [0.5, 0.761, 0.92][N - 1];
    const FILLS_RANGE: bool = N < 3;

    #[inline(always)]
    fn sample(coords: &[AxisPoint; N], scaling: Scaling) -> f32 {
        Self::interpolate::<false>(coords, scaling)
    }

    #[inline(always)]
    fn sample_in_vector(coords: &[AxisPoint; N], scaling: Scaling) -> f32 {
        Self::interpolate::<true>(coords, scaling)
    }
}

impl<const N: usize> Lattice<N> for Perlin {
    #[inline(always)]
    fn corner<const VECTOR: bool>(coords: &[AxisPoint; N], sides: [usize; 3]) -> Edge {
        let bits = corner_bits(coords, sides);
        let slope: [f32; N] =
            if VECTOR { gradient::computed(bits) } else { gradient::looked_up(bits) };
        let share = coords[0].shares[sides[0]];
        let along_x = slope[0] * coords[0].ramps[sides[0]];
        let along_z = || slope[N - 1] * (coords[N - 1].fraction - sides[2] as f32) * share;
        Edge {
            value: if N == 3 { along_x + along_z() } else { along_x },
            slope: slope.get(1).map_or(0.0, |slope| slope * share),
        }
    }
}
