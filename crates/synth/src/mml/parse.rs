//! From text to commands. Repeats are counted here but not written out, so a tune that is too
//! long is refused before it costs anything.

use super::Dialect;
use super::cursor::{Cursor, error};
use crate::programs::DRUMS;
use crate::{Error, Tune};

const MAX_VOICES: usize = 64;
const MAX_NESTING: usize = 32;
const LENGTHS: std::ops::RangeInclusive<u32> = 1..=9_999;

#[derive(Clone, Copy)]
pub(super) struct Length {
    /// `None` is the length that `l` set.
    pub(super) beats: Option<f64>,
    /// What the dots multiply it by.
    pub(super) dotted: f64,
}

#[derive(Clone, Copy)]
pub(super) enum Command {
    /// Semitones above the octave's `c`.
    Note(i32, Length),
    /// A MIDI key.
    Key(i32, Length),
    Rest(Length),
    /// Joins the next note to the last.
    Tie,
    /// Makes the last note or rest longer.
    Extend(Length),
    /// A `^` with no length: a tie if the same note follows, and else one more default length.
    TieOrExtend,
    Beats(f64),
    Octave(i32),
    Shift(i32),
    Tempo(u32),
    Volume(u32),
    Gate(u32),
    Program(u8),
    Open,
    Close(u32),
}

/// A voice's commands, each with its offset in the text.
pub(super) type Commands = Vec<(usize, Command)>;

pub(super) fn voices(text: &str, dialect: Dialect) -> Result<Vec<Commands>, Error> {
    let mut cursor = Cursor::new(text);
    let mut voices = Vec::new();
    let mut voice = Commands::new();
    // For each open repeat, its offset and how many commands came before it.
    let mut open: Vec<(usize, usize)> = Vec::new();
    let mut count = 0usize;
    let mut wrapped = cursor.eat("mml@");
    loop {
        let at = cursor.offset();
        if dialect == Dialect::Basic && [";", "mb", "mf"].iter().any(|word| cursor.eat(word)) {
            continue;
        }
        if matches!(cursor.peek(), None | Some(',' | ';')) {
            if let Some(&(at, _)) = open.last() {
                return Err(error(text, at, "expected a `]` to close this `[`"));
            }
            voices.push(std::mem::take(&mut voice));
            match cursor.next() {
                Some(',') => {}
                // Each further wrapper brings more voices.
                Some(_) if cursor.eat("mml@") => wrapped = true,
                _ if cursor.peek().is_none() => return Ok(voices),
                _ if wrapped => return Err(cursor.found("expected nothing after the `;`")),
                _ => {
                    let problem = "expected `,` between voices or `//` before a comment, found \
                                   `;` (only the basic dialect ignores it)";
                    return Err(error(text, at, problem));
                }
            }
            if voices.len() == MAX_VOICES {
                return Err(error(text, at, format!("expected at most {MAX_VOICES} voices")));
            }
            continue;
        }
        let command = command(&mut cursor, dialect)?;
        count += 1;
        match command {
            Command::Open if open.len() == MAX_NESTING => {
                return Err(error(
                    text,
                    at,
                    format!("expected repeats at most {MAX_NESTING} deep"),
                ));
            }
            Command::Open => open.push((at, count)),
            Command::Close(times) => {
                let unopened = || error(text, at, "expected a `[` before this `]`");
                let (_, before) = open.pop().ok_or_else(unopened)?;
                count = (count - before).saturating_mul(times as usize).saturating_add(before);
            }
            _ => {}
        }
        if count > Tune::MAX_NOTES {
            let most = Tune::MAX_NOTES;
            let problem = format!("expected at most {most} notes and commands, repeats included");
            return Err(error(text, at, problem));
        }
        voice.push((at, command));
    }
}

