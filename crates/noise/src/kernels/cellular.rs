//! Cellular noise: the distance to the nearest of one random point a cell.

use super::{Kernel, Scaling};
use crate::axis::AxisPoint;
use crate::hash::point_bits;

/// Each coordinate of a cell's point takes this many bits of its hash.
const BITS: usize = 10;

pub(crate) struct Cellular;

impl<const N: usize> Kernel<N> for Cellular {
    const MEAN: f32 = [-0.39, -0.14, 0.04][N - 1];

    #[inline(always)]
    fn sample(coords: &[AxisPoint; N], scaling: Scaling) -> f32 {
        // Points beyond the neighbouring cells are over one cell away. Stopping at 1 makes it exact
        // to leave them out.
        let mut least = 1.0;
        for row in 0..3_usize.pow(N as u32 - 1) {
            for step in 0..3 {
                let squared = distance_squared(coords, [step, row % 3, row / 3]);
                least = if squared < least { squared } else { least };
            }
        }
        scaling.apply(2.0 * f32::sqrt(least) - 1.0)
    }
}

/// To the point of the cell that lies `steps` from the one before the position's own.
#[inline(always)]
fn distance_squared<const N: usize>(coords: &[AxisPoint; N], steps: [usize; 3]) -> f32 {
    let mut sum = 0_u32;
    for axis in 0..N {
        sum = sum.wrapping_add(coords[axis].lines[steps[axis]]);
    }
    let bits = point_bits(sum);
    let mut squared = 0.0;
    for axis in 0..N {
        let within = ((bits << (BITS * axis)) >> (32 - BITS)) as i32 as f32 / (1 << BITS) as f32;
        let offset = within + (steps[axis] as f32 - 1.0 - coords[axis].fraction);
        squared += offset * offset;
    }
    squared
}
