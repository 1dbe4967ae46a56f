//! Text to phonemes: clauses of words with numbers written out, then the sound of each word.

mod clauses;
#[cfg(feature = "dictionary")]
mod dictionary;
mod languages;
mod letters;
mod lexicon;
mod notation;
mod numerals;
mod reader;
mod roman;
mod rules;

pub use languages::Language;

use crate::Phrase;

impl Phrase {
    /// Reads text by the spelling rules of a language, which need no dictionary.
    ///
    /// Numbers, money, times, units, common signs and abbreviations are read out. What has no
    /// sound, such as an emoji or another alphabet, is left out. English spelling often defeats the
    /// rules: prefer `Phrase::from_english`, behind the feature `dictionary`, where there is room.
    pub fn from_text(text: &str, language: Language) -> Self {
        reader::read(text, language, |_| None).with_caption(text)
    }

    /// Reads English text with the CMU Pronouncing Dictionary, and what that lacks as
    /// [`Phrase::from_text`] does. A program that calls this grows by about 840 kB.
    #[cfg(feature = "dictionary")]
    pub fn from_english(text: &str) -> Self {
        reader::read(text, Language::English, dictionary::pronounce).with_caption(text)
    }
}

/// Whether a word is in a list with spaces between.
fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// Whether a word ends in one of a list with spaces between.
fn ends_in(word: &str, endings: &str) -> bool {
    endings.split_whitespace().any(|ending| word.ends_with(ending))
}
