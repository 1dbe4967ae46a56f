use std::f32::consts::TAU;

use crate::chunk::{CHUNK, Chunk, SILENCE, map_samples, ramp};
use crate::number::factor;
use crate::oscillator::{Oscillator, SINE_SCALE, scaled_sine, triangle, wrap};
use crate::{Envelope, Wave};

/// One of the three oscillators of an FM instrument: see [`Instrument::fm`](crate::Instrument::fm).
///
/// ```
/// use coinop_synth::{Envelope, Instrument, Operator};
///
/// // The modulator fades, so the note starts bright and turns mellow.
/// let modulator = Operator::sine(3.5, 2.0).envelope(Envelope::pluck(0.3));
/// let bell = Instrument::fm(Operator::OFF, modulator, Operator::sine(1.0, 1.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Operator {
    pub(crate) wave: Wave,
    pub(crate) ratio: f32,
    pub(crate) depth: f32,
    pub(crate) envelope: Envelope,
}

impl Operator {
    /// A modulator that does nothing.
    pub const OFF: Self = Self::new(1.0, 0.0);

    /// A saw at `ratio` times the note's pitch. A modulator's `depth` is how far it moves the next
    /// oscillator's phase, in radians: 1 is mellow and 5 is harsh. The carrier's is its gain.
    /// Both numbers go from 0 to 100.
    pub const fn new(ratio: f32, depth: f32) -> Self {
        Self {
            wave: Wave::Saw,
            ratio: factor(ratio),
            depth: factor(depth),
            envelope: Envelope::FLAT,
        }
    }

    /// As [`new`](Self::new), but a sine.
    pub const fn sine(ratio: f32, depth: f32) -> Self {
        Self::new(ratio, depth).wave(Wave::Sine)
    }

    /// Another wave. Noise can modulate, but is not itself modulated.
    #[must_use]
    pub const fn wave(self, wave: Wave) -> Self {
        Self { wave, ..self }
    }

    /// How the depth moves over a note. A modulator with no release keeps its depth while the
    /// carrier dies away.
    #[must_use]
    pub const fn envelope(self, envelope: Envelope) -> Self {
        Self { envelope, ..self }
    }
}

/// Over how many frames on either side a jump is rounded off. A modulated jump comes at no time
/// that is known ahead, so it cannot be band-limited as a plain wave's is. A modulator's jump
/// throws the next oscillator across its cycle, so it must be the gentler.
const CARRIER_ROUNDING: f32 = 3.0;
const MODULATOR_ROUNDING: f32 = 12.0;

/// Three oscillators, each moving the phase of the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fm {
    oscillators: [Oscillator; 3],
    /// The modulators' depths at the end of the last chunk.
    depths: Option<[f32; 2]>,
    /// What each oscillator was last modulated by.
    last_shifts: [f32; 3],
}

impl Fm {
    pub(crate) fn new(variant: u32) -> Self {
        Self { oscillators: [Oscillator::new(variant); 3], depths: None, last_shifts: [0.0; 3] }
    }

    /// The next chunk of a note of `cycles` a frame. `depth` gives a modulator's depth at the
    /// chunk's start (0) or end (1), and `levels` are the carrier's there.
    #[inline(always)]
    pub(crate) fn render(
        &mut self,
        operators: &[Operator; 3],
        cycles: f32,
        depth: impl Fn(&Operator, usize) -> f32,
        levels: [f32; 2],
        out: &mut Chunk,
    ) {
        let cycles = operators.each_ref().map(|operator| cycles * operator.ratio);
        let heard = |index: usize| cycles[index] < 0.5 || operators[index].wave == Wave::Noise;
        let shift = |index: usize, end| {
            let depth = if heard(index) { depth(&operators[index], end) } else { 0.0 };
            // By Carson's rule, more depth than there is room for spreads sidebands past the band.
            let room = (0.45 - cycles[index + 1]).max(0.0);
            (if depth * cycles[index] > room { room / cycles[index] } else { depth }) * (1.0 / TAU)
        };
        let from = self.depths.unwrap_or_else(|| [shift(0, 0), shift(1, 0)]);
        let to = *self.depths.insert([shift(0, 1), shift(1, 1)]);
        let [start, end] = if heard(2) { levels } else { [0.0; 2] };
        let from = [from[0], from[1], start];
        let to = [to[0], to[1], end];

        *out = SILENCE;
        for index in 0..3 {
            let last_shift = std::mem::replace(&mut self.last_shifts[index], out[CHUNK - 1]);
            let wave = operators[index].wave;
            let cycles = cycles[index];
            let level = ramp(from[index], to[index]);
            if wave == Wave::Noise {
                self.oscillators[index].render(wave, cycles, out);
                map_samples(out, |frame, noise| level(frame) * noise);
                continue;
            }
            let unshifted = self.oscillators[index].advance_unwrapped(cycles);
            if from[index] == 0.0 && to[index] == 0.0 {
                *out = SILENCE;
                continue;
            }
            // Several short passes are quicker than one long one, in which each step would wait.
            let mut sharpness = SILENCE;
            if !matches!(wave, Wave::Sine | Wave::Triangle) {
                let rounding = if index == 2 { CARRIER_ROUNDING } else { MODULATOR_ROUNDING };
                sharpness[0] = last_shift;
                sharpness[1..].copy_from_slice(&out[..CHUNK - 1]);
                map_samples(&mut sharpness, |frame, earlier| {
                    let speed = cycles + (out[frame] - earlier).abs();
                    1.0 / (rounding * speed).clamp(1e-6, 0.25)
                });
            }
            map_samples(out, |frame, shift| wrap(unshifted(frame) + shift));
            let saw = |frame: usize, phase| rounded_saw(phase, sharpness[frame]);
            match wave {
                Wave::Sine | Wave::Noise => {
                    let scale = ramp(from[index] * SINE_SCALE, to[index] * SINE_SCALE);
                    map_samples(out, |at, phase| scaled_sine(phase, scale(at)));
                }
                Wave::Triangle => map_samples(out, |at, phase| level(at) * triangle(phase)),
                Wave::Saw => map_samples(out, |at, phase| level(at) * saw(at, phase)),
                Wave::Square | Wave::Pulse(_) => {
                    let width = wave.width();
                    let scale = wave.jump() / 2.0;
                    map_samples(out, |at, phase| {
                        level(at) * scale * (saw(at, phase) - saw(at, wrap(phase - width)))
                    });
                }
            }
        }
    }
}

/// A falling saw whose jump is two parabolas, each 1/`sharpness` of a cycle wide.
#[inline(always)]
fn rounded_saw(phase: f32, sharpness: f32) -> f32 {
    let near = (1.0 - phase.abs() * sharpness).clamp(0.0, 1.0);
    (1.0 - near * near).copysign(phase) - 2.0 * phase
}
