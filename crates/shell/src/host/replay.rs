//! The text of a recording: a head that says how the game started, then a line for each stimulus.

use super::{Flags, Platform, Time};
use crate::Error;
use crate::geometry::Surface;
use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use coinop_input::{Button, Event};
use coinop_storage::Storage;
use std::collections::VecDeque;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, LineWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

const SIGNATURE: &str = "coinop-replay";
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 256 << 20;
/// More than a week at sixty steps a second.
const MAX_STEP: u64 = 40_000_000;

/// Something that reaches a running game from outside.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stimulus {
    Input(Event),
    Resize(Surface),
    FullScreen(bool),
    KeyLabel(Button, String),
    Time(Time),
    Import(Vec<u8>),
}

impl Display for Stimulus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(event) => event.fmt(f),
            Self::Resize(Surface { size: [width, height], scale }) => {
                write!(f, "resize {width} {height} {scale}")
            }
            Self::FullScreen(on) => write!(f, "full-screen {on}"),
            Self::KeyLabel(key, label) => write!(f, "label {key} {}", one_line(label)),
            Self::Time(time) => {
                write!(f, "clock {} {}", time.unix_seconds, time.utc_offset_seconds)
            }
            Self::Import(bytes) => write!(f, "import {}", BASE64.encode(bytes)),
        }
    }
}

impl FromStr for Stimulus {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (word, rest) = first_word(text);
        Ok(match (word.as_str(), &rest.split_whitespace().take(4).collect::<Vec<_>>()[..]) {
            ("resize", [width, height, scale]) => {
                Self::Resize(Surface::new([value(width)?, value(height)?], value(scale)?))
            }
            ("full-screen", [on]) => Self::FullScreen(value(on)?),
            ("label", [key, ..]) => Self::KeyLabel(value(key)?, first_word(rest).1.to_owned()),
            ("clock", _) => Self::Time(time(rest)?),
            ("import", _) => Self::Import(BASE64.decode(rest).map_err(|error| error.to_string())?),
            _ => Self::Input(text.parse().map_err(|error: coinop_input::Error| error.to_string())?),
        })
    }
}

/// All that decides how a game starts.
pub(super) struct Start {
    pub platform: Platform,
    pub language: Option<String>,
    pub demo: bool,
}

impl Start {
    pub(super) fn new(flags: &Flags, mut platform: Platform) -> Self {
        platform.seed = flags.seed.unwrap_or(platform.seed);
        Self { platform, language: flags.language.clone(), demo: flags.demo }
    }

    fn lines(&self) -> Vec<String> {
        let Platform { storage, languages, seed, time, command_key, can_exit, documents } =
            &self.platform;
        let mut lines = vec![
            format!("seed {seed}"),
            format!("demo {}", self.demo),
            format!("time {} {}", time.unix_seconds, time.utc_offset_seconds),
            format!("command-key {command_key}"),
            format!("can-exit {can_exit}"),
        ];
        lines.extend(languages.iter().map(|tag| format!("desktop-language {tag}")));
        lines.extend(self.language.iter().map(|tag| format!("language {tag}")));
        lines.extend(documents.iter().map(|folder| format!("documents {}", folder.display())));
        lines.extend(storage.snapshot().to_string().lines().map(|file| format!("stored {file}")));
        lines
    }
}

/// Writes each line at once, so that a crash leaves the recording that led to it.
pub(super) struct Recorder {
    path: PathBuf,
    /// The first failure ends the recording, and not the game.
    file: io::Result<LineWriter<File>>,
}

impl Recorder {
    pub(super) fn create(path: &Path, game: &str, start: &Start) -> Result<Self, Error> {
        let file = File::create(path).map_err(|cause| Error::file(path, cause))?;
        let mut recorder = Self { path: path.into(), file: Ok(LineWriter::new(file)) };
        let head = [format!("{SIGNATURE} {VERSION}"), format!("game {game}")];
        head.into_iter().chain(start.lines()).for_each(|line| recorder.line(one_line(&line)));
        Ok(recorder)
    }

    pub(super) fn write(&mut self, step: u64, stimulus: &Stimulus) {
        self.line(format_args!("{step} {stimulus}"));
    }

    pub(super) fn finish(mut self, step: u64) -> Result<(), Error> {
        self.line(format_args!("{step} end"));
        self.file.map(drop).map_err(|cause| Error::file(&self.path, cause))
    }

