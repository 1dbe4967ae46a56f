//! Gives each word of a text its phonemes, which can depend on the words around it.

use super::languages::{Language, LanguageData};
use super::letters;
use super::tokens::{self, Token};
use crate::Phrase;
use crate::phrase::{Stress, Symbol};

/// `look_up` is asked first about each word, and is told the word before it in the clause.
pub(super) fn read(
    text: &str,
    language: Language,
    look_up: impl Fn(&str, Option<&str>) -> Option<Vec<Symbol>>,
) -> Phrase {
    let data = language.data();
    let tokens = tokens::split(text, data);
    let word_at = |index: usize| match tokens.get(index)? {
        Token::Word { text, .. } => Some(text.as_str()),
        Token::Mark(_) => None,
    };
    let mut phrase = Phrase::default();
    // Backwards, since a function word is shaped by the first sound of the next.
    let mut reversed: Vec<Symbol> = Vec::new();
    for (index, token) in tokens.iter().enumerate().rev() {
        let symbols = match token {
            Token::Mark(mark) => vec![Symbol::Mark(*mark)],
            Token::Word { text, in_capitals } => {
                let next = reversed.last().copied();
                reversed.push(Symbol::WordEnd);
                let previous = index.checked_sub(1).and_then(word_at);
                let is_letter = *in_capitals && text.len() == 1 && previous.is_some();
                if !is_letter && let Some(symbols) = function_word(text, next, data) {
                    symbols
                } else if text.len() > 1
                    && let Some(symbols) = look_up(text, previous)
                {
                    symbols
                } else {
                    sound_out(text, *in_capitals, language)
                }
            }
        };
        reversed.extend(symbols.into_iter().rev());
    }
    phrase.extend(reversed.into_iter().rev());
    phrase.finished()
}

/// The weak form of a function word before `next`. At the end of a clause it has none.
fn function_word(word: &str, next: Option<Symbol>, data: &LanguageData) -> Option<Vec<Symbol>> {
    let Some(Symbol::Phoneme(next, _)) = next else { return None };
    let (_, forms) = data.function_words.iter().find(|(small, _)| *small == word)?;
    let (usual, before_vowel) = forms.split_once('|').unwrap_or((forms, forms));
    Some(Symbol::list(if next.is_vowel() { before_vowel } else { usual }))
}

fn sound_out(word: &str, in_capitals: bool, language: Language) -> Vec<Symbol> {
    let is_spelled =
        word.len() == 1 || (in_capitals && word.len() <= 3) || !word.contains(letters::is_vowel);
    if !is_spelled {
        return language.rules().pronounce(word, language.data().stress);
    }
    let names = word.chars().filter_map(letters::plain).filter_map(|letter| {
        language.data().alphabet.split(',').nth(letter as usize - 'a' as usize)
    });
    let mut symbols: Vec<_> =
        names.flat_map(|name| Symbol::list(name).into_iter().chain([Symbol::WordEnd])).collect();
    symbols.pop();
    // Only the last letter of an abbreviation has the main stress.
    let last = symbols.iter().rposition(|symbol| *symbol == Symbol::WordEnd).unwrap_or(0);
    for symbol in &mut symbols[..last] {
        if let Symbol::Phoneme(_, stress @ Stress::Primary) = symbol {
            *stress = Stress::Secondary;
        }
    }
    symbols
}
