//! Numbers with a sign between them: scores, ranges, fractions and progress.

use super::amount::{Amount, split_digits, starts_with_digit};
use super::{Numeral, skip_space};
use crate::text::notation::{Reading, find_unit};

#[rustfmt::skip]
const FRACTION_SIGNS: &[(char, u64, u64)] = &[
    ('½', 1, 2), ('⅓', 1, 3), ('⅔', 2, 3), ('¼', 1, 4), ('¾', 3, 4), ('⅕', 1, 5), ('⅛', 1, 8),
];

impl Numeral<'_> {
    /// Three or more numbers, as in a date, are read one by one.
    pub(super) fn series(self, text: &str) -> Reading<'_> {
        let mut numbers = Vec::new();
        let mut next = text;
        loop {
            let (digits, rest) = split_digits(next);
            numbers.push(Amount::take(digits, |_| false)?.0.words(self.notation));
            match rest.strip_prefix(['-', '/']).filter(|after| starts_with_digit(after)) {
                Some(after) => next = after,
                None => return (numbers.len() > 2).then(|| (numbers.join(" "), rest)),
            }
        }
    }

    /// A fraction, alone or after a whole number.
    pub(super) fn fraction(self, text: &str) -> Reading<'_> {
        let (digits, after) = split_digits(text);
        let (whole, (numerator, denominator, rest)) = match common_fraction(text) {
            Some(fraction) => (None, fraction),
            None => (Some(digits.parse::<u32>().ok()?), common_fraction(skip_space(after))?),
        };
        // "Lap 2/3" and "Keys: 1/4" show progress.
        let is_labelled = self.follows_heading() || self.past.trim_end().ends_with(':');
        if is_labelled && text[..text.len() - rest.len()].contains('/') {
            return None;
        }
        let mut words = (self.notation.fraction)(numerator, denominator);
        if let Some(whole) = whole {
            let whole = (self.notation.cardinal)(whole.into());
            words = format!("{whole} {} {words}", self.notation.links.and);
        }
        Some(match find_unit(self.notation.units, skip_space(rest)) {
            Some(((_, one, several), rest)) => {
                (format!("{words} {}", if whole.is_some() { several } else { one }), rest)
            }
            None => (words, rest),
        })
    }

    /// The first of two numbers, and the word that links them.
    pub(super) fn pair(self, text: &str) -> Reading<'_> {
        let links = &self.notation.links;
        let (first, rest) = self.amount(text)?;
        let sign = skip_space(rest).chars().next()?;
        let after_sign = &skip_space(rest)[sign.len_utf8()..];
        let next = skip_space(after_sign);
        let (second, after) = self.amount(next).filter(|_| starts_with_digit(next))?;
        // "5 -3" and "Level 2: 500" are no pairs.
        if rest.starts_with(sign) != (next.len() == after_sign.len()) {
            return None;
        }
        let counts = self.noun(after).is_some() || skip_space(after).starts_with('%');
        let link = match sign {
            '/' => links.out_of,
            '-' | '–' if skip_space(after).starts_with('=') => links.minus,
            '-' | '–' if self.follows_heading() => "",
            '-' | '–' if counts && first.whole() < second.whole() => links.range,
            '-' | '–' | ':' => links.score,
            _ => return None,
        };
        Some((format!("{} {link}", first.words(self.notation)), next))
    }
}

/// Halves, thirds, quarters and eighths. Others, such as `3/5`, are as true when read "out of".
fn common_fraction(text: &str) -> Option<(u64, u64, &str)> {
    let signed = FRACTION_SIGNS.iter().find_map(|(sign, numerator, denominator)| {
        Some((*numerator, *denominator, text.strip_prefix(*sign)?))
    });
    signed.or_else(|| {
        let (numerator, rest) = split_digits(text);
        let (denominator, rest) = split_digits(rest.strip_prefix(['/', '⁄'])?);
        let (numerator, denominator) = (numerator.parse().ok()?, denominator.parse().ok()?);
        let is_common = matches!((numerator, denominator), (1, 2..=4) | (2, 3) | (3, 4))
            || matches!((numerator, denominator), (1 | 3 | 5 | 7, 8));
        is_common.then_some((numerator, denominator, rest))
    })
}
