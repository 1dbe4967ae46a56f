mod compressor;
mod echo;
mod filters;
mod knob;
mod reverb;
mod state_variable;

pub use compressor::Compressor;
pub use echo::Echo;
pub use filters::{BandPass, HighPass, HighShelf, LowPass, LowShelf};
pub use knob::Knob;
pub use reverb::Reverb;

use crate::Channels;

/// Changes a signal in place, block by block.
///
/// ```
/// use coinop_sound::{Channels, Effect, Sound};
///
/// struct Distortion;
///
/// impl Effect for Distortion {
///     fn prepare(&mut self, _rate: u32, _channels: Channels) {}
///
///     fn process(&mut self, block: &mut [f32]) {
///         for sample in block {
///             *sample = (*sample * 4.0).clamp(-0.5, 0.5);
///         }
///     }
/// }
///
/// let sound = Sound::mono([0.1, -0.9], 44_100).through(Distortion);
/// assert_eq!(sound.samples(), [0.4, -0.5]);
/// ```
pub trait Effect: Send {
    /// Sets the effect up for this sample rate and these channels, and clears its state. It is
    /// called before the effect reaches the audio thread, so it may allocate.
    fn prepare(&mut self, rate: u32, channels: Channels);

    /// Changes the next interleaved frames. Runs on the audio thread, so it must not allocate,
    /// free, lock or read a file.
    fn process(&mut self, block: &mut [f32]);

    /// How long the effect can still be heard after its input falls silent.
    fn tail_seconds(&self) -> f32 {
        0.0
    }
}

impl<E: Effect + ?Sized> Effect for Box<E> {
    fn prepare(&mut self, rate: u32, channels: Channels) {
        (**self).prepare(rate, channels);
    }

    fn process(&mut self, block: &mut [f32]) {
        (**self).process(block);
    }

    fn tail_seconds(&self) -> f32 {
        (**self).tail_seconds()
    }
}

/// `value` held within its limits, with NaN as the lower one.
fn within(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

fn from_decibels(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}

/// Turns NaN, huge and tiny values into zero before they enter a feedback loop. A NaN would stay
/// there for good, and subnormal numbers are many times slower to compute with.
fn flush_to_zero(sample: f32) -> f32 {
    if (1e-15..1e15).contains(&sample.abs()) { sample } else { 0.0 }
}

/// Gives back what was put in a fixed number of samples ago.
#[derive(Clone, Debug)]
struct Delay {
    ring: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(samples: usize) -> Self {
        Self { ring: vec![0.0; samples.max(1)], at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.ring[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.ring[self.at] = flush_to_zero(sample);
        self.at = if self.at + 1 == self.ring.len() { 0 } else { self.at + 1 };
    }
}
