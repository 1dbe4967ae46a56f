//! Numbers as games write them, in words: amounts, money, times, scores, fractions and ordinals.

mod amount;
mod pairs;
mod time;

use amount::{Amount, FIXED_SPACES, starts_with_digit};

use super::notation::{Notation, Reading, Unit, find_unit};
use super::{is_among, letters};

const CURRENCIES: [char; 4] = ['$', '€', '£', '¥'];
const TIMES: [char; 3] = ['x', 'X', '×'];

/// A place in a text where a number may start.
#[derive(Clone, Copy)]
pub(super) struct Numeral<'a> {
    pub notation: &'static Notation,
    /// All the text before it.
    pub past: &'a str,
    /// The word before it in its clause, or an empty one.
    pub before: &'a str,
}

impl Numeral<'_> {
    pub(super) fn read(self, text: &str) -> Reading<'_> {
        let links = &self.notation.links;
        let stands_apart = !self.past.ends_with(|c: char| c.is_alphanumeric() || c == '.');
        if let Some(after) = text.strip_prefix(['-', '−', '–']) {
            let (words, rest) = self.unsigned(after, stands_apart).filter(|_| stands_apart)?;
            Some((format!("{} {words}", links.minus), rest))
        } else if let Some(after) = text.strip_prefix(TIMES) {
            let (amount, rest) = self.amount(skip_space(after)).filter(|_| {
                // "Press X 3 times" has the letter.
                starts_with_digit(after) || !text.starts_with('X') && after.starts_with(' ')
            })?;
            Some((format!("{} {}", links.times, amount.words(self.notation)), rest))
        } else {
            self.unsigned(text, stands_apart)
        }
    }

    fn unsigned(self, text: &str, stands_apart: bool) -> Reading<'_> {
        if starts_with_digit(text) {
            self.series(text)
                .or_else(|| self.time(text))
                .or_else(|| self.fraction(text))
                .or_else(|| self.pair(text))
                .or_else(|| self.ordinal(text))
                .or_else(|| self.quantity(text))
        } else if text.starts_with(CURRENCIES) {
            self.price(text)
        } else if text.starts_with('.') && stands_apart {
            self.quantity(text)
        } else {
            self.fraction(text)
        }
    }

    /// Whether the number is a name, as in "Level 1".
    fn follows_heading(self) -> bool {
        is_among(self.before, self.notation.headings)
    }

    fn amount(self, text: &str) -> Option<(Amount<'_>, &str)> {
        Amount::take(text, |mark| match mark {
            // "Level 3 100 points" has two numbers.
            ' ' => !self.follows_heading(),
            _ => FIXED_SPACES.contains(&mark) || self.notation.group_marks.contains(&mark),
        })
    }

    fn ordinal(self, text: &str) -> Reading<'_> {
        let (amount, rest) = self.amount(text)?;
        (self.notation.ordinal)(amount.integer()?, self.before, rest)
    }

    /// An amount with its unit, or in the form that its noun asks for.
    fn quantity(self, text: &str) -> Reading<'_> {
        let notation = self.notation;
        let (amount, rest) = self.amount(text)?;
        let next = skip_space(rest);
        let found = find_unit(notation.units, next).or_else(|| find_unit(notation.scales, rest));
        if let Some((unit, after)) = found {
            return Some((self.measure(&amount, unit), skip_dot_of_abbreviation(after)));
        }
        let words = amount.words(notation);
        if let Some(after) = next.strip_prefix(TIMES) {
            if starts_with_digit(skip_space(after)) {
                return Some((format!("{words} {}", notation.sign('×')), after));
            }
            if next.len() == rest.len() && !after.starts_with(letters::is_letter) {
                return Some((format!("{words} {}", notation.links.times), after));
            }
        }
        Some(match (amount.integer(), self.noun(rest)) {
            (Some(number), Some(noun)) => ((notation.count)(number, self.before, &noun), rest),
            _ => (words, rest),
        })
    }

    /// The word after a number, if the number may be counting it.
    fn noun(self, after: &str) -> Option<String> {
        let noun = letters::normalize(letters::split_word(skip_space(after)).0);
        let is_noun = noun.len() > 1 && !is_among(&noun, self.notation.not_nouns);
        (is_noun && !self.follows_heading()).then_some(noun)
    }

    /// An amount after the sign of its currency.
    fn price(self, text: &str) -> Reading<'_> {
        let (sign, after) = text.split_at(text.chars().next()?.len_utf8());
        let currency = self.notation.unit(sign);
        let (amount, rest) = self.amount(skip_space(after))?;
        Some(match find_unit(self.notation.scales, skip_space(rest)) {
            Some((scale, rest)) => {
                (format!("{} {}", self.measure(&amount, scale), currency.2), rest)
            }
            None => (self.measure(&amount, currency), rest),
        })
    }

    fn measure(self, amount: &Amount, unit: Unit) -> String {
        if let Some(number) = amount.integer() {
            return self.count(number, unit);
        }
        let cents = |number| self.count(number, self.notation.unit("¢"));
        match (unit.0.chars().next(), amount.whole(), amount.hundredths()) {
            (Some('$' | '€' | '£'), Some(whole), Some(0)) => self.count(whole, unit),
            (Some('$' | '€'), Some(0), Some(part)) => cents(part),
            (Some('$' | '€'), Some(whole), Some(part)) => {
                format!("{} {} {}", self.count(whole, unit), self.notation.links.and, cents(part))
            }
            (Some('£'), Some(whole), Some(part)) => {
                format!("{} {}", self.count(whole, unit), (self.notation.cardinal)(part))
            }
            _ => format!("{} {}", amount.words(self.notation), unit.2),
        }
    }

    fn count(self, number: u64, (_, one, several): Unit) -> String {
        let noun = one.split(' ').next().unwrap_or(one);
        let count = (self.notation.count)(number, self.before, noun);
        format!("{count} {}", if number == 1 { one } else { several })
    }
}

fn skip_space(text: &str) -> &str {
    text.strip_prefix(|c| c == ' ' || FIXED_SPACES.contains(&c)).unwrap_or(text)
}

/// The dot of "5 min. left" ends no sentence.
fn skip_dot_of_abbreviation(text: &str) -> &str {
    text.strip_prefix(". ").filter(|rest| rest.starts_with(char::is_lowercase)).unwrap_or(text)
}
