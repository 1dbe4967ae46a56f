//! Filling grids, tile by tile. Scratch memory is taken once a call and does not grow with the
//! grid.

mod cells;
mod columns;
mod points;
mod strip;

use std::ops::Range;

use fearless_simd::Level;

use crate::axis::AxisPoint;
use crate::kernels::{Kernel, Lattice};
use crate::octaves::Octaves;
use cells::CellRows;
use columns::Columns;
use points::PointRows;
use strip::{Row, Rows, Strip};

/// The widest tile, and the most rows in one.
const TILE_WIDTH: usize = 1024;
const TILE_HEIGHT: usize = 64;
/// The columns that are worked on together, in registers.
const BLOCK: usize = 64;
/// How many blocks, summed over the octaves, stay in the processor's first cache.
const BLOCKS_IN_CACHE: usize = 16;

type Block = [f32; BLOCK];

/// For any kind: works each sample out afresh.
pub(crate) fn by_points<K: Kernel<N>, const N: usize>(
    octaves: &Octaves<N>,
    origin: [i64; N],
    size: [usize; N],
    out: &mut [f32],
) {
    fill(octaves, origin, size, out, PointRows::new::<K>);
}

/// For kinds that interpolate: rows that cross the same cells share nearly all of the work.
pub(crate) fn by_cells<K: Lattice<N>, const N: usize>(
    octaves: &Octaves<N>,
    origin: [i64; N],
    size: [usize; N],
    out: &mut [f32],
) {
    if N == 1 {
        by_points::<K, N>(octaves, origin, size, out);
    } else {
        fill(octaves, origin, size, out, CellRows::new::<K>);
    }
}

fn fill<R: Rows<N>, const N: usize>(
    octaves: &Octaves<N>,
    origin: [i64; N],
    size: [usize; N],
    out: &mut [f32],
    new_rows: fn() -> R,
) {
    if out.is_empty() {
        return;
    }
    let simd = Level::new();
    let layers = &octaves.layers;
    let width = size[0];
    let height = size.get(1).copied().unwrap_or(1);
    let locate = |octave: usize, axis: usize, index: usize| {
        let position = origin[axis].saturating_add_unsigned(index as u64) as f64;
        layers[octave].locate::<true>(axis, position, octaves.interpolation)
    };
    let blocks = (BLOCKS_IN_CACHE / layers.len()).max(4);
    let strip_width = BLOCK * blocks;
    let tile_width = TILE_WIDTH.min(width);
    let strip = |_| Strip::new(simd, octaves, new_rows);
    let mut strips: Vec<_> = pieces(0..tile_width, strip_width).map(strip).collect();
    let mut coords = vec![[[AxisPoint::default(); N]; TILE_HEIGHT]; layers.len()];

    for columns in pieces(0..width, tile_width) {
        let mut strips: Vec<_> = strips.iter_mut().zip(pieces(columns, strip_width)).collect();
        for (strip, columns) in &mut strips {
            strip.set_columns(columns.clone(), |octave, x| locate(octave, 0, x));
        }
        for (z, slice) in out.chunks_mut(width * height).enumerate() {
            for (strip, _) in &mut strips {
                strip.restart();
            }
            for rows in pieces(0..height, TILE_HEIGHT) {
                for (octave, coords) in coords.iter_mut().enumerate() {
                    for (y, coords) in rows.clone().zip(coords) {
                        for axis in 1..N {
                            coords[axis] = locate(octave, axis, [0, y, z][axis]);
                        }
                    }
                }
                for (strip, columns) in &mut strips {
                    let lines = slice[rows.start * width..rows.end * width].chunks_mut(width);
                    strip.fill(&coords, lines.map(|line| &mut line[columns.clone()]));
                }
            }
        }
    }
}

fn pieces(whole: Range<usize>, longest: usize) -> impl Iterator<Item = Range<usize>> {
    whole.clone().step_by(longest).map(move |start| start..whole.end.min(start + longest))
}
