//! Cuts a paragraph into runs, each of one face, one script and one direction.

use std::ops::Range;

use harfrust::Script;
use unicode_linebreak::{BreakClass, break_property};

use super::direction::Levels;
use crate::TextStyle;
use crate::text::Face;
use crate::text::characters::{is_breaking_space, is_invisible};
use crate::text::letters::is_tabular;

pub(super) struct Run<'a> {
    pub(super) bytes: Range<usize>,
    /// Its shaped face. Without one, it is set character by character.
    pub(super) face: Option<&'a Face>,
    /// Spaces, digits and punctuation have none of their own.
    pub(super) script: Option<Script>,
    pub(super) level: u8,
}

pub(super) fn split<'a>(paragraph: &str, levels: &Levels, style: &'a TextStyle) -> Vec<Run<'a>> {
    let mut runs: Vec<Run> = Vec::new();
    let mut follows_space = false;
    for (byte, character) in paragraph.char_indices() {
        let end = byte + character.len_utf8();
        // In one cluster with a space, an accent would be dropped with it where a line breaks.
        let stands_alone = follows_space && is_mark(character);
        follows_space = is_breaking_space(character) || (follows_space && is_invisible(character));
        if let Some(run) = runs.last_mut()
            && !stands_alone
            && run.holds_on_to(character)
        {
            run.bytes.end = end;
            continue;
        }
        // A shaper would kern a tabular digit, and draw a control as a box.
        let is_plain = is_invisible(character) || is_tabular(character, style);
        let face = style.find(character).map(|(face, _)| face);
        let face = face.filter(|face| face.is_shaped() && !is_plain);
        let script = face.and_then(|_| script_of(character));
        let next = Run { bytes: byte..end, face, script, level: levels.at(byte) };
        match runs.last_mut() {
            Some(run) if !stands_alone && run.goes_on_with(&next) => {
                run.bytes.end = end;
                run.script = run.script.or(script);
            }
            _ => runs.push(next),
        }
    }
    runs
}

impl Run<'_> {
    /// A joiner or an accent must be shaped with its letter, even if an earlier face has it too.
    fn holds_on_to(&self, character: char) -> bool {
        let Some(face) = self.face else { return false };
        if is_invisible(character) {
            return !character.is_control();
        }
        is_mark(character) && face.glyph(character).is_some()
    }

    fn goes_on_with(&self, next: &Self) -> bool {
        let scripts_agree = self.script.zip(next.script).is_none_or(|(own, other)| own == other);
        self.face == next.face && self.level == next.level && scripts_agree
    }
}

fn is_mark(character: char) -> bool {
    break_property(character.into()) == BreakClass::CombiningMark && !is_invisible(character)
}

fn script_of(character: char) -> Option<Script> {
    match harfrust::unicode::script(character.into()) {
        Script::COMMON | Script::INHERITED | Script::UNKNOWN => None,
        script => Some(script),
    }
}
