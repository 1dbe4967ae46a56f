//! The state-variable filter that every filter here is made of. It stays stable however fast its
//! settings move.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::knob::SmoothedKnob;
use super::{flush_to_zero, from_decibels, within};
use crate::sound::clamp_rate;
use crate::{Channels, DEFAULT_RATE, Effect, Knob};

const LOWEST_HZ: f32 = 10.0;
const MAX_DECIBELS: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Response {
    LowPass,
    HighPass,
    BandPass,
    LowShelf,
    HighShelf,
}

#[derive(Clone, Debug)]
pub(super) struct StateVariable {
    response: Response,
    hz: SmoothedKnob,
    /// A shelf's gain.
    decibels: SmoothedKnob,
    q: f32,
    rate: f32,
    channels: Channels,
    tuning: Tuning,
    /// The band-pass and the low-pass integrator of each channel.
    states: [[f32; 2]; 2],
}

/// What follows from one setting of the knobs.
#[derive(Clone, Copy, Debug, Default)]
struct Tuning {
    hz: f32,
    decibels: f32,
    /// The gain of the integrators.
    gain: f32,
    /// The shares of the input, the band-pass and the low-pass in the output.
    mix: [f32; 3],
}

impl StateVariable {
    pub(super) fn new(response: Response, hz: impl Into<Knob>, decibels: impl Into<Knob>) -> Self {
        Self {
            response,
            hz: SmoothedKnob::new(hz, LOWEST_HZ, 1e6),
            decibels: SmoothedKnob::new(decibels, -MAX_DECIBELS, MAX_DECIBELS),
            q: FRAC_1_SQRT_2,
            rate: DEFAULT_RATE as f32,
            channels: Channels::Mono,
            tuning: Tuning::default(),
            states: [[0.0; 2]; 2],
        }
    }

    pub(super) fn resonance(self, q: f32) -> Self {
        Self { q: within(q, 0.1, 20.0), ..self }
    }

    fn tune(&self, hz: f32, decibels: f32) -> Tuning {
        let damping = 1.0 / self.q;
        let shelf = from_decibels(decibels);
        let half = shelf.sqrt();
        // A shelf's poles lie to one side of `hz`, so that half of its gain is reached there.
        let (shift, mix) = match self.response {
            Response::LowPass => (1.0, [0.0, 0.0, 1.0]),
            Response::HighPass => (1.0, [1.0, -damping, -1.0]),
            Response::BandPass => (1.0, [0.0, damping, 0.0]),
            Response::LowShelf => (1.0 / half.sqrt(), [1.0, damping * (half - 1.0), shelf - 1.0]),
            Response::HighShelf => (half.sqrt(), [shelf, damping * (half - shelf), 1.0 - shelf]),
        };
        Tuning { hz, decibels, gain: shift * (PI * (hz / self.rate).min(0.49)).tan(), mix }
    }
}

impl Effect for StateVariable {
    fn prepare(&mut self, rate: u32, channels: Channels) {
        self.rate = clamp_rate(rate) as f32;
        self.channels = channels;
        self.tuning = Tuning::default();
        self.states = [[0.0; 2]; 2];
        self.hz.prepare(rate);
        self.decibels.prepare(rate);
    }

    fn process(&mut self, block: &mut [f32]) {
        for frame in block.chunks_exact_mut(self.channels.count()) {
            let hz = self.hz.next();
            let decibels = self.decibels.next();
            if hz != self.tuning.hz || decibels != self.tuning.decibels {
                self.tuning = self.tune(hz, decibels);
            }
            let Tuning { gain, mix, .. } = self.tuning;
            let scale = 1.0 / (1.0 + gain * (gain + 1.0 / self.q));
            for (sample, [band_state, low_state]) in frame.iter_mut().zip(&mut self.states) {
                let band = (*band_state + gain * (*sample - *low_state)) * scale;
                let low = *low_state + gain * band;
                *band_state = flush_to_zero(2.0 * band - *band_state);
                *low_state = flush_to_zero(2.0 * low - *low_state);
                *sample = mix[0] * *sample + mix[1] * band + mix[2] * low;
            }
        }
    }

    /// Until its slower pole has decayed by 60 dB.
    fn tail_seconds(&self) -> f32 {
        let lowest_pole_hz = self.hz.target() / from_decibels(self.decibels.target().abs() / 4.0);
        1.1 * (2.0 * self.q).max(1.0 / self.q) / lowest_pole_hz
    }
}
