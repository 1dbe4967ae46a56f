//! Value noise on the Catmull-Rom spline: the cubic through the two nearest values on each axis
//! whose slopes there come from the next two.

use super::{Kernel, Scaling};
use crate::axis::AxisPoint;
use crate::hash::{point_bits, signed_unit};

pub(crate) struct ValueCubic;

impl<const N: usize> Kernel<N> for ValueCubic {
    // The spline overshoots by up to a quarter on each axis, but hardly ever on several at once.
    const PEAK: f32 = 1.25;
    const FILLS_RANGE: bool = false;

    #[inline(always)]
    fn sample(coords: &[AxisPoint; N], scaling: Scaling) -> f32 {
        let raw = match coords.as_slice() {
            [x] => along(x, 0, value),
            [x, y] => in_plane(x, y, 0),
            [x, y, z] => along(
                z,
                0,
                #[inline(always)]
                |sum| in_plane(x, y, sum),
            ),
            _ => unreachable!(),
        };
        scaling.apply(raw)
    }
}

#[inline(always)]
fn value(sum: u32) -> f32 {
    signed_unit(point_bits(sum))
}

#[inline(always)]
fn in_plane(x: &AxisPoint, y: &AxisPoint, sum: u32) -> f32 {
    along(
        y,
        sum,
        #[inline(always)]
        |sum| along(x, sum, value),
    )
}

/// The spline through what `on_line` gives for each of the axis's four hashes, added to `sum`.
#[inline(always)]
fn along(axis: &AxisPoint, sum: u32, on_line: impl Fn(u32) -> f32) -> f32 {
    let before = on_line(sum.wrapping_add(axis.lines[0]));
    let near = on_line(sum.wrapping_add(axis.lines[1]));
    let far = on_line(sum.wrapping_add(axis.lines[2]));
    let after = on_line(sum.wrapping_add(axis.lines[3]));
    let t = axis.fraction;
    let rest = 1.0 - t;
    let outer = -0.5 * t * rest * (before * rest + after * t);
    outer + near * (1.0 + t * t * (1.5 * t - 2.5)) + far * (1.0 + rest * rest * (1.5 * rest - 2.5))
}
