//! The seven pieces, and how they turn.

use serde::{Deserialize, Serialize};

/// A column and a row. Rows count downwards.
pub type Cell = [i32; 2];

/// A piece's shape, named for the letter that it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the letters are the shapes")]
pub enum Shape {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Shape {
    /// All seven.
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    /// The side of the square in which it turns, and its cells there before any turn.
    #[rustfmt::skip]
    pub(crate) fn layout(self) -> (i32, [Cell; 4]) {
        match self {
            Self::I => (4, [[0, 1], [1, 1], [2, 1], [3, 1]]),
            Self::J => (3, [[0, 0], [0, 1], [1, 1], [2, 1]]),
            Self::L => (3, [[2, 0], [0, 1], [1, 1], [2, 1]]),
            Self::O => (2, [[0, 0], [1, 0], [0, 1], [1, 1]]),
            Self::S => (3, [[1, 0], [2, 0], [0, 1], [1, 1]]),
            Self::T => (3, [[1, 0], [0, 1], [1, 1], [2, 1]]),
            Self::Z => (3, [[0, 0], [1, 0], [1, 1], [2, 1]]),
        }
    }
}

/// The places that a clockwise turn tries, by the number of turns before it. Turning back tries
/// their opposites. These are the kicks that players know from other games of the kind.
#[rustfmt::skip]
const KICKS: [[Cell; 5]; 4] = [
    [[0, 0], [-1, 0], [-1, -1], [0,  2], [-1,  2]],
    [[0, 0], [ 1, 0], [ 1,  1], [0, -2], [ 1, -2]],
    [[0, 0], [ 1, 0], [ 1, -1], [0,  2], [ 1,  2]],
    [[0, 0], [-1, 0], [-1,  1], [0, -2], [-1, -2]],
];
#[rustfmt::skip]
const LONG_KICKS: [[Cell; 5]; 4] = [
    [[0, 0], [-2, 0], [ 1, 0], [-2,  1], [ 1, -2]],
    [[0, 0], [-1, 0], [ 2, 0], [-1, -2], [ 2,  1]],
    [[0, 0], [ 2, 0], [-1, 0], [ 2, -1], [-1,  2]],
    [[0, 0], [ 1, 0], [-2, 0], [ 1,  2], [-2, -1]],
];

/// A shape at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    /// Which of the seven it is.
    pub shape: Shape,
    /// Clockwise quarter turns, from 0 to 3.
    pub turns: usize,
    /// The top left of the square in which it turns.
    pub corner: Cell,
}

impl Piece {
    /// In the middle of the well's top two rows.
    pub fn entering(shape: Shape) -> Self {
        Self { shape, turns: 0, corner: [(super::COLUMNS - shape.layout().0) / 2, 0] }
    }

    /// The four cells that it covers.
    pub fn cells(self) -> [Cell; 4] {
        let (side, cells) = self.shape.layout();
        cells.map(|cell| {
            let [x, y] = (0..self.turns).fold(cell, |[x, y], _| [side - 1 - y, x]);
            [self.corner[0] + x, self.corner[1] + y]
        })
    }

    /// Moved by columns and rows.
    #[must_use]
    pub fn shifted(self, [x, y]: Cell) -> Self {
        Self { corner: [self.corner[0] + x, self.corner[1] + y], ..self }
    }

    /// Where a quarter turn may take it, best first.
    pub(crate) fn kicks(self, clockwise: bool) -> [Self; 5] {
        let turned = Self { turns: (self.turns + if clockwise { 1 } else { 3 }) % 4, ..self };
        let kicks = if self.shape == Shape::I { &LONG_KICKS } else { &KICKS };
        if clockwise {
            kicks[self.turns].map(|kick| turned.shifted(kick))
        } else {
            kicks[turned.turns].map(|[x, y]| turned.shifted([-x, -y]))
        }
    }
}
