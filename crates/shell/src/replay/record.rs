//! The body of format 2: a record for each event, in postcard's encoding.

use super::checksum::Checksum;
use crate::game::StageEvent;
use coinop_input::{Event, Stick};
use serde::{Deserialize, Serialize};

/// A stick's way from its centre to its edge has this many positions.
const STICK_GRID: f32 = 128.0;
/// The longer side of a game's picture has at most this many positions for the pointer.
const POINTER_POSITIONS: u32 = 8192;

// A variant is stored by its position here, so a new one goes at the end.
#[derive(Serialize, Deserialize)]
pub(super) enum Record {
    Step,
    Wait,
    /// A move on the grid, as its difference from the move before, which is small for a hand.
    Pointer([i32; 2]),
    LeftStick([i32; 2]),
    RightStick([i32; 2]),
    /// A [`Record::Pointer`] and then a [`Record::Step`], which is most of a game played by mouse.
    PointerAndStep([i32; 2]),
    Checksum(Checksum),
    Other(StageEvent),
}

/// The positions that the pointer and the sticks of a player can have. Whole numbers are what
/// keeps a replay small.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// Positions of the pointer in one of the game's units: a power of two, so that each is exact.
    pub(super) pointer: u32,
}

impl Grid {
    pub(crate) fn for_picture([width, height]: [u32; 2]) -> Self {
        Self { pointer: 1 << (POINTER_POSITIONS / width.max(height)).max(1).ilog2() }
    }

    /// Moves a pointer or a stick to the nearest position.
    pub(crate) fn snap(self, event: Event) -> Event {
        let snap = |at, scale| from_cells(to_cells(at, scale), scale);
        match event {
            Event::Pointer(at) => Event::Pointer(snap(at, self.pointer as f32)),
            Event::Stick(stick, at) => Event::Stick(stick, snap(at, STICK_GRID)),
            Event::Finger(id, at) => Event::Finger(id, at.map(|at| snap(at, self.pointer as f32))),
            other => other,
        }
    }
}

fn to_cells(at: [f32; 2], scale: f32) -> [i32; 2] {
    at.map(|side| (side * scale).round() as i32)
}

fn from_cells(cells: [i32; 2], scale: f32) -> [f32; 2] {
    cells.map(|side| side as f32 / scale)
}

/// Turns events into records and back. Each record of a move depends on those before it.
#[derive(Clone)]
pub(super) struct Codec {
    pointer: Track,
    left_stick: Track,
    right_stick: Track,
}

impl Codec {
    pub(super) fn new(grid: Grid) -> Self {
        Self {
            pointer: Track::new(grid.pointer as f32),
            left_stick: Track::new(STICK_GRID),
            right_stick: Track::new(STICK_GRID),
        }
    }

    pub(super) fn encode(&mut self, event: StageEvent) -> Record {
        let short = match event {
            StageEvent::Step => Some(Record::Step),
            StageEvent::Wait => Some(Record::Wait),
            StageEvent::Input(Event::Pointer(at)) => self.pointer.encode(at).map(Record::Pointer),
            StageEvent::Input(Event::Stick(Stick::Left, at)) => {
                self.left_stick.encode(at).map(Record::LeftStick)
            }
            StageEvent::Input(Event::Stick(Stick::Right, at)) => {
                self.right_stick.encode(at).map(Record::RightStick)
            }
            _ => None,
        };
        short.unwrap_or(Record::Other(event))
    }

    /// Gives the move alone for [`Record::PointerAndStep`], and nothing for a checksum.
    pub(super) fn decode(&mut self, record: Record) -> Option<StageEvent> {
        let input = match record {
            Record::Step => return Some(StageEvent::Step),
            Record::Wait => return Some(StageEvent::Wait),
            Record::Other(event) => return Some(event),
            Record::Checksum(_) => return None,
            Record::Pointer(change) | Record::PointerAndStep(change) => {
                Event::Pointer(self.pointer.decode(change))
            }
            Record::LeftStick(change) => Event::Stick(Stick::Left, self.left_stick.decode(change)),
            Record::RightStick(change) => {
                Event::Stick(Stick::Right, self.right_stick.decode(change))
            }
        };
        Some(StageEvent::Input(input))
    }
}

/// Where something is on its grid, and how far it moved to get there.
#[derive(Clone)]
struct Track {
    scale: f32,
    cells: [i32; 2],
    last_move: [i32; 2],
}

impl Track {
    fn new(scale: f32) -> Self {
        Self { scale, cells: [0; 2], last_move: [0; 2] }
    }

    /// Gives `None` for a point off the grid, as a replay of format 1 has them.
    fn encode(&mut self, at: [f32; 2]) -> Option<[i32; 2]> {
        let cells = to_cells(at, self.scale);
        if from_cells(cells, self.scale).map(f32::to_bits) != at.map(f32::to_bits) {
            return None;
        }
        let change = [0, 1].map(|axis| {
            cells[axis].wrapping_sub(self.cells[axis]).wrapping_sub(self.last_move[axis])
        });
        self.decode(change);
        Some(change)
    }

    fn decode(&mut self, change: [i32; 2]) -> [f32; 2] {
        self.last_move = [0, 1].map(|axis| self.last_move[axis].wrapping_add(change[axis]));
        self.cells = [0, 1].map(|axis| self.cells[axis].wrapping_add(self.last_move[axis]));
        from_cells(self.cells, self.scale)
    }
}
