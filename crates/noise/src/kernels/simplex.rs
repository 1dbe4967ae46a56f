//! Simplex-type noise: a round, sloping bump about each point of a lattice.
//!
//! The lattice is the corners of the cells together with their centres. With cells √3 times as high
//! as wide these make equilateral triangles, and in space the tetrahedra of the body-centred cubic
//! lattice. Nothing is skewed, so it tiles like the other kinds.

use super::{Kernel, Scaling, gradient};
use crate::axis::AxisPoint;
use crate::hash::point_bits;

const SQRT_3: f32 = 1.732_050_8;
/// Tells a cell's centre from its first corner.
const CENTRE_SALT: u32 = 0x68e3_1da4;

pub(crate) struct Simplex;

/// A lattice line and the way from it to the position, in cells.
#[derive(Clone, Copy, Default)]
struct Line {
    hash: u32,
    offset: f32,
}

impl<const N: usize> Kernel<N> for Simplex {
    // With the best slope for every bump, the sum reaches 0.3164, 0.2205 and 0.2218.
    const PEAK: f32 = [0.317, 0.221, 0.223][N - 1];

    fn cell_size(axis: usize) -> f64 {
        cell_size::<N>(axis).into()
    }

    #[inline(always)]
    fn sample(coords: &[AxisPoint; N], scaling: Scaling) -> f32 {
        let mut corners = [[Line::default(); 2]; N];
        let mut centres = corners;
        for axis in 0..N {
            let AxisPoint { lines: [before, own, after, _], fraction, .. } = coords[axis];
            let line = |hash, at: f32| Line { hash, offset: fraction - at };
            let low = fraction < 0.5;
            let first = line(own, 0.0);
            let second = line(after, 1.0);
            corners[axis] = [pick(low, first, second), pick(low, second, first)];
            centres[axis] = [line(own, 0.5), pick(low, line(before, -0.5), line(after, 1.5))];
        }
        scaling.apply(nearest_two(&corners, 0) + nearest_two(&centres, CENTRE_SALT))
    }
}

#[inline(always)]
fn cell_size<const N: usize>(axis: usize) -> f32 {
    match (N, axis) {
        (1, _) => 2.0,
        (2, 1) => SQRT_3,
        _ => 1.0,
    }
}

#[inline(always)]
fn pick(first: bool, a: Line, b: Line) -> Line {
    Line {
        hash: if first { a.hash } else { b.hash },
        offset: if first { a.offset } else { b.offset },
    }
}

/// The bumps of the two nearest points of a box lattice, given the nearest and the next line on
/// each axis. No third bump reaches the position.
#[inline(always)]
fn nearest_two<const N: usize>(lines: &[[Line; 2]; N], salt: u32) -> f32 {
    let reach = |axis: usize| lines[axis][0].offset.abs();
    // The second point lies along the axis on which the position is farthest from the first.
    let across = if N == 3 {
        let x = (reach(0) >= reach(1)) & (reach(0) >= reach(2));
        let y = !x & (reach(1) >= reach(2));
        [x, y, !x & !y]
    } else {
        [true, false, false]
    };
    let mut nearest = [Line::default(); N];
    let mut next = nearest;
    for axis in 0..N {
        nearest[axis] = lines[axis][0];
        next[axis] = pick(across[axis], lines[axis][1], lines[axis][0]);
    }
    bump(&nearest, salt) + bump(&next, salt)
}

#[inline(always)]
fn bump<const N: usize>(point: &[Line; N], salt: u32) -> f32 {
    let radius_squared = [1.0, 0.75, 0.5][N - 1];
    let mut sum = salt;
    for line in point {
        sum = sum.wrapping_add(line.hash);
    }
    let slope: [f32; N] = gradient::computed(point_bits(sum));
    let mut rise = 0.0;
    let mut distance_squared = 0.0;
    for axis in 0..N {
        let offset = point[axis].offset * cell_size::<N>(axis);
        rise += slope[axis] * offset;
        distance_squared += offset * offset;
    }
    let inside = 1.0 - distance_squared * (1.0 / radius_squared);
    let fade = if inside > 0.0 { inside * inside } else { 0.0 };
    fade * fade * rise
}
