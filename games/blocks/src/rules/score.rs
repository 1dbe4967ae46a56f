//! Points, lines and levels.

use serde::{Deserialize, Serialize};

/// A level is over after so many lines.
pub const LINES_A_LEVEL: u32 = 10;

/// Points at level 1, by the lines that one piece clears.
const POINTS: [i64; 5] = [0, 100, 300, 500, 800];
const SPIN_POINTS: [i64; 5] = [100, 800, 1200, 1600, 1600];
const COMBO_POINTS: i64 = 50;

/// What a landing achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clear {
    /// How many lines it cleared.
    pub lines: u32,
    /// Whether it was a T, turned into a slot.
    pub spin: bool,
    /// How many pieces in a row have now cleared lines.
    pub combo: u32,
    /// What it earned.
    pub points: i64,
}

/// How well the player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// All points.
    pub points: i64,
    /// All lines.
    pub lines: u32,
    /// What the last piece achieved.
    pub clear: Clear,
    first_level: u32,
}

impl Score {
    pub(super) fn new(first_level: u32) -> Self {
        Self { points: 0, lines: 0, clear: Clear::default(), first_level: first_level.max(1) }
    }

    /// From 1 upwards.
    pub fn level(&self) -> u32 {
        self.first_level + self.lines / LINES_A_LEVEL
    }

    pub(super) fn land(&mut self, lines: usize, spin: bool) {
        let combo = if lines > 0 { self.clear.combo + 1 } else { 0 };
        let base = if spin { SPIN_POINTS } else { POINTS }[lines.min(4)];
        let bonus = COMBO_POINTS * i64::from(combo.saturating_sub(1));
        let points = (base + bonus) * i64::from(self.level());
        self.clear = Clear { lines: lines as u32, spin, combo, points };
        self.points += points;
        self.lines += lines as u32;
    }
}
