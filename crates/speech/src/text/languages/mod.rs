//! What the reader knows of each language.

mod english;
mod french;
mod german;
mod italian;
mod spanish;

use std::sync::OnceLock;

use super::letters;
use super::notation::Notation;
use super::reader::Place;
use super::rules::{Rules, StressRule};
use crate::phrase::Symbol;

/// A language whose text can be read.
///
/// ```
/// use coinop_speech::{Language, Phrase};
///
/// let language = Language::from_tag("de-CH").unwrap_or_default();
/// assert_eq!(Phrase::from_text("3", language), Phrase::from_text("drei", Language::German));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// American English.
    #[default]
    English,
    /// German.
    German,
    /// French.
    French,
    /// Spanish, as it is spoken in Spain.
    Spanish,
    /// Italian.
    Italian,
}

pub(super) struct LanguageData {
    pub tag: &'static str,
    /// In the notation of [`super::rules`].
    pub rules: &'static str,
    pub stress: StressRule,
    /// Articles, prepositions and the like, with the phonemes of their weak forms. The part after
    /// a `|` is the form before a vowel.
    pub function_words: &'static [(&'static str, &'static str)],
    /// The phonemes of the letters' names, parted by commas.
    pub alphabet: &'static str,
    pub notation: &'static Notation,
    /// The phonemes of a word that is not spelled out.
    pub pronounce: fn(Place) -> Vec<Symbol>,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] =
        &[Self::English, Self::German, Self::French, Self::Spanish, Self::Italian];

    /// The language of a tag such as `de`, `de-CH` or `DE_ch`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(code))
    }

    /// Its tag of two letters.
    pub fn tag(self) -> &'static str {
        self.data().tag
    }

    pub(super) fn data(self) -> &'static LanguageData {
        match self {
            Self::English => &english::DATA,
            Self::German => &german::DATA,
            Self::French => &french::DATA,
            Self::Spanish => &spanish::DATA,
            Self::Italian => &italian::DATA,
        }
    }

    /// A word's phonemes by the spelling rules alone.
    fn sound_out(self, word: &str) -> Vec<Symbol> {
        static PARSED: [OnceLock<Rules>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let rules = PARSED[self as usize].get_or_init(|| Rules::parse(self.data().rules));
        rules.pronounce(word, self.data().stress)
    }
}

/// The word at `index` of a list with spaces between.
fn nth(words: &'static str, index: u64) -> &'static str {
    words.split_whitespace().nth(index as usize).unwrap_or_default()
}

/// `head`, and then the words for `rest` unless that is zero.
fn with_rest(head: &str, rest: u64, cardinal: fn(u64) -> String) -> String {
    if rest == 0 { head.to_owned() } else { format!("{head} {}", cardinal(rest)) }
}

/// A number of 100 or more, by the largest of `scales` that fits: its size, the words for one of
/// it, and the word that follows a count of several.
fn by_scale(number: u64, scales: &[(u64, &str, &str)], cardinal: fn(u64) -> String) -> String {
    let (size, one, several) =
        scales.iter().rfind(|(size, ..)| *size <= number).unwrap_or(&scales[0]);
    let head = match number / size {
        1 => (*one).to_owned(),
        count => format!("{} {several}", cardinal(count)),
    };
    with_rest(&head, number % size, cardinal)
}

/// `words` with the first of these endings that it has replaced by its partner.
fn with_ending(words: &str, endings: &[(&str, &str)]) -> String {
    let replaced = |(old, new): &(&str, &str)| Some(words.strip_suffix(old)?.to_owned() + new);
    endings.iter().find_map(replaced).unwrap_or_else(|| words.to_owned())
}

/// What follows a number's suffix, if the text starts with one of a list with spaces between.
fn strip_suffix_of_number<'a>(text: &'a str, suffixes: &str) -> Option<&'a str> {
    suffixes.split(' ').find_map(|suffix| letters::strip_word(text, suffix))
}
