//! Where a MIDI file says that it loops.

use std::ops::Range;

use super::file::{File, Message};

/// RPG Maker starts the loop at this controller.
const LOOP_CONTROLLER: u8 = 111;
/// Files that use this one too come from other tools, where the pair means something else.
const NEIGHBOUR_CONTROLLER: u8 = 110;

/// The ticks that repeat, if the file marks any.
pub(super) fn marked_ticks(file: &File) -> Option<Range<u64>> {
    let first = |is_wanted: &dyn Fn(u64, Message) -> bool| {
        file.events.iter().find(|(tick, message)| is_wanted(*tick, *message)).map(|it| it.0)
    };
    let controller = |number| {
        first(&|_, it| matches!(it, Message::Channel(0xB0..=0xBF, [found, _]) if found == number))
    };
    let by_controller =
        controller(LOOP_CONTROLLER).filter(|_| controller(NEIGHBOUR_CONTROLLER).is_none());
    let start = first(&|_, it| matches!(it, Message::LoopStart)).or(by_controller).unwrap_or(0);
    let end = first(&|tick, it| matches!(it, Message::LoopEnd) && tick > start);
    Some(start..end.unwrap_or(file.end)).filter(|it| !it.is_empty() && *it != (0..file.end))
}
