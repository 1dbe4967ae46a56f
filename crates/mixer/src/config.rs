use coinop_sound::DEFAULT_RATE;

/// The settings of a mixer that cannot change once it is made.
///
/// ```
/// use coinop_mixer::{Config, Mixer};
///
/// let (mixer, _renderer) = Mixer::new(Config::default().rate(48_000).voices(64));
/// assert_eq!(mixer.rate(), 48_000);
/// ```
#[derive(Clone, Debug)]
pub struct Config {
    pub(crate) rate: u32,
    pub(crate) voices: usize,
    pub(crate) seed: u64,
    pub(crate) offline: bool,
}

impl Config {
    /// The sample rate to mix at, from 8,000 to 384,000. The default is 44,100.
    ///
    /// Sounds at this rate need no resampling, so they cost the least. A `Device` converts the
    /// output to the rate of the sound card.
    #[must_use]
    pub fn rate(self, hz: u32) -> Self {
        Self { rate: hz.clamp(8_000, 384_000), ..self }
    }

    /// How many sounds play at once on each bus, from 1 to 16,384. The default is 16.
    #[must_use]
    pub fn voices(self, voices: usize) -> Self {
        Self { voices: voices.clamp(1, 16_384), ..self }
    }

    /// Seeds the variation of pitch.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// For rendering to a file or in a test, where nobody listens as it goes: the renderer decodes
    /// streams itself, so that they never fall behind and every run gives the same samples.
    #[must_use]
    pub fn offline(self, offline: bool) -> Self {
        Self { offline, ..self }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self { rate: DEFAULT_RATE, voices: 16, seed: 0, offline: false }
    }
}
