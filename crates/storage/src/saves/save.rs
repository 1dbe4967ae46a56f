//! What is known about a save without loading it.

use serde::{Deserialize, Serialize};

/// How a save came about. Kinds sort in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SaveKind {
    /// The player passed a certain point.
    Checkpoint,
    /// The player used a place for saving.
    Station,
    /// The player asked for it.
    Manual,
    /// The game made it in passing.
    Auto,
}

/// Where a save is kept. Each player has their own slots, and a save replaces the one in its slot.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Slot {
    /// One of a fixed row of slots.
    Numbered(u32),
    /// A slot with any name of up to 1,000 bytes.
    Named(String),
    /// One of the slots for autosaves, from 1. A new autosave replaces the oldest.
    Auto(u32),
}

/// What a save browser shows of a save.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SaveLabel {
    /// How it came about.
    pub kind: SaveKind,
    /// Whose it is: any name of up to 1,000 bytes.
    pub player: String,
    /// When it was made, as Unix time.
    pub unix_seconds: i64,
    /// A small picture, in whatever format the game likes; may be empty.
    pub screenshot: Vec<u8>,
    /// A number that all saves of one playthrough share; 0 if it is not known.
    pub run: u64,
    /// The lowest speed that the game was played at, in per cent, if that was not its full speed.
    pub speed_percent: Option<u8>,
}

impl SaveLabel {
    /// A label with no player, time or picture.
    pub fn new(kind: SaveKind) -> Self {
        Self {
            kind,
            player: String::new(),
            unix_seconds: 0,
            screenshot: Vec::new(),
            run: 0,
            speed_percent: None,
        }
    }

    /// Sets whose it is.
    #[must_use]
    pub fn player(self, player: impl Into<String>) -> Self {
        Self { player: player.into(), ..self }
    }

    /// Sets when it was made.
    #[must_use]
    pub fn unix_seconds(self, unix_seconds: i64) -> Self {
        Self { unix_seconds, ..self }
    }

    /// Sets the playthrough.
    #[must_use]
    pub fn run(self, run: u64) -> Self {
        Self { run, ..self }
    }

    /// Marks it as the save of a slowed game.
    #[must_use]
    pub fn speed_percent(self, speed_percent: Option<u8>) -> Self {
        Self { speed_percent, ..self }
    }

    /// Sets the picture.
    #[must_use]
    pub fn screenshot(self, screenshot: impl Into<Vec<u8>>) -> Self {
        Self { screenshot: screenshot.into(), ..self }
    }
}

/// A stored save, without the game's state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// Where it is kept.
    pub slot: Slot,
    /// Its kind, player, time and picture.
    pub label: SaveLabel,
    /// The version of the game's state in it.
    pub version: u32,
    /// Counts up with each save, which a clock cannot be trusted to do.
    pub(super) sequence: u64,
    pub(super) file: String,
}
