//! Filling grids. The work goes tile by tile, all octaves of one before the next, so that it stays
//! in the processor's first cache. Scratch memory is taken once a call and does not grow with the
//! grid.

mod cells;
mod columns;
mod points;

use fearless_simd::{Level, dispatch};

use crate::kernels::{Kernel, Lattice};
use crate::octaves::{Blend, Octave, Octaves};
use crate::ruler::Tick;
use cells::CellRows;
use columns::Columns;
use points::PointRows;

/// The widest tile, and the most rows in one.
const TILE_WIDTH: usize = 512;
const TILE_HEIGHT: usize = 8;

/// For any kind: works each sample out afresh.
pub(crate) fn by_points<K: Kernel<N>, const N: usize>(
    octaves: &Octaves<N>,
    origin: [i64; N],
    size: [usize; N],
    out: &mut [f32],
) {
    fill(octaves, origin, size, out, || PointRows::new::<K>());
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
        fill(octaves, origin, size, out, || CellRows::new::<K>());
    }
}

/// One row of one octave.
struct Row<'a, const N: usize> {
    simd: Level,
    octave: &'a Octave<N>,
    blend: Blend,
    columns: &'a Columns,
    /// Where the row is in y and z. The first tick is a stand-in for each column's.
    ticks: [Tick; N],
}

/// Works out one octave, row after row.
trait Rows<const N: usize> {
    /// Says that the next row has other columns or another z.
    fn restart(&mut self, width: usize);

    /// Blends the row into `sums`.
    fn add(&mut self, row: &Row<N>, sums: &mut [f32]);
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
    let tick = |octave: &Octave<N>, axis: usize, index: usize| {
        let place = origin[axis].saturating_add_unsigned(index as u64) as f64;
        octave.rulers[axis].tick::<true>(place, octaves.interpolation)
    };
    let mut layers: Vec<_> =
        octaves.layers.iter().map(|octave| (octave, Columns::default(), new_rows())).collect();

    for left in (0..width).step_by(TILE_WIDTH) {
        let strip = left..width.min(left + TILE_WIDTH);
        for (octave, columns, _) in &mut layers {
            columns.set(strip.clone().map(|x| tick(octave, 0, x)));
        }
        for (z, slice) in out.chunks_mut(width * height).enumerate() {
            layers.iter_mut().for_each(|(.., rows)| rows.restart(strip.len()));
            for (band, tile) in slice.chunks_mut(width * TILE_HEIGHT).enumerate() {
                if blend != Blend::Alone {
                    tile.chunks_mut(width).for_each(|line| line[strip.clone()].fill(0.0));
                }
                for (octave, columns, rows) in &mut layers {
                    let mut row = Row { simd, octave, blend, columns, ticks: [Tick::default(); N] };
                    for (y, line) in tile.chunks_mut(width).enumerate() {
                        let indices = [0, band * TILE_HEIGHT + y, z];
                        for (axis, &index) in indices[..N].iter().enumerate().skip(1) {
                            row.ticks[axis] = tick(octave, axis, index);
                        }
                        rows.add(&row, &mut line[strip.clone()]);
                    }
                }
                if blend != Blend::Alone {
                    tile.chunks_mut(width)
                        .for_each(|line| finish(simd, blend, &mut line[strip.clone()]));
                }
            }
        }
    }
}

fn finish(simd: Level, blend: Blend, sums: &mut [f32]) {
    dispatch!(simd, _ => match blend {
        Blend::Alone => {}
        Blend::Spread => sums.iter_mut().for_each(|sum| *sum = Blend::Spread.finish(*sum)),
        Blend::Ridged => sums.iter_mut().for_each(|sum| *sum = Blend::Ridged.finish(*sum)),
    });
}

/// Blends `value(x)` into each of `sums`, with the choice of blend kept outside the loop.
#[inline(always)]
fn blend_into(sums: &mut [f32], blend: Blend, share: f32, value: impl Fn(usize) -> f32) {
    #[inline(always)]
    fn each(sums: &mut [f32], blend: Blend, share: f32, value: impl Fn(usize) -> f32) {
        for x in 0..sums.len() {
            sums[x] = blend.add(sums[x], value(x), share);
        }
    }
    match blend {
        Blend::Alone => each(sums, Blend::Alone, share, value),
        Blend::Spread => each(sums, Blend::Spread, share, value),
        Blend::Ridged => each(sums, Blend::Ridged, share, value),
    }
}
