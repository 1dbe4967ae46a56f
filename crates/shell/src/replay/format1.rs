//! Format 1, which is only read: a line of text for each thing that reached the window.

use super::head::{Lines, Start, check_length, first_word, time, value};
use super::{MAX_EVENTS_A_STEP, MAX_STEPS};
use crate::game::Design;
use crate::store::Time;
use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use coinop_input::{Button, Event};
use coinop_storage::{Snapshot, Storage};
use std::collections::VecDeque;
use std::str::FromStr;

/// More than an 8K screen has.
const MAX_WINDOW_PIXELS: u64 = 40_000_000;
const MAX_HEAD_LINES: usize = 10_000;

/// Something that reached the window.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WindowEvent {
    /// With the pointer in the window's pixels.
    Input(Event),
    Resize {
        size: [u32; 2],
        scale: f32,
    },
    FullScreen(bool),
    KeyLabel(Button, String),
    Time(Time),
    Import(Vec<u8>),
}

impl FromStr for WindowEvent {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (word, rest) = first_word(text);
        if word == "import" {
            return BASE64.decode(rest).map(Self::Import).map_err(|error| error.to_string());
        }
        check_length(text)?;
        Ok(match (word.as_str(), &rest.split_whitespace().take(4).collect::<Vec<_>>()[..]) {
            ("resize", [width, height, scale]) => {
                resize([value(width)?, value(height)?], value(scale)?)?
            }
            ("full-screen", [on]) => Self::FullScreen(value(on)?),
            ("label", [key, ..]) => Self::KeyLabel(value(key)?, first_word(rest).1.to_owned()),
            ("clock", _) => Self::Time(time(rest)?),
            _ => Self::Input(Event::from_str(text).map_err(|error| error.to_string())?),
        })
    }
}

fn resize(size: [u32; 2], scale: f32) -> Result<WindowEvent, String> {
    let [width, height] = size.map(u64::from);
    if width * height > MAX_WINDOW_PIXELS {
        return Err(format!("a window of {width} × {height} has over {MAX_WINDOW_PIXELS} pixels"));
    }
    Ok(WindowEvent::Resize { size, scale })
}

/// The events, each with the number of steps that came before it.
#[derive(Default)]
pub(crate) struct Script {
    events: VecDeque<(u64, WindowEvent)>,
    /// The number of steps in all.
    pub end: u64,
}

impl Script {
    pub(crate) fn next(&mut self, steps: u64) -> Option<WindowEvent> {
        Some(self.events.pop_front_if(|(due, _)| *due <= steps)?.1)
    }

    fn add(&mut self, step: u64, text: &str) -> Result<(), String> {
        let earliest = self.events.back().map_or(0, |(step, _)| *step);
        if !(earliest..=MAX_STEPS).contains(&step) {
            return Err(format!("step {step} is not between the one before and {MAX_STEPS}"));
        }
        if self.events.iter().nth_back(MAX_EVENTS_A_STEP).is_some_and(|(due, _)| *due == step) {
            return Err(format!("step {step} has over {MAX_EVENTS_A_STEP} events"));
        }
        self.end = step;
        if !text.eq_ignore_ascii_case("end") {
            self.events.push_back((step, text.parse()?));
            self.end += 1;
        }
        Ok(())
    }
}

pub(super) fn read(lines: &mut Lines, game: &Design, start: &mut Start) -> Result<Script, String> {
    lines.check_count()?;
    let mut script = Script::default();
    let mut stored = Snapshot::default();
    let mut head_lines = 0;
    while let Some(line) = lines.next()? {
        let (word, rest) = first_word(line);
        if let Ok(step) = word.parse() {
            script.add(step, rest)?;
            continue;
        }
        head_lines += 1;
        if head_lines > MAX_HEAD_LINES {
            return Err(format!("the head has over {MAX_HEAD_LINES} lines"));
        }
        if word == "stored" {
            let (name, content) = rest.rsplit_once(' ').unwrap_or((rest, ""));
            let content = BASE64.decode(content).map_err(|cause| format!("not base64: {cause}"))?;
            stored = stored.file(name, content);
        } else {
            check_length(line)?;
            read_head_line(&word, rest, game, start)?;
        }
    }
    start.platform.storage = Storage::from_snapshot(stored);
    Ok(script)
}

fn read_head_line(key: &str, rest: &str, game: &Design, start: &mut Start) -> Result<(), String> {
    match key {
        "command-key" => start.platform.command_key = value(rest)?,
        "can-exit" => start.platform.can_exit = value(rest)?,
        "desktop-language" => start.platform.languages.push(rest.into()),
        "documents" => start.platform.documents = Some(rest.into()),
        "language" => start.language = Some(rest.into()),
        _ if start.read_line(key, rest, game)? => {}
        _ => return Err(format!("{key:?} is neither a step nor a key")),
    }
    Ok(())
}