    fn line(&mut self, line: impl Display) {
        if let Ok(Err(failure)) = self.file.as_mut().map(|file| writeln!(file, "{line}")) {
            self.file = Err(failure);
        }
    }
}

/// Stimuli, each with the number of steps that came before it.
#[derive(Default)]
pub(super) struct Script {
    stimuli: VecDeque<(u64, Stimulus)>,
    /// The number of steps in all.
    pub end: u64,
}

impl Script {
    pub(super) fn next(&mut self, steps: u64) -> Option<Stimulus> {
        Some(self.stimuli.pop_front_if(|(due, _)| *due <= steps)?.1)
    }

    fn add(&mut self, step: u64, text: &str) -> Result<(), String> {
        let earliest = self.stimuli.back().map_or(0, |(step, _)| *step);
        if !(earliest..=MAX_STEP).contains(&step) {
            return Err(format!("step {step} is not between the one before and {MAX_STEP}"));
        }
        self.end = step;
        if !text.eq_ignore_ascii_case("end") {
            self.stimuli.push_back((step, text.parse()?));
            self.end += 1;
        }
        Ok(())
    }
}

pub(super) struct Replay {
    pub start: Start,
    pub script: Script,
}

impl Replay {
    pub(super) fn read(path: &Path, game: &str) -> Result<Self, Error> {
        let text = read_text(path).map_err(|cause| Error::file(path, cause))?;
        let at = |line, cause| Error::Replay { path: path.into(), line, cause };
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let (number, signature) = lines.next().unwrap_or((1, ""));
        check_signature(signature).map_err(|cause| at(number, cause))?;

        let start = Start::new(&Flags::default(), Platform::new(Storage::in_memory()));
        let (mut replay, mut stored) = (Self { start, script: Script::default() }, String::new());
        for (number, line) in lines {
            replay.read_line(line, game, &mut stored).map_err(|cause| at(number, cause))?;
        }
        let snapshot = stored.parse().map_err(|cause| Error::file(path, cause))?;
        replay.start.platform.storage = Storage::from_snapshot(snapshot);
        Ok(replay)
    }

    fn read_line(&mut self, line: &str, game: &str, stored: &mut String) -> Result<(), String> {
        let ((word, rest), platform) = (first_word(line), &mut self.start.platform);
        match word.as_str() {
            "game" if rest.to_lowercase() == one_line(game).trim().to_lowercase() => {}
            "game" => return Err(format!("this is a replay of {rest:?}, not of {game:?}")),
            "seed" => platform.seed = value(rest)?,
            "demo" => self.start.demo = value(rest)?,
            "time" => platform.time = time(rest)?,
            "command-key" => platform.command_key = value(rest)?,
            "can-exit" => platform.can_exit = value(rest)?,
            "desktop-language" => platform.languages.push(rest.into()),
            "language" => self.start.language = Some(rest.into()),
            "documents" => platform.documents = Some(rest.into()),
            "stored" => stored.extend([rest, "\n"]),
            step => {
                let step =
                    step.parse().map_err(|_| format!("{step:?} is neither a step nor a key"))?;
                self.script.add(step, rest)?;
            }
        }
        Ok(())
    }
}

fn read_text(path: &Path) -> io::Result<String> {
    let (file, mut text) = (File::open(path)?, String::new());
    if file.metadata()?.len() > MAX_BYTES {
        return Err(io::Error::other(format!("a replay has at most {} MiB", MAX_BYTES >> 20)));
    }
    file.take(MAX_BYTES).read_to_string(&mut text)?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn check_signature(line: &str) -> Result<(), String> {
    match first_word(line) {
        (word, _) if word != SIGNATURE => {
            Err(format!("not a replay: it must start with {SIGNATURE:?}"))
        }
        (_, version) if value::<u32>(version)? > VERSION => {
            Err(format!("version {version} needs a newer game"))
        }
        _ => Ok(()),
    }
}

/// The first word in lower case, and the rest as it is.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_lowercase(), rest.trim())
}

fn value<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.to_lowercase().parse().map_err(|error| format!("{text:?}: {error}"))
}

fn time(text: &str) -> Result<Time, String> {
    let (seconds, offset) = first_word(text);
    Ok(Time { unix_seconds: value(&seconds)?, utc_offset_seconds: value(offset)? })
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
