//! The sequencer on the audio thread. Its clock counts the tune's frames, which are frames at the
//! written tempo. Every event has a fixed time on that clock, so rounding errors cannot add up.

use std::sync::Arc;

use coinop_sound::Channels;
use fearless_simd::{Level, dispatch};

use super::Sequencer;
use super::channel::Channel;
use super::events::{self, Action, Event};
use super::handle::Shared;
use super::limiter::Limiter;
use super::polyphony::{ActiveNote, Polyphony};
#[cfg(feature = "soundfont")]
use super::sampler::Sampler;
use crate::chunk::{CHUNK, Chunk, Generator};
use crate::number::key_hz;
use crate::tune::{Change, Program};
use crate::voice::Voice;
use crate::{Instrument, drum, programs};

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

pub(crate) struct Player {
    simd: Level,
    rate: u32,
    width: usize,
    ending: Ending,
    events: Vec<Event>,
    frames: f64,
    /// The first event of the loop, and its length.
    loop_event: usize,
    loop_frames: f64,
    shared: Arc<Shared>,
    channels: Vec<Channel>,
    polyphony: Polyphony,
    #[cfg(feature = "soundfont")]
    sampler: Option<Sampler>,
    limiter: Limiter,
    position: f64,
    /// How many frames the loops so far have added.
    origin: f64,
    next: usize,
    hits: u32,
}

impl Player {
    pub(super) fn new(sequencer: &Sequencer, channels: Channels, shared: Arc<Shared>) -> Self {
        let Sequencer { tune, rate, ending } = *sequencer;
        let beats = sequencer.repeated_beats();
        let [start, end] = [beats.start, beats.end].map(|beat| events::frame(tune, rate, beat));
        let events = events::in_order(tune, rate, beats);
        Self {
            simd: Level::new(),
            rate,
            width: channels.count(),
            // A loop with no length would never let the audio thread go.
            ending: if ending == Ending::Loop && end - start < 1.0 {
                Ending::Exact
            } else {
                ending
            },
            loop_event: events.partition_point(|event| event.frame < start),
            loop_frames: end - start,
            events,
            frames: end,
            shared,
            channels: tune.tracks.iter().map(|track| Channel::new(track, channels)).collect(),
            polyphony: Polyphony::new(),
            #[cfg(feature = "soundfont")]
            sampler: Sampler::new(tune, rate),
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
        #[cfg(feature = "soundfont")]
        if let Some(sampler) = &mut self.sampler {
            sampler.clear();
        }
    }

    fn silence(&mut self, channel: usize) {
        self.polyphony.silence(channel);
        #[cfg(feature = "soundfont")]
        if let Some(sampler) = &mut self.sampler {
            sampler.silence(channel);
        }
    }

    fn is_silent(&self) -> bool {
        #[cfg(feature = "soundfont")]
        if self.sampler.as_ref().is_some_and(|sampler| !sampler.is_silent()) {
            return false;
        }
        self.polyphony.is_silent()
    }

    /// Runs the events of the coming chunk.
    fn run_events(&mut self, speed: f64) {
        let mut looped = false;
        loop {
            // Once a chunk is enough for any music, and bounds the work.
            if self.next == self.events.len() && self.ending == Ending::Loop && !looped {
                self.next = self.loop_event;
                self.origin += self.loop_frames;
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
            Action::Change(Change::Silence) => return self.silence(channel),
            Action::Change(change) => return self.channels[channel].change(change),
            Action::Note { held_frames, key, gain, program } => (held_frames, key, gain, program),
        };
        let until = self.origin + frame + held_frames;
        #[cfg(feature = "soundfont")]
        if self.channels[channel].instrument.is_none()
            && let Some(sampler) = &mut self.sampler
            && sampler.start(channel, key, gain, program, until)
        {
            return;
        }
        self.hits = self.hits.wrapping_add(1);
        let mut start = |instrument: Instrument, hz, until| {
            let instrument = instrument.gain(instrument.gain * gain);
            let voice = Voice::new(instrument, hz, self.rate, self.hits);
            self.polyphony.start(ActiveNote { voice, channel, offset, until, choked: false });
        };
        let instrument = match (self.channels[channel].instrument, program) {
            (Some(instrument), _) => instrument,
            (None, Program::GeneralMidi { number, .. }) => programs::family(number),
            (None, Program::Numbered(number)) => programs::numbered(number),
            (None, Program::Drums { .. }) => {
                for (instrument, hz) in drum::partials(key as u8, self.rate) {
                    start(instrument, hz, f64::INFINITY);
                }
                return;
            }
        };
        start(instrument, key_hz(key), until);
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
        if self.ending == Ending::RingOut && over && self.is_silent() {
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
            #[cfg(feature = "soundfont")]
            if let Some(sampler) = &mut self.sampler {
                sampler.render(&self.channels, self.position + CHUNK as f64 * speed / 2.0, out);
            }
            self.limiter.process(out);
        });
        let frames = if self.ending == Ending::Exact { self.cut(speed, out) } else { CHUNK };
        self.position += CHUNK as f64 * speed;
        let end = if self.ending == Ending::Loop { f64::INFINITY } else { self.frames };
        self.shared.seconds.set(self.position.min(end) / f64::from(self.rate));
        frames
    }
}
