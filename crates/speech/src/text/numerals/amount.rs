//! A number as it is written, with its groups of thousands and its decimals.

use crate::text::notation::Notation;

/// The spaces that keep a number on one line.
pub(super) const FIXED_SPACES: [char; 3] = ['\u{a0}', '\u{2009}', '\u{202f}'];

pub(super) struct Amount<'a> {
    /// Empty in `.5`.
    digits: String,
    /// With its marks, of which a version such as `1.2.3` has several.
    decimals: &'a str,
}

/// The digits that a text starts with, and what follows them.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

pub(super) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

impl<'a> Amount<'a> {
    /// The amount that a text starts with, and what follows it.
    pub(super) fn take(
        text: &'a str,
        is_group_mark: impl Fn(char) -> bool,
    ) -> Option<(Self, &'a str)> {
        let (first, mut rest) = split_digits(text);
        let mut digits = first.to_owned();
        let can_group = (1..=3).contains(&first.len()) && !first.starts_with('0');
        while can_group
            && let Some((group, after)) = rest.strip_prefix(&is_group_mark).map(split_digits)
            && group.len() == 3
        {
            digits += group;
            rest = after;
        }
        let tail = rest;
        while let Some(after) = rest.strip_prefix(['.', ',']).filter(|it| starts_with_digit(it)) {
            rest = split_digits(after).1;
        }
        let decimals = &tail[..tail.len() - rest.len()];
        (rest.len() < text.len()).then_some((Self { digits, decimals }, rest))
    }

    /// The part before the decimals, unless it is a code such as `007` or too long for words.
    pub(super) fn whole(&self) -> Option<u64> {
        let is_code = self.digits.len() > 1 && self.digits.starts_with('0');
        self.digits.parse().ok().filter(|_| !is_code && self.digits.len() <= 12)
    }

    pub(super) fn integer(&self) -> Option<u64> {
        self.whole().filter(|_| self.decimals.is_empty())
    }

    /// Its decimals, if there are two.
    pub(super) fn hundredths(&self) -> Option<u64> {
        self.decimals.get(1..).filter(|digits| digits.len() == 2)?.parse().ok()
    }

    pub(super) fn words(&self, notation: &Notation) -> String {
        let whole = match self.whole() {
            Some(whole) => (notation.cardinal)(whole),
            None => digit_by_digit(&self.digits, notation),
        };
        format!("{whole} {}", digit_by_digit(self.decimals, notation))
    }
}

pub(super) fn digit_by_digit(digits: &str, notation: &Notation) -> String {
    let words = digits.chars().map(|c| match c.to_digit(10) {
        Some(digit) => (notation.cardinal)(digit.into()),
        None if c == '.' => notation.links.point.to_owned(),
        None => notation.links.comma.to_owned(),
    });
    Vec::from_iter(words).join(" ")
}
