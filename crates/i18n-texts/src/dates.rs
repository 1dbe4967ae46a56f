//! How each language writes dates and times, which Fluent does not know.

use chrono::{DateTime, Datelike, NaiveDateTime, Timelike};

use crate::language;

#[derive(Clone, Copy, Debug)]
enum Clock {
    /// With the marks for before and after noon.
    Hours12([&'static str; 2]),
    Hours24,
}

use Clock::{Hours12, Hours24};

const CAPITALS: Clock = Hours12(["AM", "PM"]);
const DOTTED: Clock = Hours12(["a.m.", "p.m."]);

/// In a pattern, `d` and `m` are the day and the month, `D` and `M` are the same in two digits,
/// and `Y` is the year.
#[rustfmt::skip]
const FORMATS: &[(&str, Clock, &[&str])] = &[
    ("m/d/Y",    CAPITALS, &["en"]),
    ("Y-M-D",    DOTTED,   &["en-CA"]),
    ("D/M/Y",    CAPITALS, &["en-AU", "en-IN", "en-NZ"]),
    ("D/M/Y",    Hours24,  &["en-GB", "en-IE", "ca", "el", "fr", "id", "it", "pt", "vi"]),
    ("d/m/Y",    Hours24,  &["es"]),
    ("d/m/Y",    DOTTED,   &["es-419"]),
    ("D.M.Y",    Hours24,  &["cs", "da", "de", "nb", "no", "pl", "ro", "ru", "sk", "tr", "uk"]),
    ("d.m.Y",    Hours24,  &["fi"]),
    ("D-M-Y",    Hours24,  &["nl"]),
    ("Y. M. D.", Hours24,  &["hu"]),
    ("Y/M/D",    Hours24,  &["ja", "zh", "zh-Hant"]),
    ("Y. m. d.", Hours24,  &["ko"]),
];

/// The form for every other language, which no reader mistakes.
const INTERNATIONAL: DateFormat = DateFormat { pattern: "Y-M-D", clock: Hours24 };

/// A language's way to write a moment, which is given as Unix time plus the time zone's offset.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DateFormat {
    pattern: &'static str,
    clock: Clock,
}

impl DateFormat {
    pub(crate) fn of(tag: &str) -> Self {
        language::widening(tag)
            .into_iter()
            .find_map(|tag| FORMATS.iter().find(|(_, _, tags)| tags.contains(&tag)))
            .map_or(INTERNATIONAL, |&(pattern, clock, _)| Self { pattern, clock })
    }

    pub(crate) fn date(&self, local_seconds: i64) -> String {
        let date = moment(local_seconds);
        let field = |letter| match letter {
            'd' => date.day().to_string(),
            'D' => format!("{:02}", date.day()),
            'm' => date.month().to_string(),
            'M' => format!("{:02}", date.month()),
            'Y' => date.year().to_string(),
            mark => mark.to_string(),
        };
        self.pattern.chars().map(field).collect()
    }

    pub(crate) fn time(&self, local_seconds: i64) -> String {
        let time = moment(local_seconds);
        let minute = time.minute();
        match (self.clock, time.hour12()) {
            (Hours12([am, _]), (false, hour)) => format!("{hour}:{minute:02} {am}"),
            (Hours12([_, pm]), (true, hour)) => format!("{hour}:{minute:02} {pm}"),
            (Hours24, _) => format!("{:02}:{minute:02}", time.hour()),
        }
    }
}

/// A moment beyond the calendar's 262,000 years, as an edited file may hold, is its first or last.
fn moment(local_seconds: i64) -> NaiveDateTime {
    match DateTime::from_timestamp(local_seconds, 0) {
        Some(moment) => moment.naive_utc(),
        None if local_seconds < 0 => NaiveDateTime::MIN,
        None => NaiveDateTime::MAX,
    }
}
