//! Which way each part of a paragraph runs, by Unicode's bidirectional algorithm.

use harfrust::Language;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use crate::text::letters::Letter;

const RIGHT_TO_LEFT_LANGUAGES: [&str; 10] =
    ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"];

#[derive(Default)]
pub(super) struct Levels {
    /// Empty if all are zero.
    of_bytes: Vec<Level>,
    pub(super) is_right_to_left: bool,
}

impl Levels {
    pub(super) fn new(paragraph: &str, language: Option<&Language>) -> Self {
        if paragraph.is_ascii() {
            return Self::default();
        }
        // A name that fills the start of a message must not turn its sentence round.
        let is_forced = language.is_some_and(runs_right_to_left)
            && paragraph.chars().any(|it| matches!(bidi_class(it), BidiClass::R | BidiClass::AL));
        let info = ParagraphBidiInfo::new(paragraph, is_forced.then(Level::rtl));
        Self {
            of_bytes: info.reordered_levels(0..paragraph.len()),
            is_right_to_left: info.paragraph_level.is_rtl(),
        }
    }

    pub(super) fn at(&self, byte: usize) -> u8 {
        self.of_bytes.get(byte).map_or(0, Level::number)
    }
}

fn runs_right_to_left(language: &Language) -> bool {
    language.as_str().split('-').next().is_some_and(|code| RIGHT_TO_LEFT_LANGUAGES.contains(&code))
}

/// Turns the letters of a line from the order of reading into that from left to right.
pub(in crate::text) fn reorder(letters: &mut [Letter]) {
    if letters.iter().all(|letter| letter.level == 0) {
        return;
    }
    let levels: Vec<Level> = letters.iter().map(|letter| letter.level.into()).collect();
    let order = ParagraphBidiInfo::reorder_visual(&levels);
    let reordered: Vec<Letter> = order.into_iter().map(|index| letters[index]).collect();
    letters.copy_from_slice(&reordered);
}
