//! Times of day, and what a timer shows.

use super::amount::{digit_by_digit, split_digits, starts_with_digit};
use super::{Numeral, skip_space};
use crate::text::notation::Reading;
use crate::text::{is_among, letters};

/// How the halves of the day are written, and their letters.
const HALVES: [(&str, &str); 4] =
    [("a.m.", "ay m"), ("am", "ay m"), ("p.m.", "p m"), ("pm", "p m")];

impl Numeral<'_> {
    pub(super) fn time(self, text: &str) -> Reading<'_> {
        let (digits, rest) = split_digits(text);
        let first: u64 = digits.parse().ok().filter(|_| digits.len() <= 3)?;
        let Some((second, rest)) = sixtieths(rest) else {
            return self.in_half_of_day(first, 0, rest);
        };
        let counted = |number, symbol| self.count(number, self.notation.unit(symbol));
        if let Some((third, rest)) = sixtieths(rest) {
            let parts = [counted(first, "h"), counted(second, "min"), counted(third, "s")];
            return Some((parts.join(" "), rest));
        }
        if let Some(after) = rest.strip_prefix(['.', ',']).filter(|it| starts_with_digit(it)) {
            let (decimals, rest) = rest.split_at(1 + split_digits(after).0.len());
            let decimals = digit_by_digit(decimals, self.notation);
            return Some((format!("{} {decimals}", self.as_shown(first, second)), rest));
        }
        let words = match (first, second) {
            (0, _) => counted(second, "s"),
            (_, 0) => counted(first, "min"),
            _ => self.as_shown(first, second),
        };
        self.in_half_of_day(first, second, rest)
            .or_else(|| self.time_of_day(first, second, rest))
            .or(Some((words, rest)))
    }

    /// The two numbers alone, which suit a timer as well as a clock.
    fn as_shown(self, first: u64, second: u64) -> String {
        let cardinal = self.notation.cardinal;
        let zero = if second < 10 { self.notation.links.zero } else { "" };
        format!("{} {zero} {}", cardinal(first), cardinal(second))
    }

    fn time_of_day(self, hours: u64, minutes: u64, after: &str) -> Reading<'_> {
        let [cues_before, cues_after] = self.notation.clock_cues;
        let strip = |cue| letters::strip_word(skip_space(after), cue);
        let cued_after = cues_after.split_whitespace().find_map(strip);
        let rest = cued_after.or(is_among(self.before, cues_before).then_some(after))?;
        (hours <= 24).then(|| ((self.notation.time_of_day)(hours, minutes), rest))
    }

    fn in_half_of_day(self, hours: u64, minutes: u64, after: &str) -> Reading<'_> {
        let (half, rest) = HALVES.iter().find_map(|(written, said)| {
            // In German, "am" is a word.
            let is_word = is_among(written, self.notation.not_nouns);
            Some((said, letters::strip_word(skip_space(after), written).filter(|_| !is_word)?))
        })?;
        let time = match minutes {
            0 => (self.notation.cardinal)(hours),
            _ => self.as_shown(hours, minutes),
        };
        (hours <= 12).then(|| (format!("{time} {half}"), rest))
    }
}

/// The minutes or seconds after a colon.
fn sixtieths(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = split_digits(text.strip_prefix(':')?);
    let number = digits.parse().ok().filter(|number| digits.len() == 2 && *number < 60)?;
    Some((number, rest))
}
