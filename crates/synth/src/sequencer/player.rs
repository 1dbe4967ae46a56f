//! The sequencer on the audio thread. Its clock counts the tune's frames, which are frames at the
//! written tempo. Every cue has its place on that clock, so nothing adds up and nothing drifts.

use std::sync::Arc;

use coinop_sound::Channels;
use fearless_simd::{Level, dispatch};

use super::Sequencer;
use super::band::{Band, Sounding};
use super::channel::Channel;
use super::handle::Shared;
use super::limiter::Limiter;
use crate::chunk::{CHUNK, Chunk, Generator};
use crate::number::key_hz;
use crate::tune::{Change, Program};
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
struct Cue {
    frame: f64,
    channel: usize,
    action: Action,
}

pub(crate) struct Player {
    simd: Level,
    rate: u32,
    width: usize,
    ending: Ending,
    cues: Vec<Cue>,
    frames: f64,
    shared: Arc<Shared>,
    channels: Vec<Channel>,
    band: Band,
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
            cues: cues(tune, rate),
            frames,
            shared,
            channels: tune.tracks.iter().map(|track| Channel::new(track, channels)).collect(),
            band: Band::new(),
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
        (self.position, self.origin, self.next) = (0.0, 0.0, 0);
        self.band.clear();
    }

    /// Acts on the cues of the coming chunk.
    fn follow_cues(&mut self, speed: f64) {
        let mut looped = false;
        loop {
            // Once a chunk is enough for any music, and bounds the work.
            if self.next == self.cues.len() && self.ending == Ending::Loop && !looped {
                (self.next, self.origin, looped) = (0, self.origin + self.frames, true);
            }
            let Some(&cue) = self.cues.get(self.next) else { return };
            let offset = ((self.origin + cue.frame - self.position) / speed + 0.5) as usize;
            if offset >= CHUNK {
                return;
            }
            self.next += 1;
            self.act(cue, offset);
        }
    }

    fn act(&mut self, Cue { frame, channel, action }: Cue, offset: usize) {
        let (held_frames, key, gain, program) = match action {
            Action::Change(Change::Silence) => return self.band.silence(channel),
            Action::Change(change) => return self.channels[channel].change(change),
            Action::Note { held_frames, key, gain, program } => (held_frames, key, gain, program),
        };
        self.hits = self.hits.wrapping_add(1);
        let mut start = |instrument: Instrument, hz, until| {
            let instrument = instrument.gain(instrument.gain * gain);
            let voice = Voice::new(instrument, hz, self.rate, self.hits);
            self.band.start(Sounding { voice, channel, offset, until, choked: false });
        };
        let instrument = match (self.channels[channel].instrument, program) {
            (Some(instrument), _) => instrument,
            (None, Program::GeneralMidi(number)) => programs::family(number),
            (None, Program::Numbered(number)) => programs::numbered(number),
            (None, Program::Drums) => {
                let layers = drum::layers(key as u8, self.rate);
                return layers.for_each(|(instrument, hz)| start(instrument, hz, f64::INFINITY));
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
        let over = self.position >= self.frames && self.next == self.cues.len();
        if self.ending == Ending::RingOut && over && self.band.is_silent() {
            return 0;
        }
        let speed = self.shared.speed.get();
        self.follow_cues(speed);
        let step = (self.position > 0.0).then(|| CHUNK as f32 / self.rate as f32 / GLIDE_SECONDS);
        let settings = self.shared.gains.iter().zip(&self.shared.brightnesses);
        for (channel, (gain, brightness)) in self.channels.iter_mut().zip(settings) {
            channel.glide(gain.get() as f32, brightness.get() as f32, step);
        }

        let out = &mut out[..self.width];
        dispatch!(self.simd, _ => {
            self.band.render(&self.channels, self.position, speed, out);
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
fn cues(tune: &Tune, rate: u32) -> Vec<Cue> {
    let frame = |beat| tune.tempo.seconds(beat) * f64::from(rate);
    let mut cues = Vec::new();
    for (channel, track) in tune.tracks.iter().enumerate() {
        cues.extend(track.changes.iter().map(|&(beat, change)| Cue {
            frame: frame(beat),
            channel,
            action: Action::Change(change),
        }));
        cues.extend(track.notes.iter().filter(|note| note.gain > 0.0).map(|note| {
            let (key, gain, program) = (note.key, note.gain, note.program);
            let held_frames = frame(note.beat + note.held_beats) - frame(note.beat);
            let action = Action::Note { held_frames, key, gain, program };
            Cue { frame: frame(note.beat), channel, action }
        }));
    }
    cues.sort_by(|a, b| a.frame.total_cmp(&b.frame));
    cues
}
