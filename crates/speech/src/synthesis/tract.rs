//! Frames to samples: voice and breath through a cascade of formants, and hiss beside it.

use std::array;

use super::glottis::{Glottis, Noise};
use super::resonator::Resonators;
use super::{Frame, mix};
use crate::Voice;

/// An offset far below hearing, which keeps a fading filter away from slow subnormal numbers.
const FLOOR: f32 = 1e-12;

/// Indices into the cascade. The five formants come last, from the fifth down to the first.
const NASAL_POLE: usize = 0;
/// Two fixed resonances above the fifth formant, without which the voice is muffled.
const TREBLE: [usize; 2] = [1, 2];
const FORMANTS: [usize; 5] = [7, 6, 5, 4, 3];

pub(super) struct Tract {
    voice: Voice,
    rate: f32,
    /// 0 for the male voice and 1 for the female one, whose throat is not just a smaller copy.
    smallness: f32,
    glottis: Glottis,
    noise: Noise,
    /// The last pulse and breath, low-passed, and the last two samples of hiss.
    soft_pulse: f32,
    soft_breath: f32,
    past_hiss: [f32; 2],
    cascade: Resonators<8>,
    nasal_zero: Resonators<1>,
    walls: Resonators<1>,
    bands: Resonators<4>,
    last: Frame,
}

impl Tract {
    pub(super) fn new(voice: Voice, rate: f32) -> Self {
        let smallness = ((voice.formants() - 1.0) / 0.15).clamp(0.0, 2.0);
        let open_share = 0.52 + 0.05 * smallness;
        let mut tract = Self {
            voice,
            rate,
            smallness,
            glottis: Glottis::new(voice, open_share),
            noise: Noise(1),
            soft_pulse: 0.0,
            soft_breath: 0.0,
            past_hiss: [0.0; 2],
            cascade: Resonators::SILENT,
            nasal_zero: Resonators::SILENT,
            walls: Resonators::SILENT,
            bands: Resonators::SILENT,
            last: Frame::default(),
        };
        tract.cascade.tune(FORMANTS[4], 4550.0, 330.0);
        tract.cascade.tune(TREBLE[0], 5450.0, 380.0);
        tract.cascade.tune(TREBLE[1], 6580.0, 500.0);
        tract.cascade.tune(NASAL_POLE, 270.0, 110.0);
        tract.walls.tune(0, 220.0, 170.0);
        tract
    }

    pub(super) fn render(&mut self, frame: &Frame, block: &mut [f32]) {
        self.tune(frame);
        self.excite(frame, block);
        if frame.hiss > 0.0 || self.last.hiss > 0.0 {
            self.add_hiss(frame, block);
        }
        self.last = *frame;
    }

    fn tune(&mut self, frame: &Frame) {
        let [f1, f2, f3] = frame.formants;
        // A smaller throat raises open and front vowels more than close and back ones.
        let f1 = mix(f1, 1.05 * f1 - 24.0, self.smallness);
        let f2 = mix(f2, 1.04 * f2 - 50.0, self.smallness);
        // Harmonics that lie far apart would miss a narrow formant.
        let widening = (self.voice.pitch_hz() - Voice::MAN.pitch_hz()).max(0.0);
        for (n, (hz, share)) in [(f1, 0.12), (f2, 0.12), (f3, 0.12)].into_iter().enumerate() {
            self.cascade.tune(FORMANTS[n], hz, frame.widths[n] + share * widening);
        }
        self.cascade.tune(FORMANTS[3], 2650.0 + 0.3 * f3, 240.0 + 150.0 * frame.nasal);
        self.nasal_zero.tune(0, 270.0 + 240.0 * frame.nasal, 110.0);
        if frame.hiss > 0.0 {
            // Hiss rises less with a small throat than formants do.
            let scale = 1.0 / (1.0 + 0.05 * self.smallness);
            self.bands.tune_band(0, f2, 200.0);
            self.bands.tune_band(1, f3, 210.0);
            for (n, [hz, width_hz]) in (2..).zip(frame.spectrum.peaks) {
                self.bands.tune_band(n, hz * scale, width_hz);
            }
        }
    }

    fn excite(&mut self, frame: &Frame, block: &mut [f32]) {
        let step = self.voice.pitch_hz() * frame.pitch / self.rate;
        // A weak voice is also a dull one.
        let brightness = mix(0.5, 0.85, frame.voice.min(1.0)) / (1.0 + 0.1 * self.smallness);
        let [breath_open, breath_closed] = [0.45, 0.14].map(|gain| gain * self.voice.breath());
        let dullness = 0.36;
        let [from, to] =
            [&self.last, frame].map(|frame| [frame.voice, frame.aspiration, frame.hum]);
        // A copy stays in registers.
        let mut cascade = self.cascade;
        for (sample, [voice, aspiration, hum]) in ramp(block, from, to) {
            let (pulse, is_open) = self.glottis.next(step);
            self.soft_pulse = mix(pulse + FLOOR, self.soft_pulse, 1.0 - brightness);
            self.soft_breath = mix(self.noise.next(), self.soft_breath, dullness);
            let air = aspiration + voice * if is_open { breath_open } else { breath_closed };
            let source = voice * self.soft_pulse + air * self.soft_breath + FLOOR;
            let [hum] = self.walls.parallel([pulse * hum + FLOOR]);
            *sample = cascade.cascade(self.nasal_zero.cancel(source)) + hum;
        }
        self.cascade = cascade;
    }

    fn add_hiss(&mut self, frame: &Frame, block: &mut [f32]) {
        let [from, to] = [&self.last, frame].map(|f| f.spectrum.gains.map(|gain| gain * f.hiss));
        for (sample, gains) in ramp(block, from, to) {
            let noise = 0.8 * self.noise.next();
            let bands = self.bands.parallel([noise - self.past_hiss[1]; 4]);
            self.past_hiss = [noise, self.past_hiss[0]];
            let [f2, f3, low, high] = array::from_fn(|n| gains[n] * bands[n]);
            // Neighbouring bands have opposite signs, or they would cancel between their peaks.
            *sample += (f2 + low) - (f3 + high) + gains[4] * noise;
        }
    }
}

/// Each sample of a block, with gains that move in a line and arrive at its last.
fn ramp<const N: usize>(
    block: &mut [f32],
    mut gains: [f32; N],
    to: [f32; N],
) -> impl Iterator<Item = (&mut f32, [f32; N])> {
    let steps: [f32; N] = array::from_fn(|n| (to[n] - gains[n]) / block.len() as f32);
    block.iter_mut().map(move |sample| {
        gains = array::from_fn(|n| gains[n] + steps[n]);
        (sample, gains)
    })
}
