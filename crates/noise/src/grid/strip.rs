//! A strip of a tile's columns. Along each row, a block of samples gathers all its octaves in
//! registers and is written once.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::{BLOCK, Block, Columns, TILE_HEIGHT};
use crate::axis::AxisPoint;
use crate::octaves::{Blend, Octave, Octaves};

/// One row of one octave.
#[derive(Clone, Copy)]
pub(super) struct Row<'a, const N: usize> {
    pub simd: Level,
    pub octave: &'a Octave<N>,
    pub columns: &'a [Columns],
    /// Where the row is in y and z. The first coordinate is a stand-in for each column's.
    pub coords: &'a [AxisPoint; N],
}

/// Works out one octave, row after row.
pub(super) trait Rows<const N: usize> {
    /// Says that the next row has other columns or another z.
    fn restart(&mut self, blocks: usize);

    fn move_to(&mut self, row: Row<N>);

    /// The values of one of the row's blocks, by column.
    fn block(&self, index: usize) -> impl Fn(usize) -> f32;

    /// Writes the present row, the first of `rows`, and those after it that it is quicker to
    /// write along with it. Returns how many it wrote.
    fn write(&self, rows: &[[AxisPoint; N]], lines: &mut [&mut [f32]]) -> usize;
}

pub(super) struct Strip<'a, R, const N: usize> {
    simd: Level,
    blend: Blend,
    layers: Vec<Layer<'a, R, N>>,
}

struct Layer<'a, R, const N: usize> {
    octave: &'a Octave<N>,
    columns: Vec<Columns>,
    rows: R,
}

impl<'a, R: Rows<N>, const N: usize> Strip<'a, R, N> {
    pub(super) fn new(simd: Level, octaves: &'a Octaves<N>, new_rows: fn() -> R) -> Self {
        let layer = |octave| Layer { octave, columns: Vec::new(), rows: new_rows() };
        Self { simd, blend: octaves.blend, layers: octaves.layers.iter().map(layer).collect() }
    }

    /// `locate` is asked for an octave and a column.
    pub(super) fn set_columns(
        &mut self,
        range: Range<usize>,
        locate: impl Fn(usize, usize) -> AxisPoint,
    ) {
        for (octave, Layer { columns, .. }) in self.layers.iter_mut().enumerate() {
            let block = |first| Columns::new(|x| locate(octave, first + x));
            columns.clear();
            columns.extend(range.clone().step_by(BLOCK).map(block));
        }
    }

    pub(super) fn restart(&mut self) {
        for layer in &mut self.layers {
            layer.rows.restart(layer.columns.len());
        }
    }

    /// Fills up to a tile's height of `lines`. `coords` are by octave and then by line.
    pub(super) fn fill<'b>(
        &mut self,
        coords: &[[[AxisPoint; N]; TILE_HEIGHT]],
        mut lines: impl ExactSizeIterator<Item = &'b mut [f32]>,
    ) {
        let simd = self.simd;
        let count = lines.len();
        let lines = &mut [(); TILE_HEIGHT].map(|()| lines.next().unwrap_or_default())[..count];
        let mut y = 0;
        dispatch!(simd, _ => while y < count {
            for (Layer { octave, columns, rows }, coords) in self.layers.iter_mut().zip(coords) {
                rows.move_to(Row { simd, octave, columns, coords: &coords[y] });
            }
            // Each arm is compiled for its own blend, with no choice left inside the loops.
            y += match self.blend {
                Blend::Alone => self.layers[0].rows.write(&coords[0][y..count], &mut lines[y..]),
                Blend::Spread => self.blend_row(Blend::Spread, lines[y]),
                Blend::Ridged => self.blend_row(Blend::Ridged, lines[y]),
            };
        });
    }

    #[inline(always)]
    fn blend_row(&self, blend: Blend, line: &mut [f32]) -> usize {
        let (blocks, rest) = line.as_chunks_mut();
        for (index, block) in blocks.iter_mut().enumerate() {
            *block = self.blend_block(blend, index);
        }
        if !rest.is_empty() {
            rest.copy_from_slice(&self.blend_block(blend, blocks.len())[..rest.len()]);
        }
        1
    }

    #[inline(always)]
    fn blend_block(&self, blend: Blend, index: usize) -> Block {
        let mut sums = [Blend::START; BLOCK];
        // With the first octave outside the loop, the compiler drops its addition.
        self.layers[0].add_to(&mut sums, blend, index);
        for layer in &self.layers[1..] {
            layer.add_to(&mut sums, blend, index);
        }
        for x in 0..BLOCK {
            sums[x] = blend.finish(sums[x]);
        }
        sums
    }
}

impl<R: Rows<N>, const N: usize> Layer<'_, R, N> {
    #[inline(always)]
    fn add_to(&self, sums: &mut Block, blend: Blend, index: usize) {
        let value = self.rows.block(index);
        let share = self.octave.share;
        for x in 0..BLOCK {
            sums[x] = blend.add(sums[x], value(x), share);
        }
    }
}
