//! The lines of text that a replay starts with.

use crate::context::{Context, Outcome};
use crate::game::Design;
use crate::store::{Platform, Time};
use coinop_storage::Storage;
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

pub(super) const SIGNATURE: &str = "coinop-replay";
/// The format that is written.
pub(super) const FORMAT: u32 = 2;

/// More than an hour of a mouse that reports a thousand times a second, in format 1.
const MAX_LINES: usize = 5_000_000;
/// Only the lines that hold a file are longer.
const MAX_WORDS_BYTES: usize = 4096;

/// All that decides how a program starts.
pub(crate) struct Start {
    pub platform: Platform,
    pub language: Option<String>,
    pub demo: bool,
}

impl Start {
    /// What holds where a replay's head says nothing. Its storage is its own, and in memory.
    pub(super) fn of_replay() -> Self {
        Self { platform: Platform::new(Storage::in_memory()), language: None, demo: false }
    }

    /// Reads a line that both formats have, and says whether it is one.
    pub(super) fn read_line(
        &mut self,
        key: &str,
        rest: &str,
        game: &Design,
    ) -> Result<bool, String> {
        match key {
            "game" if rest.to_lowercase() == one_line(&game.name).trim().to_lowercase() => {}
            "game" => return Err(format!("this is a replay of {rest:?}, not of {:?}", game.name)),
            "seed" => self.platform.seed = value(rest)?,
            "demo" => self.demo = value(rest)?,
            "time" => self.platform.time = time(rest)?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// What the head says of how the replay ends.
#[derive(Clone, Default)]
pub(crate) struct Ending {
    pub score: Option<Claim>,
    pub panic: Option<String>,
}

impl Ending {
    pub(crate) fn panic(message: &str) -> Self {
        Self { score: None, panic: Some(message.into()) }
    }

    pub(super) fn lines(&self) -> String {
        let mut lines = String::new();
        if let Some(Claim { value, table }) = &self.score {
            lines += &format!("score {value} {}\n", one_line(table));
        }
        if let Some(message) = &self.panic {
            let shown = &message[..message.floor_char_boundary(MAX_WORDS_BYTES / 2)];
            lines += &format!("panic {}\n", one_line(shown));
        }
        lines
    }
}

/// A score, and the name of its table. That is empty in a game that has none.
#[derive(Clone, PartialEq)]
pub(crate) struct Claim {
    value: i64,
    table: String,
}

impl Claim {
    pub(crate) fn of(outcome: &Outcome, cx: &Context) -> Option<Self> {
        let index = cx.scores.index(outcome.table.as_deref());
        let table = index.map_or("", |index| cx.scores.tables[index].0.name());
        Some(Self { value: outcome.score?, table: one_line(table).trim().to_lowercase() })
    }

    pub(super) fn read(text: &str) -> Result<Self, String> {
        let (number, table) = first_word(text);
        Ok(Self { value: value(&number)?, table: table.to_lowercase() })
    }
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.table.as_str() {
            "" => write!(f, "{}", self.value),
            table => write!(f, "{} in table {table}", self.value),
        }
    }
}

/// The lines of a file, however an editor has ended them, without blank ones and comments.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a [u8],
    number: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes), number: 0 }
    }

    pub(super) fn next(&mut self) -> Result<Option<&'a str>, String> {
        while let Some(line) = self.next_raw()? {
            let line = str::from_utf8(line).map_err(|_| "it is not UTF-8 text")?.trim();
            if !line.is_empty() && !line.starts_with('#') {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Refuses a file of too many lines before any of them is parsed.
    pub(super) fn check_count(&mut self) -> Result<(), String> {
        let mut ahead = self.clone();
        while ahead.next_raw().inspect_err(|_| self.number = ahead.number)?.is_some() {}
        Ok(())
    }

    /// The number of the last line that was read, from 1.
    pub(super) fn number(&self) -> usize {
        self.number.max(1)
    }

    /// What follows that line.
    pub(super) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    fn next_raw(&mut self) -> Result<Option<&'a [u8]>, String> {
        if self.rest.is_empty() {
            return Ok(None);
        }
        self.number += 1;
        if self.number > MAX_LINES {
            return Err(format!("a replay has at most {MAX_LINES} lines"));
        }
        let end = memchr::memchr2(b'\n', b'\r', self.rest).unwrap_or(self.rest.len());
        let (line, after) = self.rest.split_at(end);
        self.rest = after.strip_prefix(b"\r\n").or(after.get(1..)).unwrap_or_default();
        Ok(Some(line))
    }
}

/// Refuses a line of words that is too long to be one, and so to be shown in a message.
pub(super) fn check_length(line: &str) -> Result<(), String> {
    if line.len() > MAX_WORDS_BYTES {
        return Err(format!("the line has over {MAX_WORDS_BYTES} bytes"));
    }
    Ok(())
}

/// The first word in lower case, and the rest as it is.
pub(super) fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim())
}

pub(super) fn value<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    check_length(text)?;
    text.to_lowercase().parse().map_err(|error| format!("{text:?}: {error}"))
}

pub(super) fn time(text: &str) -> Result<Time, String> {
    let (seconds, offset) = first_word(text);
    Ok(Time { unix_seconds: value(&seconds)?, utc_offset_seconds: value(offset)? })
}

pub(super) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
