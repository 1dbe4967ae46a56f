use super::knob::SmoothedKnob;
use super::{Delay, within};
use crate::sound::clamp_rate;
use crate::{Channels, Effect, Knob};

/// Adds repeats of the signal, each quieter than the last.
///
/// An impulse comes out as itself, then as `wet` after one delay, `wet × feedback` after two, and
/// so on.
///
/// ```
/// use coinop_sound::{Echo, Sound};
///
/// let click = Sound::mono([1.0], 1_000);
/// let echoed = click.through(Echo::new(0.1).wet(0.5).feedback(0.25));
/// assert_eq!(echoed.samples()[100], 0.5);
/// assert_eq!(echoed.samples()[200], 0.125);
/// ```
#[derive(Clone, Debug)]
pub struct Echo {
    seconds: f32,
    feedback: SmoothedKnob,
    wet: SmoothedKnob,
    lines: Vec<Delay>,
}

impl Echo {
    /// Repeats every `seconds` (10 at most), each time at half the level.
    pub fn new(seconds: f32) -> Self {
        Self {
            seconds: within(seconds, 0.0, 10.0),
            feedback: SmoothedKnob::new(0.5, 0.0, 0.99),
            wet: SmoothedKnob::new(0.5, 0.0, 1.0),
            lines: Vec::new(),
        }
    }

    /// The gain from one repeat to the next, from 0 to 0.99.
    #[must_use]
    pub fn feedback(self, gain: impl Into<Knob>) -> Self {
        Self { feedback: SmoothedKnob::new(gain, 0.0, 0.99), ..self }
    }

    /// The gain of the first repeat, from 0 to 1.
    #[must_use]
    pub fn wet(self, gain: impl Into<Knob>) -> Self {
        Self { wet: SmoothedKnob::new(gain, 0.0, 1.0), ..self }
    }
}

impl Effect for Echo {
    fn prepare(&mut self, rate: u32, channels: Channels) {
        let frames = (self.seconds * clamp_rate(rate) as f32).round() as usize;
        self.lines = vec![Delay::new(frames); channels.count()];
        self.feedback.prepare(rate);
        self.wet.prepare(rate);
    }

    fn process(&mut self, block: &mut [f32]) {
        for frame in block.chunks_exact_mut(self.lines.len().max(1)) {
            let feedback = self.feedback.next();
            let wet = self.wet.next();
            for (sample, line) in frame.iter_mut().zip(&mut self.lines) {
                let repeat = line.oldest();
                line.push(*sample + repeat * feedback);
                *sample += repeat * wet;
            }
        }
    }

    /// Until the repeats are 60 dB down.
    fn tail_seconds(&self) -> f32 {
        self.seconds * (1.0 + (-3.0 / self.feedback.target().log10()).ceil())
    }
}
