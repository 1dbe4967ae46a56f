//! The pieces that have landed.

use serde::{Deserialize, Serialize};

use super::{Cell, Piece, Shape};

/// The well's width.
pub const COLUMNS: i32 = 10;
/// The well's depth. Above row 0 there is open air.
pub const ROWS: i32 = 20;
/// Rows above the well that can hold blocks, which come back down when lines are cleared.
const HIDDEN_ROWS: i32 = 4;

type Row = [Option<Shape>; COLUMNS as usize];

/// The blocks that lie in the well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Well([Row; (HIDDEN_ROWS + ROWS) as usize]);

impl Well {
    /// The shape that left a block in a cell.
    pub fn get(&self, [x, y]: Cell) -> Option<Shape> {
        *self.0.get((y + HIDDEN_ROWS) as usize)?.get(x as usize)?
    }

    /// Puts a block in a cell of the well.
    pub fn set(&mut self, [x, y]: Cell, shape: Shape) {
        self.0[(y + HIDDEN_ROWS) as usize][x as usize] = Some(shape);
    }

    /// Whether a cell holds neither a block nor a wall.
    pub fn is_free(&self, [x, y]: Cell) -> bool {
        (0..COLUMNS).contains(&x) && (-HIDDEN_ROWS..ROWS).contains(&y) && self.get([x, y]).is_none()
    }

    /// Whether there is room for a piece.
    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// A piece after a quarter turn, kicked off what is in its way.
    pub fn turned(&self, piece: Piece, clockwise: bool) -> Option<Piece> {
        piece.kicks(clockwise).into_iter().find(|&piece| self.fits(piece))
    }

    /// Where a piece would land.
    pub fn dropped(&self, piece: Piece) -> Piece {
        let falls = (1..).map(|rows| piece.shifted([0, rows]));
        falls.take_while(|&piece| self.fits(piece)).last().unwrap_or(piece)
    }

    /// How many rows the stack is high.
    pub fn height(&self) -> i32 {
        self.0.iter().skip_while(|row| **row == Row::default()).count() as i32
    }

    /// The rows with no gap.
    pub fn full_rows(&self) -> impl Iterator<Item = i32> {
        (-HIDDEN_ROWS..).zip(&self.0).filter(|(_, row)| !row.contains(&None)).map(|(y, _)| y)
    }

    pub(crate) fn place(&mut self, piece: Piece) {
        for cell in piece.cells() {
            self.set(cell, piece.shape);
        }
    }

    /// Moves everything up by a row, over a new one that has one gap.
    pub(crate) fn raise(&mut self, gap: i32) {
        self.0.rotate_left(1);
        let row = std::array::from_fn(|x| (x as i32 != gap).then_some(Shape::O));
        self.0[self.0.len() - 1] = row;
    }

    pub(crate) fn remove_full_rows(&mut self) {
        let kept = std::mem::take(&mut self.0).into_iter().rev().filter(|row| row.contains(&None));
        for (row, kept) in self.0.iter_mut().rev().zip(kept) {
            *row = kept;
        }
    }
}
