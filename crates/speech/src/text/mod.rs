//! Text to phonemes: tokens, then words, then the dictionary or the language's rules.

#[cfg(feature = "dictionary")]
mod dictionary;
#[cfg(feature = "dictionary")]
mod homographs;
mod languages;
mod letters;
mod reader;
mod rules;
mod tokens;

pub use languages::Language;

use crate::Phrase;

impl Phrase {
    /// Reads text by the spelling rules of a language, which need no data.
    ///
    /// Numbers and common signs are read out, and abbreviations are spelled. What has no sound,
    /// such as an emoji or another alphabet, is left out. English spelling often defeats the
    /// rules: prefer `Phrase::from_english`, behind the feature `dictionary`, where there is room.
    pub fn from_text(text: &str, language: Language) -> Self {
        reader::read(text, language, |_, _| None).with_caption(text)
    }

    /// Reads English text with the CMU Pronouncing Dictionary, and what that lacks as
    /// [`Phrase::from_text`] does. A program that calls this grows by about 840 kB.
    #[cfg(feature = "dictionary")]
    pub fn from_english(text: &str) -> Self {
        reader::read(text, Language::English, |word, previous| {
            homographs::choose(word, previous).or_else(|| dictionary::pronounce(word))
        })
        .with_caption(text)
    }
}
