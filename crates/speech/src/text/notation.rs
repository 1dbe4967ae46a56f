//! How a language writes numbers, signs and abbreviations, and the words for them.

use super::letters;

/// The signs that every language has a word for, in the order of [`Notation::signs`].
const SIGNS: [char; 5] = ['&', '+', '=', '×', '@'];

/// Its symbols with spaces between, its word for one, and its word for several.
pub(super) type Unit = (&'static str, &'static str, &'static str);

/// Words for the start of a text, and what is left of that text.
pub(super) type Reading<'a> = Option<(String, &'a str)>;

pub(super) struct Notation {
    /// The words for a number of up to twelve digits, as in counting.
    pub cardinal: fn(u64) -> String,
    /// The same in the form that agrees with its noun.
    pub count: fn(number: u64, before: &str, noun: &str) -> String,
    /// The ordinal, if the text after a number makes it one.
    pub ordinal: for<'a> fn(number: u64, before: &str, after: &'a str) -> Reading<'a>,
    /// A fraction with a denominator from 2 to 8.
    pub fraction: fn(numerator: u64, denominator: u64) -> String,
    pub time_of_day: fn(hours: u64, minutes: u64) -> String,
    /// The words before and after a time that show it to be a time of day.
    pub clock_cues: [&'static str; 2],
    /// What may stand between thousands, besides a space.
    pub group_marks: &'static [char],
    pub links: Links,
    /// The words for `& + = × @`.
    pub signs: [&'static str; 5],
    /// A symbol of one letter must match in case. The others are listed in lower case.
    pub units: &'static [Unit],
    /// Thousands and millions, as in `10k`.
    pub scales: &'static [Unit],
    /// Words such as "level", after which a number is a name and counts nothing.
    pub headings: &'static str,
    /// Words that can follow a number and are not its noun.
    pub not_nouns: &'static str,
    /// A last dot may be left out. One that ends in `#` counts only before a number, and one that
    /// ends in `^` only before a capital.
    pub abbreviations: &'static [(&'static str, &'static str)],
}

/// The words for what stands in and between numbers.
pub(super) struct Links {
    pub minus: &'static str,
    pub point: &'static str,
    pub comma: &'static str,
    /// The 0 of `1:05`.
    pub zero: &'static str,
    pub and: &'static str,
    /// `x2`
    pub times: &'static str,
    /// `3-2`
    pub score: &'static str,
    /// `5-10 coins`
    pub range: &'static str,
    /// `45/100`
    pub out_of: &'static str,
}

impl Notation {
    /// The words for a sign that stands alone, or none.
    pub(super) fn sign(&self, sign: char) -> &'static str {
        match SIGNS.iter().position(|known| *known == sign) {
            Some(index) => self.signs[index],
            None if sign.is_alphabetic() || sign.is_whitespace() => "",
            None => self.unit(sign.encode_utf8(&mut [0; 4])).2,
        }
    }

    /// The unit with this symbol. One that the language lacks has no words.
    pub(super) fn unit(&self, symbol: &str) -> Unit {
        find_unit(self.units, symbol).map_or(("", "", ""), |(unit, _)| unit)
    }

    /// The words for the abbreviation that a text starts with, and what is left of the text.
    pub(super) fn abbreviation<'a>(&self, text: &'a str) -> Option<(&'static str, &'a str)> {
        if !text.starts_with(|c| letters::is_letter(c) || c == '#') {
            return None;
        }
        self.abbreviations.iter().find_map(|(short, full)| {
            let (short, condition) =
                short.split_at(short.strip_suffix(['#', '^']).unwrap_or(short).len());
            let rest = letters::strip_word(text, short).or_else(|| {
                // Without their dots, "no." and "M." are a word and a letter.
                letters::strip_word(text, short.strip_suffix('.').filter(|_| short.len() > 3)?)
            })?;
            let is_met = match condition {
                "#" => rest.trim_start().starts_with(|c: char| c.is_ascii_digit()),
                "^" => rest.trim_start().starts_with(char::is_uppercase),
                _ => true,
            };
            is_met.then_some((*full, rest))
        })
    }
}

/// The unit with the longest symbol that a text starts with, and what is left of the text.
pub(super) fn find_unit<'a>(units: &[Unit], text: &'a str) -> Option<(Unit, &'a str)> {
    let strip = |symbol: &str| match symbol.len() {
        1 => text.strip_prefix(symbol).and(letters::strip_word(text, &symbol.to_lowercase())),
        _ => letters::strip_word(text, symbol),
    };
    let symbols = units.iter().flat_map(|unit| unit.0.split(' ').map(|symbol| (*unit, symbol)));
    let found = symbols.filter_map(|(unit, symbol)| Some((unit, strip(symbol)?)));
    found.min_by_key(|(_, rest)| rest.len())
}
