use std::sync::Arc;

use coinop_sound::Sound;

use crate::Phoneme;

/// A spoken phrase: its sound, and when each phoneme is heard. It is cheap to clone.
///
/// ```
/// use coinop_speech::{Phoneme, Phrase, Voice};
///
/// let speech = Voice::MAN.say(&Phrase::parse("m aa1")?, 0.8)?;
/// let vowel = speech.timings()[1];
/// assert_eq!(vowel.phoneme, Phoneme::Aa);
/// assert_eq!(speech.openness_at(vowel.start_seconds), 1.0);
/// # Ok::<(), coinop_speech::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Speech {
    sound: Sound,
    timings: Arc<[Timing]>,
}

/// When a phoneme is heard, from the start of the sound.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timing {
    /// The phoneme, as the phrase has it.
    pub phoneme: Phoneme,
    /// When it starts.
    pub start_seconds: f32,
    /// When it ends.
    pub end_seconds: f32,
}

impl Speech {
    /// The longest that a phrase may take: half an hour, or about eight pages.
    pub const MAX_SECONDS: f32 = 1800.0;

    pub(crate) fn new(sound: Sound, timings: Vec<Timing>) -> Self {
        Self { sound, timings: timings.into() }
    }

    /// The sound: mono, at a rate that depends on the voice.
    pub fn sound(&self) -> &Sound {
        &self.sound
    }

    /// The sound alone.
    pub fn into_sound(self) -> Sound {
        self.sound
    }

    /// One timing for each phoneme of the phrase, in order. The gaps are pauses.
    pub fn timings(&self) -> &[Timing] {
        &self.timings
    }

    /// The phoneme heard at this time, or `None` in a pause and outside the phrase.
    pub fn phoneme_at(&self, seconds: f32) -> Option<Phoneme> {
        let next = self.timings.partition_point(|timing| timing.end_seconds <= seconds);
        let timing = self.timings.get(next).filter(|timing| timing.start_seconds <= seconds)?;
        Some(timing.phoneme)
    }

    /// How far to draw the mouth open at this time, from 0 to 1.
    pub fn openness_at(&self, seconds: f32) -> f32 {
        self.phoneme_at(seconds).map_or(0.0, Phoneme::openness)
    }
}
