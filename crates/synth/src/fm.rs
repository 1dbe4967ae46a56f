use std::f32::consts::TAU;

use crate::chunk::{CHUNK, Chunk, SILENCE, ramp};
use crate::number::factor;
use crate::oscillator::{Oscillator, draw, sine, triangle, wrap};
use crate::{Envelope, Wave};

/// One of the three oscillators of an FM instrument: see [`Instrument::fm`](crate::Instrument::fm).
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
        let (ratio, depth) = (factor(ratio), factor(depth));
        Self { wave: Wave::Saw, ratio, depth, envelope: Envelope::FLAT }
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
    /// The depths at the end of the last chunk.
    depths: Option<[f32; 3]>,
    /// What each oscillator was last modulated by.
    last_shifts: [f32; 3],
}

impl Fm {
    pub(crate) fn new(variant: u32) -> Self {
        Self { oscillators: [Oscillator::new(variant); 3], depths: None, last_shifts: [0.0; 3] }
    }

    /// The next chunk of a note of `cycles` a frame. `depth` gives a modulator's depth at the
    /// chunk's start (0) or end (1).
    #[inline(always)]
    pub(crate) fn render(
        &mut self,
        operators: &[Operator; 3],
        cycles: f32,
        depth: impl Fn(&Operator, usize) -> f32,
        out: &mut Chunk,
    ) {
        let cycles = operators.each_ref().map(|operator| cycles * operator.ratio);
        // By Carson's rule, more depth than this would spread sidebands past half the rate.
        let limit = |index: usize| ((0.45 - cycles[index + 1]) / cycles[index]).max(0.0);
        let shift = |index: usize, end| {
            let heard = cycles[index] < 0.5 || operators[index].wave == Wave::Noise;
            if heard { depth(&operators[index], end).min(limit(index)) / TAU } else { 0.0 }
        };
        let gain = if cycles[2] < 0.5 || operators[2].wave == Wave::Noise { 1.0 } else { 0.0 };
        let from = self.depths.unwrap_or_else(|| [shift(0, 0), shift(1, 0), gain]);
        let to = *self.depths.insert([shift(0, 1), shift(1, 1), gain]);

        *out = SILENCE;
        for index in 0..3 {
            let mut shifts = [self.last_shifts[index]; CHUNK + 1];
            shifts[1..].copy_from_slice(out);
            self.last_shifts[index] = shifts[CHUNK];
            let (wave, cycles) = (operators[index].wave, cycles[index]);
            let level = ramp(from[index], to[index]);
            if wave == Wave::Noise {
                self.oscillators[index].render(wave, cycles, out);
                out.iter_mut().enumerate().for_each(|(frame, out)| *out *= level(frame));
                continue;
            }
            let unshifted = self.oscillators[index].advance(cycles);
            let phase = |frame: usize| wrap(unshifted(frame) + shifts[frame + 1]);
            let rounding = if index == 2 { CARRIER_ROUNDING } else { MODULATOR_ROUNDING };
            let sharpness = |frame: usize| {
                let speed = cycles + (shifts[frame + 1] - shifts[frame]).abs();
                1.0 / (rounding * speed).clamp(1e-6, 0.25)
            };
            match wave {
                _ if from[index] == 0.0 && to[index] == 0.0 => *out = SILENCE,
                Wave::Sine | Wave::Noise => draw(out, |at| level(at) * sine(phase(at))),
                Wave::Triangle => draw(out, |at| level(at) * triangle(phase(at))),
                Wave::Saw => draw(out, |at| level(at) * rounded_saw(phase(at), sharpness(at))),
                Wave::Square | Wave::Pulse(_) => {
                    let (width, scale) = (wave.width(), wave.jump() / 2.0);
                    draw(
                        out,
                        #[inline(always)]
                        |at| {
                            let (phase, sharpness) = (phase(at), sharpness(at));
                            let late = rounded_saw(wrap(phase - width), sharpness);
                            level(at) * scale * (rounded_saw(phase, sharpness) - late)
                        },
                    );
                }
            }
        }
    }
}

/// A falling saw whose jump is two parabolas, each 1/`sharpness` of a cycle wide.
#[inline(always)]
fn rounded_saw(phase: f32, sharpness: f32) -> f32 {
    let near = (1.0 - phase.abs() * sharpness).max(0.0);
    (1.0 - near * near).copysign(phase) - 2.0 * phase
}
