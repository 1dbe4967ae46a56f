//! Splits text into words and marks, with numbers and signs written out.

use super::languages::LanguageData;
use super::letters;
use crate::phrase::Mark;

/// A longer run of letters is cut into words of this length, which keeps the rules' work linear.
const MAX_LETTERS: usize = 64;
/// The signs that every language has a word for, in the order of [`LanguageData::signs`].
const SIGNS: [char; 11] = ['-', '.', ',', '%', '&', '+', '=', '×', '@', '€', '$'];

#[derive(Debug, PartialEq)]
pub(super) enum Token {
    /// `in_capitals` says that it stands out from its text by them, as an abbreviation does.
    Word {
        text: String,
        in_capitals: bool,
    },
    Mark(Mark),
}

struct Tokenizer<'a> {
    data: &'a LanguageData,
    rest: &'a str,
    is_all_capitals: bool,
    tokens: Vec<Token>,
}

pub(super) fn split(text: &str, data: &LanguageData) -> Vec<Token> {
    let is_all_capitals = !text.contains(char::is_lowercase);
    let mut tokenizer = Tokenizer { data, rest: text, is_all_capitals, tokens: Vec::new() };
    while let Some(first) = tokenizer.rest.chars().next() {
        if first.is_ascii_digit() {
            tokenizer.number();
        } else if is_letter(first) {
            tokenizer.word();
        } else {
            let before = text[..text.len() - tokenizer.rest.len()].chars().next_back();
            tokenizer.rest = &tokenizer.rest[first.len_utf8()..];
            tokenizer.sign(before, first);
        }
    }
    tokenizer.tokens
}

fn is_letter(c: char) -> bool {
    c.to_lowercase().next().and_then(letters::plain).is_some()
}

impl<'a> Tokenizer<'a> {
    fn word(&mut self) {
        let ends_before = |at: usize, c: char| match c {
            '\'' | '’' => !self.rest[at + c.len_utf8()..].starts_with(is_letter),
            _ => !is_letter(c) && !letters::is_accent(c),
        };
        let mut chars = self.rest.char_indices().enumerate();
        let end = chars.find(|&(count, (at, c))| count == MAX_LETTERS || ends_before(at, c));
        let (word, rest) = self.rest.split_at(end.map_or(self.rest.len(), |(_, (at, _))| at));
        self.rest = rest;

        let text = letters::normalize(word);
        let mut short_forms = self.data.abbreviations.iter();
        if let Some((_, full)) = short_forms.find(|(short, _)| *short == text) {
            self.rest = self.rest.strip_prefix('.').unwrap_or(self.rest);
            self.say(full);
        } else {
            let in_capitals = !self.is_all_capitals && !word.contains(char::is_lowercase);
            self.tokens.push(Token::Word { text, in_capitals });
        }
    }

    fn number(&mut self) {
        let mut digits = self.digits().to_owned();
        while let Some(group) = self.rest.strip_prefix(self.data.group_marks)
            && group.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3
        {
            self.rest = group;
            digits += self.digits();
        }
        let is_amount = digits.len() <= 12 && (digits == "0" || !digits.starts_with('0'));
        match digits.parse() {
            Ok(amount) if is_amount => match (self.data.ordinal)(amount, self.rest) {
                Some((words, rest)) => {
                    self.rest = rest;
                    self.say(&words);
                }
                None => self.say(&(self.data.cardinal)(amount)),
            },
            _ => self.say_each(&digits),
        }
        while let Some(mark @ ('.' | ',')) = self.rest.chars().next()
            && self.rest[1..].starts_with(|c: char| c.is_ascii_digit())
        {
            self.rest = &self.rest[1..];
            self.say_sign(mark);
            let decimals = self.digits();
            self.say_each(decimals);
        }
    }

    fn digits(&mut self) -> &'a str {
        let count = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(count);
        self.rest = rest;
        digits
    }

    fn sign(&mut self, before: Option<char>, sign: char) {
        let after = self.rest.chars().next();
        let [touches_before, touches_after] =
            [before, after].map(|side| side.is_some_and(char::is_alphanumeric));
        let leads_number = !touches_before && after.is_some_and(|c| c.is_ascii_digit());
        match sign {
            '-' | '−' if leads_number => self.say_sign('-'),
            '€' | '$' if leads_number => {
                self.number();
                self.say_sign(sign);
            }
            '.' | ':' if touches_before && touches_after => {}
            '-' if touches_before || touches_after => {}
            '.' | '…' => self.mark(Mark::FullStop),
            '!' => self.mark(Mark::Exclamation),
            '?' => self.mark(Mark::Question),
            ',' | ';' | ':' | '(' | ')' | '-' | '–' | '—' | '·' => self.mark(Mark::Comma),
            _ => self.say_sign(sign),
        }
    }

    /// A run of marks is one pause, and a sentence's end outranks a comma.
    fn mark(&mut self, mark: Mark) {
        match self.tokens.last_mut() {
            Some(Token::Word { .. }) => self.tokens.push(Token::Mark(mark)),
            Some(Token::Mark(last @ Mark::Comma)) => *last = mark,
            _ => {}
        }
    }

    fn say_sign(&mut self, sign: char) {
        if let Some(index) = SIGNS.iter().position(|known| *known == sign) {
            self.say(self.data.signs[index]);
        }
    }

    fn say_each(&mut self, digits: &str) {
        for digit in digits.bytes() {
            self.say(&(self.data.cardinal)(u64::from(digit - b'0')));
        }
    }

    fn say(&mut self, words: &str) {
        let word = |text: &str| Token::Word { text: text.to_owned(), in_capitals: false };
        self.tokens.extend(words.split_whitespace().map(word));
    }
}
