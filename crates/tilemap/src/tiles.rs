//! The tiles of a layer, kept so that memory goes with the cells in use and copies share it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use coinop_canvas::Sprite;
use coinop_math::{Cell, Limit, Vec2};

use crate::layout::Area;
use crate::{Layout, Tile};

/// The cells along a side of a chunk. Tiled sizes an infinite map by chunks of the same size.
const SIDE: i32 = 16;

type Chunk = [Option<Tile>; (SIDE * SIDE) as usize];

#[derive(Clone, Default)]
pub(crate) struct Tiles {
    /// By row, then column.
    chunks: BTreeMap<(i32, i32), Arc<Chunk>>,
    /// By row, column and order. They are drawn after the tiles of the chunks.
    loose: BTreeMap<(i32, i32, u32), Loose>,
    /// Cells whose tiles are drawn as one picture, so that they fade as one.
    pub(crate) flattened: BTreeMap<Cell, Sprite>,
    /// The chunks that have ever held a tile, loose ones too.
    pub(crate) area: Option<Area>,
    pub(crate) tilesets: BTreeSet<usize>,
    /// The furthest that a loose tile is from its cell.
    pub(crate) longest_shift: f32,
}

/// A tile of LDtk that lies on another, off the grid, or with an opacity of its own.
#[derive(Clone, Copy)]
pub(crate) struct Loose {
    pub(crate) tile: Tile,
    pub(crate) cell: Cell,
    pub(crate) shift: Vec2,
    pub(crate) opacity: f32,
    /// A later one covers an earlier one.
    pub(crate) order: u32,
}

fn chunk_of([column, row]: Cell) -> (i32, i32) {
    (row.div_euclid(SIDE), column.div_euclid(SIDE))
}

fn index_of([column, row]: Cell) -> usize {
    (row.rem_euclid(SIDE) * SIDE + column.rem_euclid(SIDE)) as usize
}

impl Tiles {
    /// The topmost tile of a cell.
    pub(crate) fn get(&self, cell: Cell) -> Option<Tile> {
        let loose = self.loose_in_row(cell[1], cell[0], cell[0]).next_back();
        loose.map(|loose| loose.tile).or_else(|| self.chunks.get(&chunk_of(cell))?[index_of(cell)])
    }

    /// Replaces all that a cell holds.
    pub(crate) fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        let [column, row] = cell;
        if cell.iter().any(|index| index.unsigned_abs() > Layout::MAX_CELL as u32) {
            return;
        }
        while let Some(order) = self.loose_in_row(row, column, column).map(|it| it.order).min() {
            self.loose.remove(&(row, column, order));
        }
        self.flattened.remove(&cell);
        if let Some(tile) = tile {
            self.note(cell, tile);
        } else if !self.chunks.contains_key(&chunk_of(cell)) {
            return;
        }
        let chunk = self.chunks.entry(chunk_of(cell)).or_insert_with(|| Arc::new([None; _]));
        Arc::make_mut(chunk)[index_of(cell)] = tile;
    }

    pub(crate) fn add_loose(&mut self, loose: Loose) {
        self.note(loose.cell, loose.tile);
        self.longest_shift =
            self.longest_shift.at_least(loose.shift.x.abs()).at_least(loose.shift.y.abs());
        self.loose.insert((loose.cell[1], loose.cell[0], loose.order), loose);
    }

    fn note(&mut self, cell: Cell, tile: Tile) {
        let first = cell.map(|index| index.div_euclid(SIDE) * SIDE);
        let chunk = Area { first, last: first.map(|index| index + SIDE - 1) };
        self.area = Some(self.area.map_or(chunk, |area| area.union(chunk)));
        self.tilesets.insert(tile.tileset());
    }

    /// About how much memory they take.
    pub(crate) fn bytes(&self) -> usize {
        self.chunks.len() * size_of::<Chunk>() + self.loose.len() * 2 * size_of::<Loose>()
    }

    /// The tiles of the chunks, in a row from column `first` to column `last`.
    pub(crate) fn row(
        &self,
        row: i32,
        first: i32,
        last: i32,
    ) -> impl DoubleEndedIterator<Item = (Cell, Tile)> {
        let chunks = self.chunks.range(chunk_of([first, row])..=chunk_of([last, row]));
        chunks.flat_map(move |(&(_, chunk_column), chunk)| {
            let start = chunk_column * SIDE;
            let cells = (first.max(start)..=last.min(start + SIDE - 1)).map(move |x| [x, row]);
            cells.filter_map(|cell| Some((cell, chunk[index_of(cell)]?)))
        })
    }

    /// Visits the tiles of the chunks whose column and row add up to `sum`, from column `first` to
    /// column `last`.
    pub(crate) fn diagonal(
        &self,
        sum: i32,
        first: i32,
        last: i32,
        mut visit: impl FnMut(Cell, Tile),
    ) {
        let mut start = first;
        while start <= last {
            let in_chunk = (SIDE - 1 - start.rem_euclid(SIDE)).min((sum - start).rem_euclid(SIDE));
            let end = last.min(start + in_chunk);
            if let Some(chunk) = self.chunks.get(&chunk_of([start, sum - start])) {
                for cell in (start..=end).map(|column| [column, sum - column]) {
                    if let Some(tile) = chunk[index_of(cell)] {
                        visit(cell, tile);
                    }
                }
            }
            start = end + 1;
        }
    }

    pub(crate) fn has_loose(&self) -> bool {
        !self.loose.is_empty()
    }

    pub(crate) fn loose_in_row(
        &self,
        row: i32,
        first: i32,
        last: i32,
    ) -> impl DoubleEndedIterator<Item = &Loose> {
        self.loose.range((row, first, 0)..=(row, last, u32::MAX)).map(|(_, loose)| loose)
    }

    /// Every tile row by row, and then the loose ones.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let rows = self.area.into_iter().flat_map(move |Area { first, last }| {
            (first[1]..=last[1]).flat_map(move |row| self.row(row, first[0], last[0]))
        });
        rows.chain(self.loose.values().map(|loose| (loose.cell, loose.tile)))
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Tiles({:?})", self.area)
    }
}
