//! The bricks, on their grid.

use coinop::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::FIELD;

/// The damage that breaks any brick but steel.
pub(super) const BLAST: u8 = 3;
/// The damage that breaks steel too.
pub(super) const MELT: u8 = u8::MAX;
/// From a bomb's breaking to its neighbours', so that a row of bombs goes off as a wave.
const FUSE_STEPS: u32 = 6;

/// A kind of brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Brick {
    /// Breaks at once. The number is its colour, from 0 to 6.
    Plain(u8),
    /// Takes several hits.
    Tough {
        /// How many in all.
        strength: u8,
        /// How many it has had.
        cracks: u8,
    },
    /// Gives way to fire alone, and need not be cleared.
    Steel,
    /// Takes its eight neighbours with it.
    Bomb,
    /// Always drops something good.
    Gift,
}

impl Brick {
    fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '2' => Some(Self::Tough { strength: 2, cracks: 0 }),
            '3' => Some(Self::Tough { strength: 3, cracks: 0 }),
            '#' => Some(Self::Steel),
            '*' => Some(Self::Bomb),
            '?' => Some(Self::Gift),
            _ => "roygcbp".find(letter).map(|color| Self::Plain(color as u8)),
        }
    }

    pub(super) fn points(self) -> u32 {
        match self {
            Self::Plain(_) => 10,
            Self::Bomb | Self::Gift => 20,
            Self::Tough { strength, .. } => 15 * u32::from(strength),
            Self::Steel => 50,
        }
    }
}

/// A place on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    /// From the left.
    pub column: i32,
    /// From the top.
    pub row: i32,
}

impl Cell {
    /// The width and height of a brick.
    pub const SIZE: Vec2 = Vec2::new(48.0, 22.0);
    /// The first row leaves room for a ball to run along the top.
    const ORIGIN: Vec2 = Vec2::new(FIELD.x, FIELD.y + 2.0 * Self::SIZE.y);

    /// Where it is in the field.
    pub fn rect(self) -> Rect {
        let offset = Vec2::new(self.column as f32 * Self::SIZE.x, self.row as f32 * Self::SIZE.y);
        Rect::at(Self::ORIGIN + offset, Self::SIZE)
    }

    fn at(point: Vec2) -> Self {
        let Vec2 { x, y } = point - Self::ORIGIN;
        Self { column: (x / Self::SIZE.x).floor() as i32, row: (y / Self::SIZE.y).floor() as i32 }
    }

    fn block(self) -> impl Iterator<Item = Self> {
        (0..9).map(move |n| Self { column: self.column + n % 3 - 1, row: self.row + n / 3 - 1 })
    }
}

/// The bricks of a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wall {
    rows: Vec<Vec<Option<Brick>>>,
    /// Bombs that have broken, each with the steps until it goes off.
    fuses: Vec<(Cell, u32)>,
}

impl Wall {
    /// The wall that a plan shows, in the letters of [`LEVELS`](super::LEVELS).
    pub fn new(plan: &str) -> Self {
        let rows = plan.split_whitespace().map(|row| row.chars().map(Brick::from_letter).collect());
        Self { rows: rows.collect(), fuses: Vec::new() }
    }

    /// Every brick, row by row from the top.
    pub fn bricks(&self) -> impl Iterator<Item = (Cell, Brick)> {
        (0..).zip(&self.rows).flat_map(|(row, bricks)| {
            (0..)
                .zip(bricks)
                .filter_map(move |(column, &brick)| Some((Cell { column, row }, brick?)))
        })
    }

    /// How many bricks are still to be broken.
    pub fn remaining(&self) -> usize {
        self.rows.iter().flatten().flatten().filter(|&&brick| brick != Brick::Steel).count()
    }

    /// The brick in a cell.
    pub fn get(&self, cell: Cell) -> Option<Brick> {
        *self.rows.get(usize::try_from(cell.row).ok()?)?.get(usize::try_from(cell.column).ok()?)?
    }

    /// Of the bricks under something smaller than a brick, the nearest to its centre.
    pub fn touching(&self, body: Rect) -> Option<(Cell, Brick)> {
        let distance = |cell: &Cell| cell.rect().nearest(body.center()).distance(body.center());
        let cells = body.corners().map(Cell::at).into_iter();
        let bricks = cells.filter_map(|cell| Some((cell, self.get(cell)?)));
        bricks.min_by(|(a, _), (b, _)| distance(a).total_cmp(&distance(b)))
    }

    /// Damages a brick, and returns what is left of it.
    pub(super) fn damage(&mut self, cell: Cell, damage: u8) -> Option<Brick> {
        let brick = self.get(cell)?;
        let left = match brick {
            Brick::Steel if damage < MELT => Some(brick),
            Brick::Tough { strength, cracks } if damage < strength - cracks => {
                Some(Brick::Tough { strength, cracks: cracks + damage })
            }
            _ => None,
        };
        if brick == Brick::Bomb {
            self.fuses.push((cell, FUSE_STEPS));
        }
        self.rows[cell.row as usize][cell.column as usize] = left;
        left
    }

    /// Lets a step pass, and returns the cells that a blast reaches in it.
    pub(super) fn burn_fuses(&mut self) -> Vec<Cell> {
        for (_, steps) in &mut self.fuses {
            *steps -= 1;
        }
        let burnt = self.fuses.extract_if(.., |(_, steps)| *steps == 0);
        burnt.flat_map(|(cell, _)| cell.block()).collect()
    }
}
