//! Gives each word of a text its phonemes, which can depend on the words around it.

use super::clauses::{self, Kind, Word};
use super::languages::Language;
use super::letters;
use crate::phrase::{Stress, Symbol};
use crate::{Phoneme, Phrase};

type Dictionary = fn(&str) -> Option<Vec<Symbol>>;

/// A word in its clause.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    language: Language,
    pub dictionary: Dictionary,
    pub before: &'a [Word],
    pub word: &'a Word,
    pub after: &'a [Word],
    /// The first sound of the next word.
    pub next_sound: Option<Phoneme>,
}

pub(super) fn read(text: &str, language: Language, dictionary: Dictionary) -> Phrase {
    let mut phrase = Phrase::default();
    phrase.push(Symbol::Accent(language));
    for clause in clauses::split(text, language.data().notation) {
        // Backwards, since a word can be shaped by the first sound of the next.
        let mut reversed: Vec<Symbol> = Vec::new();
        for (index, word) in clause.words.iter().enumerate().rev() {
            let place = Place {
                language,
                dictionary,
                before: &clause.words[..index],
                word,
                after: &clause.words[index + 1..],
                next_sound: reversed.last().and_then(|symbol| symbol.phoneme()),
            };
            reversed.push(Symbol::WordEnd);
            reversed.extend(place.pronounce().into_iter().rev());
        }
        phrase.extend(reversed.into_iter().rev().chain(clause.mark.map(Symbol::Mark)));
    }
    phrase.finished()
}

impl<'a> Place<'a> {
    /// The word before, or an empty one.
    pub(super) fn previous(self) -> &'a str {
        self.before.last().map_or("", |word| &word.text)
    }

    /// The word after, or an empty one.
    pub(super) fn next(self) -> &'a str {
        self.after.first().map_or("", |word| &word.text)
    }

    /// The weak form of a function word in this place. At the end of a clause it has none.
    pub(super) fn weak_form(self, word: &str) -> Option<Vec<Symbol>> {
        let next = self.next_sound?;
        let mut entries = self.language.data().function_words.iter();
        let (_, forms) = entries.find(|(small, _)| *small == word)?;
        let (usual, before_vowel) = forms.split_once('|').unwrap_or((forms, forms));
        Some(Symbol::list(if next.is_vowel() { before_vowel } else { usual }))
    }

    fn pronounce(self) -> Vec<Symbol> {
        let word = self.word.text.as_str();
        let in_capitals = self.word.kind == Kind::Capitals;
        if word.len() == 1 {
            let is_letter = in_capitals && !self.before.is_empty();
            let weak = self.weak_form(word).filter(|_| !is_letter);
            weak.unwrap_or_else(|| self.spelled())
        } else if (in_capitals && word.len() <= 3) || !word.contains(letters::is_vowel) {
            let known = self.weak_form(word).or_else(|| (self.dictionary)(word));
            known.unwrap_or_else(|| self.spelled())
        } else {
            (self.language.data().pronounce)(self)
        }
    }

    fn spelled(self) -> Vec<Symbol> {
        let names = self.word.text.chars().filter_map(letters::plain).filter_map(|letter| {
            self.language.data().alphabet.split(',').nth(letter as usize - 'a' as usize)
        });
        let mut symbols = Vec::new();
        for name in names {
            if !symbols.is_empty() {
                // Only the last letter of an abbreviation has the main stress.
                symbols = with_stress(symbols, Stress::Secondary);
                symbols.push(Symbol::WordEnd);
            }
            symbols.extend(Symbol::list(name));
        }
        symbols
    }
}

/// The same sounds, with another stress in the place of the main one.
pub(super) fn with_stress(mut symbols: Vec<Symbol>, weaker: Stress) -> Vec<Symbol> {
    for symbol in &mut symbols {
        if let Symbol::Phoneme(_, stress @ Stress::Primary) = symbol {
            *stress = weaker;
        }
    }
    symbols
}