fn command(cursor: &mut Cursor, dialect: Dialect) -> Result<Command, Error> {
    let basic = dialect == Dialect::Basic;
    let letter = match cursor.peek() {
        Some(c) if "abcdefgrpnlotvq@<>&^[]".contains(c) || (basic && c == 'm') => c,
        _ => return Err(cursor.found("expected a note (`a` to `g`), a rest or a command")),
    };
    cursor.next();
    Ok(match letter {
        'a'..='g' => {
            let natural = [9, 11, 0, 2, 4, 5, 7][letter as usize - 'a' as usize];
            Command::Note(natural + accidentals(cursor), length(cursor, dialect)?)
        }
        'p' if basic => {
            let part = cursor.optional_number("a length", 0..=*LENGTHS.end())?;
            let beats = part.map(|part| if part == 0 { 0.0 } else { 4.0 / f64::from(part) });
            Command::Rest(Length { beats, dotted: dots(cursor, dialect) })
        }
        'r' | 'p' => Command::Rest(length(cursor, dialect)?),
        'n' => {
            let (highest, lowest_key) = if basic { (84, 35) } else { (119, 12) };
            let number = cursor.number("a note number", 0..=highest)? as i32;
            let length = Length { beats: None, dotted: dots(cursor, dialect) };
            if basic && number == 0 {
                Command::Rest(length)
            } else {
                Command::Key(number + lowest_key, length)
            }
        }
        '&' | '^' => match cursor.peek() {
            Some('0'..='9' | '.') => Command::Extend(length(cursor, dialect)?),
            _ if letter == '&' => Command::Tie,
            _ => Command::TieOrExtend,
        },
        'l' => Command::Beats(
            4.0 / f64::from(cursor.number("a length", LENGTHS)?) * dots(cursor, dialect),
        ),
        'o' if basic => Command::Octave(cursor.number("an octave", 0..=6)? as i32 + 2),
        'o' => Command::Octave(cursor.number("an octave", 0..=9)? as i32),
        '>' => Command::Shift(1),
        '<' => Command::Shift(-1),
        't' => Command::Tempo(cursor.number("a tempo", 1..=9_999)?),
        'v' => Command::Volume(cursor.number("a volume", 0..=15)?),
        'q' => Command::Gate(cursor.number("a gate", 1..=8)?),
        '@' => Command::Program(cursor.number("an instrument", 0..=DRUMS.into())? as u8),
        '[' => Command::Open,
        ']' => {
            let counts = 1..=Tune::MAX_NOTES as u32;
            Command::Close(cursor.optional_number("a count of repeats", counts)?.unwrap_or(2))
        }
        _ if cursor.eat("n") => Command::Gate(7),
        _ if cursor.eat("l") => Command::Gate(8),
        _ if cursor.eat("s") => Command::Gate(6),
        _ => return Err(cursor.found("expected `n`, `l`, `s`, `b` or `f` after `m`")),
    })
}

fn accidentals(cursor: &mut Cursor) -> i32 {
    let mut semitones = 0;
    loop {
        semitones += match cursor.peek() {
            Some('+' | '#' | '♯') => 1,
            Some('-' | '♭') => -1,
            _ => return semitones,
        };
        cursor.next();
    }
}

fn length(cursor: &mut Cursor, dialect: Dialect) -> Result<Length, Error> {
    let beats = cursor.optional_number("a length", LENGTHS)?.map(|part| 4.0 / f64::from(part));
    Ok(Length { beats, dotted: dots(cursor, dialect) })
}

/// Each dot adds half of what the last one added, or in BASIC half of the whole length so far.
fn dots(cursor: &mut Cursor, dialect: Dialect) -> f64 {
    let mut count = 0;
    while cursor.eat(".") {
        count += 1;
    }
    match dialect {
        Dialect::Standard => 2.0 - 0.5f64.powi(count),
        // With so many, any note is too long for a tune, and yet the factor stays finite.
        Dialect::Basic => 1.5f64.powi(count.min(100)),
    }
}
