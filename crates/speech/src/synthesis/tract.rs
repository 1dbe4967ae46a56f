//! Frames to samples: voice and breath through a cascade of formants, and hiss beside it.

use super::glottis::{Glottis, Noise};
use super::resonator::Resonator;
use super::{Frame, mix};
use crate::Voice;

/// An offset far below hearing, which keeps a fading filter away from slow subnormal numbers.
const FLOOR: f32 = 1e-12;

pub(super) struct Tract {
    voice: Voice,
    rate: f32,
    /// 0 for a man, and 1 for a woman, whose throat is not just a smaller copy.
    smallness: f32,
    glottis: Glottis,
    noise: Noise,
    /// The last pulse and breath, low-passed, and the last two samples of hiss.
    soft_pulse: f32,
    soft_breath: f32,
    past_hiss: [f32; 2],
    formants: [Resonator; 5],
    /// The fixed resonances above the fifth formant, without which the voice is muffled.
    treble: [Resonator; 2],
    nasal_pole: Resonator,
    nasal_zero: Resonator,
    walls: Resonator,
    bands: [Resonator; 4],
    last: Frame,
}

impl Tract {
    pub(super) fn new(voice: Voice, rate: f32) -> Self {
        let smallness = ((voice.formants() - 1.0) / 0.15).clamp(0.0, 2.0);
        let mut tract = Self {
            voice,
            rate,
            smallness,
            glottis: Glottis::new(voice, 0.55 + 0.05 * smallness),
            noise: Noise(1),
            soft_pulse: 0.0,
            soft_breath: 0.0,
            past_hiss: [0.0; 2],
            formants: Default::default(),
            treble: Default::default(),
            nasal_pole: Resonator::default(),
            nasal_zero: Resonator::default(),
            walls: Resonator::default(),
            bands: Default::default(),
            last: Frame::default(),
        };
        tract.formants[4].tune(4350.0, 330.0);
        tract.treble[0].tune(5450.0, 600.0);
        tract.treble[1].tune(6600.0, 900.0);
        tract.nasal_pole.tune(270.0, 110.0);
        tract.walls.tune(210.0, 170.0);
        tract
    }

    pub(super) fn render(&mut self, frame: &Frame, block: &mut [f32]) {
        self.tune(frame);
        self.voiced(frame, block);
        if frame.hiss > 0.0 || self.last.hiss > 0.0 {
            self.add_hiss(frame, block);
        }
        self.last = *frame;
    }

    fn tune(&mut self, frame: &Frame) {
        let [f1, f2, f3] = frame.formants;
        // A smaller throat raises open and front vowels more than close and back ones.
        let f1 = f1 * (1.0 + self.smallness * (f1 - 520.0) * 0.0001);
        let f2 = f2 * (1.0 + self.smallness * (f2 - 1300.0) * 0.00003);
        // Harmonics that lie far apart would miss a narrow formant.
        let widening = 0.12 * (self.voice.pitch_hz() - 112.0).max(0.0);
        for (n, hz) in [f1, f2, f3].into_iter().enumerate() {
            self.formants[n].tune(hz, frame.widths[n] + widening);
        }
        self.formants[3].tune(3400.0 + 0.3 * (f3 - 2500.0), 240.0 + 150.0 * frame.nasal);
        self.nasal_zero.tune(270.0 + 180.0 * frame.nasal, 110.0);
        if frame.hiss > 0.0 {
            // Hiss rises less with a small throat than formants do.
            let scale = 1.0 / (1.0 + 0.05 * self.smallness);
            self.bands[0].tune_band(f2, 200.0);
            self.bands[1].tune_band(f3, 320.0);
            for (band, [hz, width_hz]) in self.bands[2..].iter_mut().zip(frame.spectrum.peaks) {
                band.tune_band(hz * scale, width_hz);
            }
        }
    }

    fn voiced(&mut self, frame: &Frame, block: &mut [f32]) {
        let step = self.voice.pitch_hz() * frame.pitch / self.rate;
        // A weak voice is also a dull one.
        let brightness = mix(0.5, 0.85, frame.voice.min(1.0)) / (1.0 + 0.1 * self.smallness);
        let breath = 0.35 * self.voice.breath();
        let (dullness, breath_closed) = (0.45, 0.4);
        let (last, per_sample) = (self.last, 1.0 / block.len() as f32);
        let mut share = 0.0;
        for sample in block {
            share += per_sample;
            let (pulse, is_open) = self.glottis.next(step);
            let voice = mix(last.voice, frame.voice, share);
            self.soft_pulse = mix(self.soft_pulse, pulse + FLOOR, brightness);
            self.soft_breath = mix(self.noise.next(), self.soft_breath, dullness);
            let air = mix(last.aspiration, frame.aspiration, share)
                + voice * breath * if is_open { 1.0 } else { breath_closed };

            let mut x = voice * self.soft_pulse + air * self.soft_breath + FLOOR;
            x = self.nasal_pole.resonate(self.nasal_zero.cancel(x));
            for resonator in self.treble.iter_mut().chain(self.formants.iter_mut().rev()) {
                x = resonator.resonate(x);
            }
            *sample = x + self.walls.resonate(pulse * mix(last.hum, frame.hum, share) + FLOOR);
        }
    }

    fn add_hiss(&mut self, frame: &Frame, block: &mut [f32]) {
        let [from, to] = [&self.last, frame].map(|f| f.spectrum.gains.map(|gain| gain * f.hiss));
        let per_sample = 1.0 / block.len() as f32;
        let mut share = 0.0;
        for sample in block {
            share += per_sample;
            let noise = 0.8 * self.noise.next();
            let banded = noise - self.past_hiss[1];
            self.past_hiss = [noise, self.past_hiss[0]];
            *sample += noise * mix(from[4], to[4], share);
            // Neighbouring bands have opposite signs, or they would cancel between their peaks.
            for (n, sign) in [1.0, -1.0, 1.0, -1.0].into_iter().enumerate() {
                *sample += sign * mix(from[n], to[n], share) * self.bands[n].resonate(banded);
            }
        }
    }
}
