use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::knob::SmoothedKnob;
use super::{flush_to_zero, within};
use crate::sound::clamp_rate;
use crate::{Channels, DEFAULT_RATE, Effect, Knob};

const LOWEST_HZ: f32 = 10.0;

/// Muffles a sound: frequencies above the cut-off fall by 12 dB per octave.
///
/// It is a state-variable filter, which stays stable however fast its cut-off moves.
///
/// ```
/// use coinop_sound::{LowPass, Sound};
///
/// let whine = Sound::mono([0.5, -0.5].repeat(1_000), 44_100);
/// let muffled = whine.through(LowPass::new(500.0));
/// assert!(muffled.samples()[1_000].abs() < 0.001);
/// ```
#[derive(Clone, Debug)]
pub struct LowPass {
    hz: SmoothedKnob,
    q: f32,
    rate: f32,
    channels: Channels,
    /// The cut-off that `gain` was computed for.
    tuned_hz: f32,
    /// The gain of the integrators.
    gain: f32,
    /// The band-pass and the low-pass integrator of each channel.
    states: [[f32; 2]; 2],
}

impl LowPass {
    /// A filter that is 3 dB down at `hz`, which is held between 10 Hz and 49 % of the rate.
    pub fn new(hz: impl Into<Knob>) -> Self {
        Self {
            hz: SmoothedKnob::new(hz, LOWEST_HZ, 1e6),
            q: FRAC_1_SQRT_2,
            rate: DEFAULT_RATE as f32,
            channels: Channels::Mono,
            tuned_hz: 0.0,
            gain: 0.0,
            states: [[0.0; 2]; 2],
        }
    }

    /// The gain at the cut-off, from 0.1 to 20. Above the default of 0.707 the filter rings.
    #[must_use]
    pub fn resonance(self, q: f32) -> Self {
        Self { q: within(q, 0.1, 20.0), ..self }
    }
}

impl Effect for LowPass {
    fn prepare(&mut self, rate: u32, channels: Channels) {
        self.rate = clamp_rate(rate) as f32;
        self.channels = channels;
        self.tuned_hz = 0.0;
        self.states = [[0.0; 2]; 2];
        self.hz.prepare(rate);
    }

    fn process(&mut self, block: &mut [f32]) {
        for frame in block.chunks_exact_mut(self.channels.count()) {
            let hz = self.hz.next();
            if hz != self.tuned_hz {
                self.tuned_hz = hz;
                self.gain = (PI * (hz / self.rate).min(0.49)).tan();
            }
            let gain = self.gain;
            let scale = 1.0 / (1.0 + gain * (gain + 1.0 / self.q));
            for (sample, [band_state, low_state]) in frame.iter_mut().zip(&mut self.states) {
                let band = (*band_state + gain * (*sample - *low_state)) * scale;
                *sample = *low_state + gain * band;
                *band_state = flush_to_zero(2.0 * band - *band_state);
                *low_state = flush_to_zero(2.0 * *sample - *low_state);
            }
        }
    }

    /// Until its slower pole has decayed by 60 dB.
    fn tail_seconds(&self) -> f32 {
        1.1 * (2.0 * self.q).max(1.0 / self.q) / self.hz.target()
    }
}
