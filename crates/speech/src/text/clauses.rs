//! Splits text into clauses of words, with numbers, signs and abbreviations written out.

use super::notation::Notation;
use super::numerals::Numeral;
use super::{is_among, letters, roman};
use crate::phrase::Mark;

/// The words up to a pause.
#[derive(Default)]
pub(super) struct Clause {
    pub words: Vec<Word>,
    pub mark: Option<Mark>,
}

pub(super) struct Word {
    /// In lower case.
    pub text: String,
    pub kind: Kind,
    /// Whether a hyphen joins it to the next word.
    pub is_hyphenated: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Plain,
    /// It stands out from its text by its capitals, as an abbreviation does.
    Capitals,
    /// It is one of the words for a numeral.
    Number,
}

struct Splitter<'a> {
    notation: &'static Notation,
    text: &'a str,
    rest: &'a str,
    is_all_capitals: bool,
    /// Whether the last word began with a capital.
    follows_capital: bool,
    clauses: Vec<Clause>,
    open: Clause,
}

pub(super) fn split(text: &str, notation: &'static Notation) -> Vec<Clause> {
    let mut splitter = Splitter {
        notation,
        text,
        rest: text,
        is_all_capitals: !text.contains(char::is_lowercase),
        follows_capital: false,
        clauses: Vec::new(),
        open: Clause::default(),
    };
    while let Some(first) = splitter.rest.chars().next() {
        if let Some((words, rest)) = splitter.numeral() {
            splitter.say(&words, Kind::Number);
            splitter.rest = rest;
        } else if let Some((words, rest)) = notation.abbreviation(splitter.rest) {
            splitter.say(words, Kind::Plain);
            splitter.follows_capital = first.is_uppercase();
            splitter.rest = rest;
        } else if letters::is_letter(first) {
            splitter.word();
        } else {
            splitter.sign(first);
        }
    }
    splitter.clauses.push(splitter.open);
    splitter.clauses
}

impl<'a> Splitter<'a> {
    /// The text that has been read.
    fn past(&self) -> &'a str {
        &self.text[..self.text.len() - self.rest.len()]
    }

    /// The last word of this clause, or an empty one.
    fn last_word(&self) -> &str {
        self.open.words.last().map_or("", |word| &word.text)
    }

    fn numeral(&self) -> Option<(String, &'a str)> {
        let numeral =
            Numeral { notation: self.notation, past: self.past(), before: self.last_word() };
        numeral.read(self.rest)
    }

    fn word(&mut self) {
        let (word, rest) = letters::split_word(self.rest);
        self.rest = rest;
        if let Some(number) = self.roman_numeral(word) {
            self.say(&(self.notation.cardinal)(number), Kind::Number);
        } else {
            let is_shouted = self.is_all_capitals || (word.len() > 1 && rest.starts_with('!'));
            let stands_out = !is_shouted && !word.contains(char::is_lowercase);
            self.open.words.push(Word {
                text: letters::normalize(word),
                kind: if stands_out { Kind::Capitals } else { Kind::Plain },
                is_hyphenated: rest.starts_with(['-', '‑']),
            });
        }
        self.follows_capital = word.starts_with(char::is_uppercase);
    }

    /// Its value, unless the word is more likely a letter, or the I of "the level I like".
    fn roman_numeral(&self, word: &str) -> Option<u64> {
        let number = roman::value(word)?;
        let follows_heading = is_among(self.last_word(), self.notation.headings);
        let is_numeral = match word {
            "I" => follows_heading && (self.follows_capital || self.next_word().is_empty()),
            "V" | "X" => follows_heading,
            "L" | "C" => false,
            // "Henry VIII", but not "Size XL".
            _ => follows_heading || (!word.contains(['L', 'C']) && !self.is_all_capitals),
        };
        is_numeral.then_some(number)
    }

    fn next_word(&self) -> &'a str {
        letters::split_word(self.rest.trim_start()).0
    }

    fn sign(&mut self, sign: char) {
        let touches_before = self.past().ends_with(char::is_alphanumeric);
        self.rest = &self.rest[sign.len_utf8()..];
        let touches_after = self.rest.starts_with(char::is_alphanumeric);
        match sign {
            '.' | ':' if touches_before && touches_after => {}
            '-' if touches_before || touches_after => {}
            '.' | '…' => self.mark(Mark::FullStop),
            '!' => self.mark(Mark::Exclamation),
            '?' => self.mark(Mark::Question),
            ',' | ';' | ':' | '(' | ')' | '-' | '–' | '—' | '·' => self.mark(Mark::Comma),
            _ => self.say(self.notation.sign(sign), Kind::Plain),
        }
    }

    /// A run of marks is one pause, and a sentence's end outranks a comma.
    fn mark(&mut self, mark: Mark) {
        if !self.open.words.is_empty() {
            self.open.mark = Some(mark);
            self.clauses.push(std::mem::take(&mut self.open));
        } else if let Some(Clause { mark: last @ Some(Mark::Comma), .. }) = self.clauses.last_mut()
        {
            *last = Some(mark);
        }
    }

    fn say(&mut self, words: &str, kind: Kind) {
        let word = |text: &str| Word { text: text.to_owned(), kind, is_hyphenated: false };
        self.open.words.extend(words.split_whitespace().map(word));
    }
}
