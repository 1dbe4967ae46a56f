//! The rules: plain data, with no picture and no sound.

mod contest;
mod event;
mod piece;
mod score;
mod well;

use coinop::prelude::{Limit, Random};
use serde::{Deserialize, Serialize};

pub use contest::Contest;
pub use event::Event;
pub use piece::{Cell, Piece, Shape};
pub use score::{Clear, LINES_A_LEVEL, Score};
pub use well::{COLUMNS, ROWS, Well};

/// How many steps a piece can rest before it locks.
pub const LOCK_STEPS: u32 = 30;
/// How often moving a resting piece can put its locking off.
const LOCK_RESETS: u32 = 15;
/// How many steps full lines take to go.
pub const CLEAR_STEPS: u32 = 22;
/// How many steps the end of a game is shown.
pub const OVER_STEPS: u32 = 110;

/// What the player does in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// A column to the left (−1) or right (1).
    pub shift: i32,
    /// A quarter turn back (−1) or clockwise (1).
    pub turn: i32,
    /// A row down.
    pub soft_drop: bool,
    /// All the way down, and locked.
    pub hard_drop: bool,
    /// Swaps the piece for the held one.
    pub hold: bool,
}

/// What is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The piece is the player's.
    Falling,
    /// Full lines have been going for so many steps.
    Clearing(u32),
    /// The game has been lost for so many steps.
    Over(u32),
}

/// One player's well and pieces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// What has landed.
    pub well: Well,
    /// The piece that falls.
    pub piece: Piece,
    /// What is going on.
    pub phase: Phase,
    /// Points, lines and level.
    pub score: Score,
    /// The shape that is put aside.
    pub held: Option<Shape>,
    /// Whether the piece came by a swap, and so cannot be swapped again.
    pub has_swapped: bool,
    /// The last piece that locked, and how far a hard drop took it.
    pub landed: Option<(Piece, i32)>,
    /// How many pieces have entered.
    pub entered: u32,
    /// How many pieces have locked.
    pub locked: u32,
    /// How many steps the piece has rested.
    pub resting: u32,
    /// How many steps ago the piece entered.
    pub piece_steps: u32,
    /// The rows that the other player has sent, and that have yet to rise.
    pub incoming: u32,
    /// How many rows at the bottom came from the other player.
    pub stone_rows: i32,
    resets: u32,
    lowest: i32,
    last_turned: bool,
    /// The way to the next row, from 0 to 1.
    fallen: f32,
    coming: Vec<Shape>,
    random: Random,
}

impl Board {
    /// An empty well, and the first piece.
    pub fn new(seed: u64, first_level: u32) -> Self {
        let mut board = Self {
            well: Well::default(),
            piece: Piece::entering(Shape::T),
            phase: Phase::Falling,
            score: Score::new(first_level),
            held: None,
            has_swapped: false,
            landed: None,
            entered: 0,
            locked: 0,
            resting: 0,
            piece_steps: 0,
            incoming: 0,
            stone_rows: 0,
            resets: 0,
            lowest: 0,
            last_turned: false,
            fallen: 0.0,
            coming: Vec::new(),
            random: Random::new(seed),
        };
        board.enter(None);
        board
    }

    /// The next three shapes.
    pub fn next(&self) -> &[Shape] {
        &self.coming[..3]
    }

    /// Where the piece would land.
    pub fn ghost(&self) -> Piece {
        self.well.dropped(self.piece)
    }

    /// How near the end is, from 0 while the stack is low to 1 when it nearly fills the well.
    pub fn danger(&self) -> f32 {
        ((self.well.height() - 4) as f32 / 13.0).clamp(0.0, 1.0)
    }

    /// Whether the well is full.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// Moves on by a sixtieth of a second, and tells what happened, the most important first.
    pub fn advance(&mut self, controls: Controls) -> Vec<Event> {
        let before = self.clone();
        self.piece_steps += 1;
        match self.phase {
            Phase::Falling => self.fall(controls),
            Phase::Clearing(CLEAR_STEPS) => {
                let stones = self.well.full_rows().filter(|&y| y >= ROWS - self.stone_rows);
                self.stone_rows -= stones.count() as i32;
                self.well.remove_full_rows();
                self.enter(None);
            }
            Phase::Clearing(steps) => self.phase = Phase::Clearing(steps + 1),
            Phase::Over(steps) => self.phase = Phase::Over(OVER_STEPS.min(steps + 1)),
        }
        Event::between(&before, self)
    }

