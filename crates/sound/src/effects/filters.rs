use super::state_variable::{Response, StateVariable};
use crate::{Channels, Effect, Knob};

/// Muffles a sound: frequencies above the cut-off fall by 12 dB per octave.
///
/// Like the other filters, it stays stable however fast its cut-off moves.
///
/// ```
/// use coinop_sound::{LowPass, Sound};
///
/// let whine = Sound::mono([0.5, -0.5].repeat(1_000), 44_100);
/// let muffled = whine.through(LowPass::new(500.0));
/// assert!(muffled.samples()[1_000].abs() < 0.001);
/// ```
#[derive(Clone, Debug)]
pub struct LowPass(StateVariable);

impl LowPass {
    /// A filter that is 3 dB down at `hz`, which is held between 10 Hz and 49 % of the rate.
    pub fn new(hz: impl Into<Knob>) -> Self {
        Self(StateVariable::new(Response::LowPass, hz, 0.0))
    }

    /// The gain at the cut-off, from 0.1 to 20. Above the default of 0.707 the filter rings.
    #[must_use]
    pub fn resonance(self, q: f32) -> Self {
        Self(self.0.resonance(q))
    }
}

/// Thins a sound out: frequencies below the cut-off fall by 12 dB per octave.
#[derive(Clone, Debug)]
pub struct HighPass(StateVariable);

impl HighPass {
    /// A filter that is 3 dB down at `hz`.
    pub fn new(hz: impl Into<Knob>) -> Self {
        Self(StateVariable::new(Response::HighPass, hz, 0.0))
    }

    /// The gain at the cut-off, from 0.1 to 20. Above the default of 0.707 the filter rings.
    #[must_use]
    pub fn resonance(self, q: f32) -> Self {
        Self(self.0.resonance(q))
    }
}

/// Keeps one band, as a telephone does: frequencies to either side fall by 6 dB per octave.
#[derive(Clone, Debug)]
pub struct BandPass(StateVariable);

impl BandPass {
    /// A filter that lets `hz` through unchanged.
    pub fn new(hz: impl Into<Knob>) -> Self {
        Self(StateVariable::new(Response::BandPass, hz, 0.0))
    }

    /// The band's centre divided by its width, from 0.1 to 20. The default of 0.707 gives about two
    /// octaves.
    #[must_use]
    pub fn resonance(self, q: f32) -> Self {
        Self(self.0.resonance(q))
    }
}

/// A bass control: raises or lowers all that lies below a frequency.
#[derive(Clone, Debug)]
pub struct LowShelf(StateVariable);

impl LowShelf {
    /// Changes the bass by `decibels`, from −40 to 40. Half of that is reached at `hz`.
    pub fn new(hz: impl Into<Knob>, decibels: impl Into<Knob>) -> Self {
        Self(StateVariable::new(Response::LowShelf, hz, decibels))
    }
}

/// A treble control: raises or lowers all that lies above a frequency.
#[derive(Clone, Debug)]
pub struct HighShelf(StateVariable);

impl HighShelf {
    /// Changes the treble by `decibels`, from −40 to 40. Half of that is reached at `hz`.
    pub fn new(hz: impl Into<Knob>, decibels: impl Into<Knob>) -> Self {
        Self(StateVariable::new(Response::HighShelf, hz, decibels))
    }
}

macro_rules! forward_effect {
    ($($filter:ty),*) => {$(
        impl Effect for $filter {
            fn prepare(&mut self, rate: u32, channels: Channels) {
                self.0.prepare(rate, channels);
            }

            fn process(&mut self, block: &mut [f32]) {
                self.0.process(block);
            }

            fn tail_seconds(&self) -> f32 {
                self.0.tail_seconds()
            }
        }
    )*};
}

forward_effect!(LowPass, HighPass, BandPass, LowShelf, HighShelf);
