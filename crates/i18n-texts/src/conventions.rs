//! How each language writes numbers and dates. Fluent does neither.

use crate::language;

/// A language's marks and patterns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conventions {
    decimal: char,
    group: char,
    /// The fewest whole digits that are grouped: Spanish writes 1250 but 12.500.
    grouped_from: usize,
    /// `d` and `m` are day and month, `D` and `M` the same in two digits, and `Y` is the year.
    date: &'static str,
    twelve_hours: bool,
}

const SPACE: char = '\u{a0}';
const NARROW: char = '\u{202f}';

#[rustfmt::skip]
const TABLE: &[(&[&str], Conventions)] = &[
    //                                              decimal, group, from, date, twelve hours
    (&["en"],                                   row('.', ',',    4, "m/d/Y",    true)),
    (&["en-GB", "en-IE"],                       row('.', ',',    4, "D/M/Y",    false)),
    (&["en-AU", "en-IN", "en-NZ"],              row('.', ',',    4, "D/M/Y",    true)),
    (&["de", "da", "ro", "tr"],                 row(',', '.',    4, "D.M.Y",    false)),
    (&["fr"],                                   row(',', NARROW, 4, "D/M/Y",    false)),
    (&["es"],                                   row(',', '.',    5, "d/m/Y",    false)),
    (&["it"],                                   row(',', '.',    5, "D/M/Y",    false)),
    (&["pt", "ca", "el", "id", "vi"],           row(',', '.',    4, "D/M/Y",    false)),
    (&["nl"],                                   row(',', '.',    4, "D-M-Y",    false)),
    (&["cs", "nb", "no", "ru", "sk", "uk"],     row(',', SPACE,  4, "D.M.Y",    false)),
    (&["pl"],                                   row(',', SPACE,  5, "D.M.Y",    false)),
    (&["fi"],                                   row(',', SPACE,  4, "d.m.Y",    false)),
    (&["sv"],                                   row(',', SPACE,  4, "Y-M-D",    false)),
    (&["hu"],                                   row(',', SPACE,  4, "Y. M. D.", false)),
    (&["ja", "zh"],                             row('.', ',',    4, "Y/M/D",    false)),
    (&["ko"],                                   row('.', ',',    4, "Y. m. d.", false)),
];

/// The international forms, which no reader mistakes.
const OTHERWISE: Conventions = row('.', NARROW, 5, "Y-M-D", false);

const fn row(
    decimal: char,
    group: char,
    grouped_from: usize,
    date: &'static str,
    twelve_hours: bool,
) -> Conventions {
    Conventions { decimal, group, grouped_from, date, twelve_hours }
}

impl Conventions {
    pub(crate) fn of(tag: &str) -> Self {
        language::widening(tag)
            .find_map(|tag| TABLE.iter().find(|(tags, _)| tags.contains(&tag)))
            .map_or(OTHERWISE, |&(_, conventions)| conventions)
    }

    /// Rewrites a number as Rust prints it, such as `-1250.5`.
    pub(crate) fn number(&self, plain: &str, grouped: bool) -> String {
        let unsigned = plain.trim_start_matches('-');
        let whole = unsigned.bytes().take_while(u8::is_ascii_digit).count();
        let is_zero = unsigned.bytes().all(|byte| matches!(byte, b'0' | b'.'));
        let mut written = String::from(if plain == unsigned || is_zero { "" } else { "-" });
        let grouped = grouped && whole >= self.grouped_from;
        for (index, digit) in unsigned.chars().enumerate() {
            if grouped && (1..whole).contains(&index) && (whole - index).is_multiple_of(3) {
                written.push(self.group);
            }
            written.push(if digit == '.' { self.decimal } else { digit });
        }
        written
    }

    pub(crate) fn date(&self, local_seconds: i64) -> String {
        let (year, month, day) = calendar(local_seconds.div_euclid(86_400));
        let field = |letter| match letter {
            'd' => day.to_string(),
            'D' => format!("{day:02}"),
            'm' => month.to_string(),
            'M' => format!("{month:02}"),
            'Y' => year.to_string(),
            mark => mark.to_string(),
        };
        self.date.chars().map(field).collect()
    }

    pub(crate) fn time(&self, local_seconds: i64) -> String {
        let minutes = local_seconds.rem_euclid(86_400) / 60;
        let (hour, minute) = (minutes / 60, minutes % 60);
        if self.twelve_hours {
            format!("{}:{minute:02} {}", (hour + 11) % 12 + 1, if hour < 12 { "AM" } else { "PM" })
        } else {
            format!("{hour:02}:{minute:02}")
        }
    }
}

/// Year, month and day of a day counted from 1 January 1970.
fn calendar(days: i64) -> (i64, i64, i64) {
    // Counted from 1 March 2000, every leap day ends its year, its four years and its 400 years.
    let days = days - 11_017;
    let (mut year, mut day) = (2000 + 400 * days.div_euclid(146_097), days.rem_euclid(146_097));
    for (years, length, most) in [(100, 36_524, 3), (4, 1461, 24), (1, 365, 3)] {
        let spans = (day / length).min(most);
        year += spans * years;
        day -= spans * length;
    }
    let mut month = 3;
    for length in [31, 30, 31, 30, 31, 31, 30, 31, 30, 31, 31] {
        if day < length {
            break;
        }
        day -= length;
        month += 1;
    }
    if month > 12 { (year + 1, month - 12, day + 1) } else { (year, month, day + 1) }
}
