//! Turns characters into glyphs one by one, without shaping.

use smallvec::SmallVec;

use super::characters::{SOFT_HYPHEN, is_invisible, mirrored, needs_shaping};
use super::face::{Face, Glyph};
use super::line_breaks::Break;
use crate::TextStyle;

const SPACES_IN_A_TAB: f32 = 4.0;

/// A short text, such as a score, is laid out without allocating.
pub(super) type Letters<'a> = SmallVec<[Letter<'a>; 64]>;

/// A glyph in the order of reading, with its lengths in ems.
#[derive(Clone, Copy)]
pub(super) struct Letter<'a> {
    /// The first of the characters that it stands for.
    pub(super) character: char,
    /// Where that is in its paragraph. The glyphs of a cluster share it.
    pub(super) byte: usize,
    pub(super) face: &'a Face,
    pub(super) glyph: u16,
    pub(super) is_blank: bool,
    /// From the end of the letter before, unless this one starts a line.
    pub(super) gap: f32,
    /// From the left of its width to the glyph's origin.
    pub(super) inset: f32,
    /// From the baseline up to the glyph's origin.
    pub(super) rise: f32,
    pub(super) width: f32,
    /// Its level in Unicode's bidirectional algorithm. An odd one runs from right to left.
    pub(super) level: u8,
    pub(super) break_before: Break,
    /// From the left of its line to the glyph's origin, once it has a line.
    pub(super) x: f32,
}

impl<'a> Letter<'a> {
    /// The glyph for `character` as it stands alone, from the first face that has it.
    pub(super) fn new(character: char, byte: usize, level: u8, style: &'a TextStyle) -> Self {
        let mut found = style.find(if level % 2 == 1 { mirrored(character) } else { character });
        if found.is_none() && character.is_whitespace() {
            found = style.find(' ');
        }
        let (face, glyph) = found.unwrap_or((Face::built_in(style.is_bold), Glyph::MISSING));
        let mut letter = Self::of_glyph(character, byte, level, face, glyph);
        letter.is_blank = character.is_whitespace();
        if character == '\t' {
            letter.width *= SPACES_IN_A_TAB;
        }
        letter
    }

    pub(super) fn of_glyph(
        character: char,
        byte: usize,
        level: u8,
        face: &'a Face,
        glyph: Glyph,
    ) -> Self {
        Self {
            character,
            byte,
            face,
            glyph: glyph.index,
            is_blank: false,
            gap: 0.0,
            inset: 0.0,
            rise: 0.0,
            width: glyph.advance,
            level,
            break_before: Break::Never,
            x: 0.0,
        }
    }

    /// Applies the style's letter spacing and tabular digits, and rounds to its pixels.
    pub(super) fn styled(mut self, style: &TextStyle) -> Self {
        if is_tabular(self.character, style) {
            let width = self.face.metrics().widest_digit;
            self.inset += (width - self.width) / 2.0;
            self.width = width;
        }
        if self.width <= 0.0 {
            // An accent that has no width stays on its letter.
            self.gap = 0.0;
        } else if !needs_shaping(self.character) {
            self.gap += style.letter_spacing;
        }
        for length in [&mut self.gap, &mut self.inset, &mut self.width] {
            *length = style.in_whole_pixels(*length, style.size.max(0.0));
        }
        self
    }
}

pub(super) fn is_tabular(character: char, style: &TextStyle) -> bool {
    style.is_tabular && character.is_ascii_digit()
}

/// Adds a kerned letter for each character of `text`, which is at the byte `start` of a paragraph.
pub(super) fn add_plain<'a>(
    letters: &mut Letters<'a>,
    text: &str,
    start: usize,
    level: u8,
    style: &'a TextStyle,
) {
    let mut previous: Option<(&Face, u16)> = None;
    for (index, character) in text.char_indices() {
        let byte = start + index;
        if character == SOFT_HYPHEN {
            let hyphen = Letter::new('-', byte, level, style);
            letters.push(Letter { character, is_blank: true, width: 0.0, ..hyphen });
        }
        if is_invisible(character) && character != '\t' {
            continue;
        }
        let mut letter = Letter::new(character, byte, level, style);
        // A font's pairs are for one direction, and tabular digits are kerned on neither side.
        let is_kerned = level.is_multiple_of(2) && !is_tabular(character, style);
        if is_kerned
            && let Some((face, left)) = previous
            && face == letter.face
        {
            letter.gap = face.kerning(left, letter.glyph);
        }
        previous = is_kerned.then_some((letter.face, letter.glyph));
        letters.push(letter.styled(style));
    }
}
