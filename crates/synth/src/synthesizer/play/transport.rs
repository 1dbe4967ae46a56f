//! The layers that can be stopped and paused: a sound, a chain and a tune.

use coinop_sound::{Channels, Interpolator, Sound};

use super::Context;
use super::parameter::Parameter;
use crate::chunk::{CHUNK, Chunk, Generator, ramp};
use crate::synthesizer::Layer;
use crate::synthesizer::definition::at_rate;
use crate::{Sequencer, Tune, sequencer};

const MAX_SPEED: f32 = 16.0;
const ONE: i64 = Interpolator::ONE as i64;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum State {
    Stopped,
    Paused,
    Waiting,
    Playing,
}

pub(super) struct Transport {
    playback: Playback,
    state: Parameter,
    speed: Parameter,
    last: State,
}

enum Playback {
    Sound(SoundPlayer),
    Chain(Chain),
    Tune(Box<sequencer::Player>),
}

impl Transport {
    pub(super) fn sound(sound: &Sound, layer: &Layer, context: Context) -> Self {
        let player = SoundPlayer {
            sound: sound.resampled(context.rate),
            looping: layer.looping,
            position: None,
            interpolator: Interpolator::new(context.rate),
            window: vec![0.0; CHUNK * MAX_SPEED as usize + 2 * Interpolator::MAX_REACH],
        };
        Self::new(Playback::Sound(player), layer, context)
    }

    pub(super) fn chain(
        sounds: &[Sound],
        select: Parameter,
        layer: &Layer,
        context: Context,
    ) -> Self {
        let sounds = at_rate(sounds, context.rate);
        Self::new(Playback::Chain(Chain { sounds, select, playing: None }), layer, context)
    }

    pub(super) fn tune(tune: &Tune, layer: &Layer, context: Context) -> Self {
        let sequencer = Sequencer::new(tune).rate(context.rate);
        let sequencer = if layer.looping { sequencer.looping() } else { sequencer.ringing_out() };
        Self::new(Playback::Tune(Box::new(sequencer.player(context.channels).1)), layer, context)
    }

    fn new(playback: Playback, layer: &Layer, context: Context) -> Self {
        let [state, speed] = [&layer.state, &layer.speed].map(|it| Parameter::new(it, context));
        Self { playback, state, speed, last: State::Stopped }
    }

    /// `out` is silent when it comes.
    pub(super) fn render(&mut self, controls: &[f32], width: usize, out: &mut [Chunk; 2]) {
        use State::*;
        let states: &[State] = match self.playback {
            Playback::Chain(_) => &[Stopped, Paused, Waiting, Playing],
            _ => &[Stopped, Paused, Playing],
        };
        let state = states[self.state.pick(controls, states.len())];
        let last = std::mem::replace(&mut self.last, state);
        let speed = self.speed.glide(controls)[1].clamp(-MAX_SPEED, MAX_SPEED);
        if state >= Waiting || last >= Waiting {
            match &mut self.playback {
                Playback::Sound(player) => player.render(speed, &mut out[..width]),
                Playback::Chain(chain) => {
                    chain.render(state == Playing, controls, &mut out[..width]);
                }
                Playback::Tune(player) => {
                    player.set_speed(speed.max(0.01));
                    player.generate(out);
                }
            }
            // A chunk's fade keeps a halt and a resumption from clicking.
            let level = ramp(f32::from(last != Paused), f32::from(state >= Waiting));
            for side in out {
                for (frame, sample) in side.iter_mut().enumerate() {
                    *sample *= level(frame);
                }
            }
        }
        if state == Stopped {
            match &mut self.playback {
                Playback::Sound(player) => player.position = None,
                Playback::Chain(chain) => chain.playing = None,
                Playback::Tune(player) => player.rewind(),
            }
        }
    }
}

/// One side of a frame, for an output of `width` sides.
fn sample(sound: &Sound, frame: usize, side: usize, width: usize) -> f32 {
    let samples = sound.samples();
    match sound.channels() {
        Channels::Mono => samples[frame],
        Channels::Stereo if width == 2 => samples[2 * frame + side],
        Channels::Stereo => (samples[2 * frame] + samples[2 * frame + 1]) / 2.0,
    }
}

struct SoundPlayer {
    sound: Sound,
    looping: bool,
    /// In the interpolator's fixed point. `None` is rewound: to the end, if it is to go backwards.
    position: Option<i64>,
    interpolator: Interpolator,
    window: Vec<f32>,
}

impl SoundPlayer {
    fn render(&mut self, speed: f32, sides: &mut [Chunk]) {
        let frames = self.sound.frames() as i64;
        let width = sides.len();
        let step = (f64::from(speed) * ONE as f64) as i64;
        if frames == 0 || step == 0 {
            return;
        }
        let region = self.sound.loop_region().unwrap_or(0..self.sound.frames());
        let start = region.start as i64;
        let end = region.end as i64;
        // Going forwards, what comes before the loop is an intro.
        let wrap = |at: i64, unit: i64| {
            let outside = at >= end * unit || (at < start * unit && (step < 0 || start == 0));
            let inside = || start * unit + (at - start * unit).rem_euclid((end - start) * unit);
            if self.looping && outside { inside() } else { at }
        };
        let position = self.position.unwrap_or(if step < 0 { (frames - 1) * ONE } else { 0 });
        // Backwards is forwards on the mirrored sound.
        let direction = step.signum();
        let base = (direction * position) >> 32;
        let fraction = (direction * position) as u32;
        let interpolator = self.interpolator.step(step.unsigned_abs());
        for (side, out) in sides.iter_mut().enumerate() {
            let gather = |window: &mut [f32], first: i64| {
                for (out, at) in window.iter_mut().zip(first..) {
                    let frame = wrap(direction * at, 1);
                    let is_inside = (0..frames).contains(&frame);
                    *out = if is_inside {
                        sample(&self.sound, frame as usize, side, width)
                    } else {
                        0.0
                    };
                }
            };
            if step.abs() == ONE && fraction == 0 {
                gather(out, base);
            } else {
                let window = &mut self.window[..interpolator.input_frames(fraction, CHUNK)];
                gather(window, base + 1 - interpolator.reach() as i64);
                interpolator.read(window, fraction, out);
            }
        }
        let margin = Interpolator::MAX_REACH as i64;
        let next = wrap(position + step * CHUNK as i64, ONE);
        self.position = Some(next.clamp(-margin * ONE, (frames + margin) * ONE));
    }
}

struct Chain {
    sounds: Vec<Sound>,
    select: Parameter,
    /// A sound, and its next frame.
    playing: Option<(usize, usize)>,
}

impl Chain {
    fn render(&mut self, goes_on: bool, controls: &[f32], sides: &mut [Chunk]) {
        let next = self.select.pick(controls, self.sounds.len());
        let has_sound = self.sounds.get(next).is_some_and(|sound| sound.frames() > 0);
        let next = if goes_on && has_sound { Some((next, 0)) } else { None };
        let width = sides.len();
        for frame in 0..CHUNK {
            let Some((index, at)) = self.playing.or(next) else { return };
            let sound = &self.sounds[index];
            for (side, out) in sides.iter_mut().enumerate() {
                out[frame] = sample(sound, at, side, width);
            }
            self.playing = if at + 1 < sound.frames() { Some((index, at + 1)) } else { None };
        }
    }
}
