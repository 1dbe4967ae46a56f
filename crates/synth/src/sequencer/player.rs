//! The sequencer on the audio thread. Its clock counts the tune's frames, which are frames at the
//! written tempo. Every event has a fixed time on that clock, so rounding errors cannot add up.

use std::sync::Arc;

use coinop_sound::Channels;
use fearless_simd::{Level, dispatch};

use super::Sequencer;
use super::channel::Channel;
use super::handle::Shared;
use super::limiter::Limiter;
use super::polyphony::{ActiveNote, Polyphony};
use crate::chunk::{CHUNK, Chunk, Generator};
use crate::number::key_hz;
use crate::tune::{Change, Program, TrackNote};
use crate::voice::Voice;
use crate::{Instrument, Tune, drum, programs};

/// How long a channel's gain takes from nothing to full.
const GLIDE_SECONDS: f32 = 0.02;
/// What still sounds at an exact end fades over this time.
const FADE_SECONDS: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Exact,
    RingOut,
    Loop,
}

#[derive(Clone, Copy)]
enum Action {
    Change(Change),
    Note { held_frames: f64, key: f32, gain: f32, program: Program },
}

#[derive(Clone, Copy)]
struct Event {
    frame: f64,
    channel: usize,
    action: Action,
}

pub(crate) struct Player {
    simd: Level,
    rate: u32,
    width: usize,
    ending: Ending,
    events: Vec<Event>,
    frames: f64,
    shared: Arc<Shared>,
    channels: Vec<Channel>,
    polyphony: Polyphony,
    limiter: Limiter,
    position: f64,
    /// Where the present loop began.
    origin: f64,
    next: usize,
    hits: u32,
}

impl Player {
    pub(super) fn new(
        &Sequencer { tune, rate, ending }: &Sequencer,
        channels: Channels,
        shared: Arc<Shared>,
    ) -> Self {
        let frames = tune.seconds() * f64::from(rate);
        Self {
            simd: Level::new(),
            rate,
            width: channels.count(),
            // A loop with no length would never let the audio thread go.
            ending: if ending == Ending::Loop && frames < 1.0 { Ending::Exact } else { ending },
            events: events(tune, rate),
            frames,
            shared,
            channels: tune.tracks.iter().map(|track| Channel::new(track, channels)).collect(),
            polyphony: Polyphony::new(),
            limiter: Limiter::new(rate),
            position: 0.0,
            origin: 0.0,
            next: 0,
            hits: 0,
        }
    }

    pub(crate) fn set_speed(&self, speed: f32) {
        self.shared.speed.set(speed);
    }

    pub(crate) fn rewind(&mut self) {
        self.position = 0.0;
        self.origin = 0.0;
        self.next = 0;
        self.polyphony.clear();
    }

    /// Runs the events of the coming chunk.
    fn run_events(&mut self, speed: f64) {
        let mut looped = false;
        loop {
            // Once a chunk is enough for any music, and bounds the work.
            if self.next == self.events.len() && self.ending == Ending::Loop && !looped {
                self.next = 0;
                self.origin += self.frames;
                looped = true;
            }
            let Some(&event) = self.events.get(self.next) else { return };
            let offset = ((self.origin + event.frame - self.position) / speed + 0.5) as usize;
            if offset >= CHUNK {
                return;
            }
            self.next += 1;
            self.run_event(event, offset);
        }
    }

    fn run_event(&mut self, Event { frame, channel, action }: Event, offset: usize) {
        let (held_frames, key, gain, program) = match action {
            Action::Change(Change::Silence) => return self.polyphony.silence(channel),
            Action::Change(change) => return self.channels[channel].change(change),
            Action::Note { held_frames, key, gain, program } => (held_frames, key, gain, program),
        };
        self.hits = self.hits.wrapping_add(1);
        let mut start = |instrument: Instrument, hz, until| {
            let instrument = instrument.gain(instrument.gain * gain);
            let voice = Voice::new(instrument, hz, self.rate, self.hits);
            self.polyphony.start(ActiveNote { voice, channel, offset, until, choked: false });
        };
        let instrument = match (self.channels[channel].instrument, program) {
            (Some(instrument), _) => instrument,
            (None, Program::GeneralMidi(number)) => programs::family(number),
            (None, Program::Numbered(number)) => programs::numbered(number),
            (None, Program::Drums) => {
                for (instrument, hz) in drum::partials(key as u8, self.rate) {
                    start(instrument, hz, f64::INFINITY);
                }
                return;
            }
        };
        start(instrument, key_hz(key), self.origin + frame + held_frames);
    }

    /// Fades the chunk out if the tune ends soon, and says how many of its frames are left.
    fn cut(&self, speed: f64, out: &mut [Chunk]) -> usize {
        let left = ((self.frames - self.position) / speed + 0.5) as usize;
        let fade = FADE_SECONDS * f64::from(self.rate);
        if left < CHUNK + fade as usize {
            for (frame, sample) in out.iter_mut().flat_map(|side| side.iter_mut().enumerate()) {
                *sample *= (left.saturating_sub(frame + 1) as f64 / fade).min(1.0) as f32;
            }
        }
        left.min(CHUNK)
    }
}

impl Generator for Player {
    fn generate(&mut self, out: &mut [Chunk; 2]) -> usize {
        let over = self.position >= self.frames && self.next == self.events.len();
        if self.ending == Ending::RingOut && over && self.polyphony.is_silent() {
            return 0;
        }
        let speed = self.shared.speed.get();
        self.run_events(speed);
        let step = (self.position > 0.0).then(|| CHUNK as f32 / self.rate as f32 / GLIDE_SECONDS);
        let settings = self.shared.gains.iter().zip(&self.shared.brightnesses);
        for (channel, (gain, brightness)) in self.channels.iter_mut().zip(settings) {
            channel.glide(gain.get() as f32, brightness.get() as f32, step);
        }

        let out = &mut out[..self.width];
        dispatch!(self.simd, _ => {
            self.polyphony.render(&self.channels, self.position, speed, out);
            self.limiter.process(out);
        });
        let frames = if self.ending == Ending::Exact { self.cut(speed, out) } else { CHUNK };
        self.position += CHUNK as f64 * speed;
        let end = if self.ending == Ending::Loop { f64::INFINITY } else { self.frames };
        self.shared.seconds.set(self.position.min(end) / f64::from(self.rate));
        frames
    }
}

/// All that happens in a tune, in order. At one frame, changes come before notes.
fn events(tune: &Tune, rate: u32) -> Vec<Event> {
    let frame = |beat| tune.tempo.seconds(beat) * f64::from(rate);
    let mut events = Vec::new();
    for (channel, track) in tune.tracks.iter().enumerate() {
        events.extend(track.changes.iter().map(|&(beat, change)| Event {
            frame: frame(beat),
            channel,
            action: Action::Change(change),
        }));
        events.extend(track.notes.iter().filter(|note| note.gain > 0.0).map(|note| {
            let TrackNote { key, gain, program, .. } = *note;
            let held_frames = frame(note.beat + note.held_beats) - frame(note.beat);
            let action = Action::Note { held_frames, key, gain, program };
            Event { frame: frame(note.beat), channel, action }
        }));
    }
    events.sort_by(|a, b| a.frame.total_cmp(&b.frame));
    events
}
