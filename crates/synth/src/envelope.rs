use crate::number::within;

const MAX_SECONDS: f32 = 60.0;

/// How a level moves over a note. It rises in a line to 1, falls to the sustain level and stays
/// there, and falls to 0 once the note is let go. The falls are steep at first, as a string's are.
///
/// Times are cut to a minute.
///
/// ```
/// use coinop_synth::{Envelope, Tone, Wave};
///
/// // Attack for 0.2 s, decay for 0.1 s to a level of 0.6, and release for 0.3 s.
/// let swell = Envelope::new(0.2, 0.1, 0.6, 0.3);
/// let sound = Tone::new(Wave::Saw, 220.0, 1.0).envelope(swell).sound();
/// assert!(sound.samples()[100].abs() < 0.01);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Envelope {
    pub(crate) attack_seconds: f32,
    decay_seconds: f32,
    sustain: f32,
    pub(crate) release_seconds: f32,
}

impl Envelope {
    /// Full level for as long as the note is held.
    pub const FLAT: Self = Self::new(0.0, 0.0, 1.0, 0.0);

    /// Attack, decay, sustain (0 to 1) and release.
    pub const fn new(
        attack_seconds: f32,
        decay_seconds: f32,
        sustain: f32,
        release_seconds: f32,
    ) -> Self {
        Self {
            attack_seconds: within(attack_seconds, 0.0, MAX_SECONDS),
            decay_seconds: within(decay_seconds, 0.0, MAX_SECONDS),
            sustain: within(sustain, 0.0, 1.0),
            release_seconds: within(release_seconds, 0.0, MAX_SECONDS),
        }
    }

    /// Starts at full level and dies away over `seconds`.
    pub const fn pluck(seconds: f32) -> Self {
        Self::new(0.0, seconds, 0.0, 0.0)
    }

    /// The level `seconds` into a note that is still held.
    #[inline]
    pub(crate) fn held(&self, seconds: f32) -> f32 {
        if seconds < self.attack_seconds {
            return seconds / self.attack_seconds;
        }
        let left = share_left(self.decay_seconds, seconds - self.attack_seconds);
        self.sustain + (1.0 - self.sustain) * left * left * left
    }

    /// The level `seconds` into a note that is let go at `released`.
    #[inline]
    pub(crate) fn level(&self, seconds: f32, released: f32) -> f32 {
        if seconds <= released {
            return self.held(seconds);
        }
        let left = share_left(self.release_seconds, seconds - released);
        self.held(seconds) * left * left
    }

    /// When the level has reached 0 for good.
    pub(crate) fn end_seconds(&self, released: f32) -> f32 {
        let decayed = self.attack_seconds + self.decay_seconds;
        (released + self.release_seconds).min(if self.sustain == 0.0 { decayed } else { f32::MAX })
    }
}

impl Default for Envelope {
    fn default() -> Self {
        Self::FLAT
    }
}

/// The share of `span` that is left after `seconds`.
#[inline]
pub(crate) fn share_left(span: f32, seconds: f32) -> f32 {
    if seconds < span { 1.0 - seconds / span } else { 0.0 }
}
