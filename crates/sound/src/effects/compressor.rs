use super::knob::SmoothedKnob;
use super::{flush_to_zero, from_decibels, within};
use crate::sound::clamp_rate;
use crate::{Channels, DEFAULT_RATE, Effect, Knob};

const MAX_SECONDS: f32 = 10.0;

/// Turns loud passages down, so that a whisper and an explosion both fit a small speaker.
///
/// It follows the peaks of the louder channel, gives both channels the same gain, and adds no
/// delay. Levels are in decibels, where 0 is full scale.
///
/// ```
/// use coinop_sound::{Compressor, Sound};
///
/// // Full scale is 40 dB over the threshold, and a ratio of 2 leaves 20 dB of that.
/// let loud = Sound::mono(vec![1.0; 44_100], 44_100);
/// let tamed = loud.through(Compressor::new(-40.0, 2.0));
/// assert!((tamed.samples()[44_000] - 0.1).abs() < 1e-4);
/// ```
#[derive(Clone, Debug)]
pub struct Compressor {
    threshold_decibels: SmoothedKnob,
    makeup_decibels: SmoothedKnob,
    ratio: f32,
    knee_decibels: f32,
    attack_seconds: f32,
    release_seconds: f32,
    rate: u32,
    channels: Channels,
    /// The reduction that the latest peaks ask for, in decibels. It rises at once.
    held: f64,
    /// The reduction that is applied, which follows `held`.
    reduction: f64,
}

impl Compressor {
    /// Above `threshold_decibels` (−100 to 20), the input must rise by `ratio` decibels (1 or more)
    /// for the output to rise by one.
    pub fn new(threshold_decibels: impl Into<Knob>, ratio: f32) -> Self {
        Self {
            threshold_decibels: SmoothedKnob::new(threshold_decibels, -100.0, 20.0),
            makeup_decibels: SmoothedKnob::new(0.0, 0.0, 0.0),
            ratio: within(ratio, 1.0, f32::INFINITY),
            knee_decibels: 6.0,
            attack_seconds: 0.005,
            release_seconds: 0.1,
            rate: DEFAULT_RATE,
            channels: Channels::Mono,
            held: 0.0,
            reduction: 0.0,
        }
    }

    /// The time in which the gain goes 63 % of its way down, up to 10 s. The default is 5 ms.
    #[must_use]
    pub fn attack(self, seconds: f32) -> Self {
        Self { attack_seconds: within(seconds, 0.0, MAX_SECONDS), ..self }
    }

    /// The time in which the gain comes 63 % of its way back, up to 10 s. The default is 0.1 s.
    #[must_use]
    pub fn release(self, seconds: f32) -> Self {
        Self { release_seconds: within(seconds, 0.0, MAX_SECONDS), ..self }
    }

    /// The width of the range around the threshold in which the ratio sets in, from 0 to 40. The
    /// default is 6.
    #[must_use]
    pub fn knee(self, decibels: f32) -> Self {
        Self { knee_decibels: within(decibels, 0.0, 40.0), ..self }
    }

    /// Raises the output by 0 to 40 decibels, to make up for what was taken. The default is 0.
    #[must_use]
    pub fn makeup(self, decibels: impl Into<Knob>) -> Self {
        Self { makeup_decibels: SmoothedKnob::new(decibels, 0.0, 40.0), ..self }
    }

    /// By how much a steady level is turned down that lies `over` the threshold.
    fn steady_reduction(&self, over: f32) -> f32 {
        let slope = 1.0 - 1.0 / self.ratio;
        let into_knee = over + self.knee_decibels / 2.0;
        if into_knee <= 0.0 {
            0.0
        } else if into_knee < self.knee_decibels {
            slope * into_knee * into_knee / (2.0 * self.knee_decibels)
        } else {
            slope * over
        }
    }

    /// What is left of a distance after one frame, if 37 % is left after `seconds`.
    fn decay(&self, seconds: f32) -> f64 {
        (-1.0 / (f64::from(seconds.abs()) * f64::from(self.rate))).exp()
    }
}

impl Effect for Compressor {
    fn prepare(&mut self, rate: u32, channels: Channels) {
        self.rate = clamp_rate(rate);
        self.channels = channels;
        self.held = 0.0;
        self.reduction = 0.0;
        self.threshold_decibels.prepare(rate);
        self.makeup_decibels.prepare(rate);
    }

    fn process(&mut self, block: &mut [f32]) {
        let attack = self.decay(self.attack_seconds);
        let release = self.decay(self.release_seconds);
        for frame in block.chunks_exact_mut(self.channels.count()) {
            let peak = frame.iter().map(|sample| flush_to_zero(*sample).abs()).fold(0.0, f32::max);
            let over = 20.0 * peak.log10() - self.threshold_decibels.next();
            let wanted = f64::from(self.steady_reduction(over));
            self.held = approach(self.held, wanted, release).max(wanted);
            self.reduction = approach(self.reduction, self.held, attack);
            let gain = from_decibels(self.makeup_decibels.next() - self.reduction as f32);
            for sample in frame {
                *sample *= gain;
            }
        }
    }
}

/// One frame's step towards `target`. It arrives before the distance can become subnormal.
fn approach(value: f64, target: f64, decay: f64) -> f64 {
    let distance = (value - target) * decay;
    if distance.abs() < 1e-9 { target } else { target + distance }
}