    /// Pushes the incoming rows in from below, each with a gap in the column `gap`.
    fn raise(&mut self, gap: i32) {
        let rows = std::mem::take(&mut self.incoming).min(ROWS as u32) as i32;
        for _ in 0..rows {
            self.well.raise(gap);
        }
        self.stone_rows = (self.stone_rows + rows).min(ROWS);
        self.find_room(self.piece);
    }

    fn fall(&mut self, controls: Controls) {
        if controls.hold && !self.has_swapped {
            let held = self.held.replace(self.piece.shape);
            self.enter(held);
            self.has_swapped = true;
            return;
        }
        if controls.turn != 0
            && let Some(turned) = self.well.turned(self.piece, controls.turn > 0)
        {
            self.try_move(turned);
        }
        if controls.shift != 0 {
            self.try_move(self.piece.shifted([controls.shift.signum(), 0]));
        }
        if controls.hard_drop {
            let rows = self.ghost().corner[1] - self.piece.corner[1];
            if rows > 0 {
                self.try_move(self.ghost());
            }
            self.score.points += 2 * i64::from(rows);
            return self.lock(rows);
        }
        if controls.soft_drop && self.try_move(self.piece.shifted([0, 1])) {
            self.score.points += 1;
            self.fallen = 0.0;
        }
        self.fallen += rows_a_step(self.score.level());
        while self.fallen >= 1.0 {
            self.fallen -= 1.0;
            self.try_move(self.piece.shifted([0, 1]));
        }
        if !self.well.fits(self.piece.shifted([0, 1])) {
            self.resting += 1;
            if self.resting >= LOCK_STEPS {
                self.lock(0);
            }
        }
    }

    /// Moves the piece if there is room.
    fn try_move(&mut self, to: Piece) -> bool {
        if !self.well.fits(to) {
            return false;
        }
        if to.corner[1] > self.lowest {
            self.lowest = to.corner[1];
            self.resets = 0;
            self.resting = 0;
        } else if self.resting > 0 && self.resets < LOCK_RESETS {
            self.resets += 1;
            self.resting = 0;
        }
        self.last_turned = to.turns != self.piece.turns;
        self.piece = to;
        true
    }

    fn lock(&mut self, dropped_rows: i32) {
        let [x, y] = self.piece.corner;
        let corners = [[x, y], [x + 2, y], [x, y + 2], [x + 2, y + 2]];
        let is_enclosed = corners.into_iter().filter(|&cell| !self.well.is_free(cell)).count() >= 3;
        let spin = self.piece.shape == Shape::T && self.last_turned && is_enclosed;
        self.well.place(self.piece);
        self.score.land(self.well.full_rows().count(), spin);
        self.landed = Some((self.piece, dropped_rows));
        self.locked += 1;
        if self.score.clear.lines > 0 {
            self.phase = Phase::Clearing(0);
        } else {
            self.enter(None);
        }
    }

    /// Brings in `shape`, or else the next one. Each seven pieces are the seven shapes, shuffled.
    fn enter(&mut self, shape: Option<Shape>) {
        if self.coming.len() <= 3 {
            let mut bag = Shape::ALL;
            self.random.shuffle(&mut bag);
            self.coming.extend(bag);
        }
        let piece = Piece::entering(shape.unwrap_or_else(|| self.coming.remove(0)));
        self.find_room(piece);
        self.entered += 1;
        self.piece_steps = 0;
        self.resting = 0;
        self.resets = 0;
        self.fallen = 0.0;
        self.has_swapped = false;
        self.last_turned = false;
    }

    /// Puts a new piece in. With no room it gets one more chance, half out of the well.
    fn find_room(&mut self, piece: Piece) {
        let room = [piece, piece.shifted([0, -1])].into_iter().find(|&it| self.well.fits(it));
        self.phase = if room.is_some() { Phase::Falling } else { Phase::Over(0) };
        self.piece = room.unwrap_or(piece);
        self.lowest = self.piece.corner[1];
    }
}

/// From a row in 0.8 s at level 1, each level is a quarter faster, up to the whole well at once.
fn rows_a_step(level: u32) -> f32 {
    (1..level.min(40)).fold(1.0 / 48.0, |speed: f32, _| speed * 1.25).at_most(ROWS as f32)
}
