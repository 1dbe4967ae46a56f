//! A tune as one list of what happens at which frame.

use std::mem::discriminant;
use std::ops::Range;

use crate::Tune;
use crate::tune::{Change, Program, Track, TrackNote};

#[derive(Clone, Copy)]
pub(super) enum Action {
    Change(Change),
    Note { held_frames: f64, key: f32, gain: f32, program: Program },
}

#[derive(Clone, Copy)]
pub(super) struct Event {
    pub(super) frame: f64,
    pub(super) channel: usize,
    pub(super) action: Action,
}

pub(super) fn frame(tune: &Tune, rate: u32, beat: f64) -> f64 {
    tune.tempo.seconds(beat) * f64::from(rate)
}

/// All that happens up to the end of the `repeated` beats. At one frame, changes come before notes.
pub(super) fn in_order(tune: &Tune, rate: u32, repeated: Range<f64>) -> Vec<Event> {
    let frame = |beat| frame(tune, rate, beat);
    let end = if repeated.end < tune.beats { repeated.end } else { f64::INFINITY };
    let mut events = Vec::new();
    for (channel, track) in tune.tracks.iter().enumerate() {
        // Each round of the loop starts with the settings that the first one had.
        let settings = settings_at(track, repeated.start);
        let changes = settings.iter().chain(&track.changes).filter(|(beat, _)| *beat < end);
        events.extend(changes.map(|&(beat, change)| Event {
            frame: frame(beat),
            channel,
            action: Action::Change(change),
        }));
        let notes = track.notes.iter().filter(|note| note.gain > 0.0 && note.beat < end);
        events.extend(notes.map(|&TrackNote { beat, held_beats, key, gain, program }| {
            let held_frames = frame((beat + held_beats).min(end)) - frame(beat);
            let action = Action::Note { held_frames, key, gain, program };
            Event { frame: frame(beat), channel, action }
        }));
    }
    events.sort_by(|a, b| a.frame.total_cmp(&b.frame));
    events
}

/// The last change of each kind before `beat`, moved to it.
fn settings_at(track: &Track, beat: f64) -> Vec<(f64, Change)> {
    let mut settings: Vec<(f64, Change)> = Vec::new();
    for &(_, change) in track.changes.iter().rev().filter(|(at, _)| *at < beat) {
        let is_known = settings.iter().any(|(_, it)| discriminant(it) == discriminant(&change));
        if !is_known && change != Change::Silence {
            settings.push((beat, change));
        }
    }
    settings
}
