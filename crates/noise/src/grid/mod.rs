//! Filling grids. The work goes tile by tile, all octaves of one before the next, so that it stays
//! in the processor's first cache. Scratch memory is taken once a call and does not grow with the
//! grid.

mod cells;
mod columns;
mod pass;
mod points;

use fearless_simd::Level;

use crate::kernels::{Kernel, Lattice};
use crate::octaves::{Blend, Octaves};
use crate::ruler::Tick;
use cells::CellRows;
use columns::Columns;
use pass::{Pass, Step};
use points::PointRows;

/// The widest tile, and the most rows in one.
const TILE_WIDTH: usize = 1024;
const TILE_HEIGHT: usize = 4;
/// The columns that are worked on together, in registers.
const BLOCK: usize = 16;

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

/// Works out one octave, tile after tile.
trait Rows<const N: usize> {
    /// Says that the next tile has other columns or another z.
    fn restart(&mut self, blocks: usize);

    /// Blends the octave into a tile's `lines`. `rows` tells where each is in y and z; its first
    /// tick is a stand-in for each column's.
    fn add(&mut self, pass: &Pass<N>, rows: &[[Tick; N]], lines: &mut [&mut [f32]]);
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
    let (simd, blend) = (Level::new(), octaves.blend);
    let (width, height) = (size[0], size.get(1).copied().unwrap_or(1));
    let place =
        |axis: usize, index: usize| origin[axis].saturating_add_unsigned(index as u64) as f64;
    let mut layers: Vec<_> = octaves.layers.iter().map(|it| (it, Vec::new(), new_rows())).collect();

    for left in (0..width).step_by(TILE_WIDTH) {
        let strip = left..width.min(left + TILE_WIDTH);
        for (octave, columns, _) in &mut layers {
            let tick = |x| octave.tick::<true>(0, place(0, x), octaves.interpolation);
            columns.clear();
            columns.extend(strip.clone().step_by(BLOCK).map(|at| Columns::new(|x| tick(at + x))));
        }
        for (z, slice) in out.chunks_mut(width * height).enumerate() {
            layers.iter_mut().for_each(|(_, columns, rows)| rows.restart(columns.len()));
            for (band, tile) in slice.chunks_mut(width * TILE_HEIGHT).enumerate() {
                let count = tile.len() / width;
                let mut lines = tile.chunks_mut(width).map(|line| &mut line[strip.clone()]);
                let lines =
                    &mut [(); TILE_HEIGHT].map(|()| lines.next().unwrap_or_default())[..count];
                if Step::of(blend, 0, layers.len()) != Step::Set {
                    lines.iter_mut().for_each(|line| line.fill(Blend::START));
                }
                for (index, (octave, columns, rows)) in layers.iter_mut().enumerate() {
                    let mut ticks = [[Tick::default(); N]; TILE_HEIGHT];
                    for y in 0..count {
                        for axis in 1..N {
                            let at = place(axis, [0, band * TILE_HEIGHT + y, z][axis]);
                            ticks[y][axis] = octave.tick::<true>(axis, at, octaves.interpolation);
                        }
                    }
                    let step = Step::of(blend, index, octaves.layers.len());
                    rows.add(&Pass { simd, octave, step, columns }, &ticks[..count], lines);
                }
            }
        }
    }
}
