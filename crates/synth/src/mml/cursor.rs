use std::ops::RangeInclusive;

use crate::Error;

/// Walks a tune's text, past all that means nothing.
pub(super) struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// The offset of the next character that means something.
    pub(super) fn offset(&mut self) -> usize {
        let means_nothing = |c: char| c.is_whitespace() || matches!(c, '|' | '\u{feff}');
        loop {
            let start = self.at;
            let rest = self.text[start..].trim_start_matches(means_nothing);
            self.at = self.text.len() - rest.len();
            let starts_line = start == 0 || self.text[start..self.at].contains(['\n', '\r']);
            if rest.starts_with("//") || (starts_line && rest.starts_with('#')) {
                self.at += rest.find(['\n', '\r']).unwrap_or(rest.len());
            } else if let Some(end) = rest.strip_prefix("/*").and_then(|rest| rest.find("*/")) {
                self.at += end + 4;
            } else {
                return self.at;
            }
        }
    }

    /// The next character, in lower case.
    pub(super) fn peek(&mut self) -> Option<char> {
        let at = self.offset();
        self.text[at..].chars().next().map(|c| c.to_ascii_lowercase())
    }

    pub(super) fn next(&mut self) -> Option<char> {
        let next = self.peek()?;
        self.at += next.len_utf8();
        Some(next)
    }

    /// Takes `word` if it comes next, in either case.
    pub(super) fn eat(&mut self, word: &str) -> bool {
        let at = self.offset();
        let next = self.text.get(at..at + word.len());
        let found = next.is_some_and(|next| next.eq_ignore_ascii_case(word));
        if found {
            self.at += word.len();
        }
        found
    }

    /// Takes a number if one comes next.
    pub(super) fn optional_number(
        &mut self,
        what: &str,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, Error> {
        let at = self.offset();
        let rest = &self.text[at..];
        let digits = &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()];
        self.at += digits.len();
        match digits.parse() {
            _ if digits.is_empty() => Ok(None),
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(error(self.text, at, format!("{}, found {digits:.12}", wanted(what, &range)))),
        }
    }

    pub(super) fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> Result<u32, Error> {
        self.optional_number(what, range.clone())?.ok_or_else(|| self.found(&wanted(what, &range)))
    }

    /// An error at the next character.
    pub(super) fn found(&mut self, expected: &str) -> Error {
        let at = self.offset();
        let found = match self.text[at..].chars().next() {
            _ if self.text[at..].starts_with("/*") => "a comment with no `*/`".into(),
            Some(c) => format!("`{}`", c.escape_debug()),
            None => "the end".into(),
        };
        error(self.text, at, format!("{expected}, found {found}"))
    }
}

fn wanted(what: &str, range: &RangeInclusive<u32>) -> String {
    format!("expected {what} from {} to {}", range.start(), range.end())
}

/// An error at a byte of `text`.
pub(super) fn error(text: &str, offset: usize, problem: impl Into<String>) -> Error {
    let before = text[..offset].trim_start_matches('\u{feff}');
    let line = before.rsplit('\n').next().unwrap_or_default();
    Error::Tune {
        line: before.matches('\n').count() + 1,
        column: line.chars().count() + 1,
        problem: problem.into(),
    }
}
