//! Sets text as lines of glyphs.

use std::ops::Range;

use super::font::{Glyph, Metrics, is_invisible};
use crate::raster::snap;
use crate::{Align, Anchor, Font, Rect, TextStyle, Vec2};

/// Rounding must not break a text that is wrapped to its own measured width.
const SLACK_EMS: f32 = 1e-3;
const SPACES_IN_A_TAB: f32 = 4.0;

pub(crate) struct Layout<'a> {
    style: &'a TextStyle,
    font: &'a Font,
    metrics: Metrics,
    letters: Vec<Letter<'a>>,
    lines: Vec<Line>,
    /// The style's size, or less where the text had to shrink.
    pub(crate) size: f32,
}

/// A character, with its lengths in ems.
struct Letter<'a> {
    character: char,
    byte: usize,
    font: &'a Font,
    glyph: u16,
    /// From the end of the letter before, unless this one starts a line.
    gap: f32,
    /// From the start of its width to the glyph's origin.
    inset: f32,
    width: f32,
}

impl Letter<'_> {
    fn is_breaking_space(&self) -> bool {
        let is_no_break = matches!(self.character, '\u{a0}' | '\u{2007}' | '\u{202f}');
        self.character.is_whitespace() && !is_no_break
    }
}

/// A glyph that has ink, with its lengths in units.
pub(crate) struct PlacedGlyph<'a> {
    pub(crate) font: &'a Font,
    pub(crate) index: u16,
    /// Where its line's baseline starts, from the text's point.
    pub(crate) line_start: Vec2,
    /// From there to its origin.
    pub(crate) x: f32,
}

struct Line {
    letters: Range<usize>,
    bytes: Range<usize>,
    width: f32,
}

impl<'a> Layout<'a> {
    pub(crate) fn new(text: &str, style: &'a TextStyle) -> Self {
        let font = style.font.as_ref().unwrap_or(Font::built_in_weight(style.is_bold));
        let letters = Vec::with_capacity(text.len());
        let size = style.size.max(0.0);
        let mut layout =
            Self { style, font, metrics: font.metrics(), letters, lines: Vec::new(), size };
        let mut start = 0;
        for paragraph in text.split('\n') {
            let first = layout.letters.len();
            let content = paragraph.trim_end_matches('\r');
            layout.add_letters(content, start);
            layout.break_lines(first, start..start + content.len());
            start += paragraph.len() + 1;
        }
        layout.size = size.min(style.fit_width.max(0.0) / layout.width());
        layout
    }

    /// The box of the lines, from the text's point.
    pub(crate) fn rect(&self) -> Rect {
        let size = Vec2::new(self.width(), self.lines.len() as f32 * self.line_height());
        Rect::at(Vec2::new(self.left(size.x), self.top()) * self.size, size * self.size)
    }

    pub(crate) fn has_bitmap_font(&self) -> bool {
        self.font.pixel_size().is_some()
    }

    /// Where each line is in the text.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        self.lines.iter().map(|line| line.bytes.clone())
    }

    pub(crate) fn glyphs(&self) -> impl Iterator<Item = PlacedGlyph<'a>> {
        let to_units = |ems: f32| self.in_whole_pixels(ems) * self.size;
        self.lines.iter().enumerate().flat_map(move |(row, line)| {
            let y = self.top() + self.baseline() + row as f32 * self.line_height();
            let line_start = Vec2::new(to_units(self.left(line.width)), to_units(y));
            let letters = &self.letters[line.letters.clone()];
            let mut pen = -letters.first().map_or(0.0, |first| first.gap);
            letters.iter().filter_map(move |letter| {
                let x = to_units(pen + letter.gap + letter.inset);
                pen += letter.gap + letter.width;
                let glyph = PlacedGlyph { font: letter.font, index: letter.glyph, line_start, x };
                (!letter.character.is_whitespace()).then_some(glyph)
            })
        })
    }

    fn add_letters(&mut self, paragraph: &str, start: usize) {
        let own_font = self.font;
        let built_in = Font::built_in_weight(self.style.is_bold);
        let find = |character| {
            [own_font, built_in].into_iter().find_map(|font| Some((font, font.glyph(character)?)))
        };
        let mut previous: Option<(&Font, u16)> = None;
        for (index, character) in paragraph.char_indices() {
            if is_invisible(character) && character != '\t' {
                continue;
            }
            let mut found = find(character);
            if found.is_none() && character.is_whitespace() {
                found = find(' ');
            }
            let (font, Glyph { index: glyph, advance }) =
                found.unwrap_or((built_in, Glyph::MISSING));
            let is_tabular = self.style.is_tabular && character.is_ascii_digit();
            let width = match character {
                '\t' => advance * SPACES_IN_A_TAB,
                _ if is_tabular => font.metrics().widest_digit,
                _ => advance,
            };
            let kerning = match previous {
                Some((previous_font, previous_glyph)) if previous_font == font && !is_tabular => {
                    font.kerning(previous_glyph, glyph)
                }
                _ => 0.0,
            };
            // Tabular digits are kerned on neither side.
            previous = if is_tabular { None } else { Some((font, glyph)) };
            // An accent that has no width stays on its letter.
            let gap = if width > 0.0 { kerning + self.style.letter_spacing } else { 0.0 };
            let byte = start + index;
            let inset = (width - advance) / 2.0;
            let [gap, inset, width] = [gap, inset, width].map(|ems| self.in_whole_pixels(ems));
            self.letters.push(Letter { character, byte, font, glyph, gap, inset, width });
        }
    }

    /// Makes lines of the letters from `first` on, which are the paragraph at `bytes`.
    fn break_lines(&mut self, mut first: usize, bytes: Range<usize>) {
        let byte = |index: usize| self.letters.get(index).map_or(bytes.end, |letter| letter.byte);
        let max_width = self.style.wrap_width / self.size + SLACK_EMS;
        loop {
            let (length, next) = first_line(&self.letters[first..], max_width);
            let letters = first..first + length;
            let set = &self.letters[letters.clone()];
            let width = set.iter().map(|letter| letter.gap + letter.width).sum::<f32>()
                - set.first().map_or(0.0, |letter| letter.gap);
            self.lines.push(Line { bytes: byte(first)..byte(letters.end), letters, width });
            first += next;
            if first == self.letters.len() {
                return;
            }
        }
    }

    fn width(&self) -> f32 {
        self.lines.iter().map(|line| line.width).fold(0.0, f32::max)
    }

    fn line_height(&self) -> f32 {
        let natural = self.metrics.ascent + self.metrics.descent;
        self.in_whole_pixels(self.style.line_height.unwrap_or(natural))
    }

    /// Rounds a length to the pixels of a bitmap font or of hard-edged text. Other text has none.
    fn in_whole_pixels(&self, ems: f32) -> f32 {
        let pixels_per_em = match self.font.pixel_size() {
            Some(pixels_per_em) => pixels_per_em,
            None if self.style.is_hard_edged && self.size.is_normal() => self.size,
            None => return ems,
        };
        snap(ems * pixels_per_em) / pixels_per_em
    }

    /// From the top of a line's box to its baseline.
    fn baseline(&self) -> f32 {
        (self.line_height() + self.metrics.ascent - self.metrics.descent) / 2.0
    }

    fn left(&self, width: f32) -> f32 {
        match self.style.align {
            Align::Left => 0.0,
            Align::Center => -width / 2.0,
            Align::Right => -width,
        }
    }

    fn top(&self) -> f32 {
        let later_lines = (self.lines.len() - 1) as f32 * self.line_height();
        match self.style.anchor {
            Anchor::Top => 0.0,
            Anchor::Middle => (self.metrics.cap_height - later_lines) / 2.0 - self.baseline(),
            Anchor::Baseline => -self.baseline(),
            Anchor::Bottom => -later_lines - self.line_height(),
        }
    }
}

/// How many letters the first line has, and how many come before the second: the spaces at a
/// break belong to neither.
fn first_line(letters: &[Letter], max_width: f32) -> (usize, usize) {
    let mut width = letters.first().map_or(0.0, |first| -first.gap);
    let mut last_break = None;
    let mut word_end = 0;
    for (index, letter) in letters.iter().enumerate() {
        width += letter.gap + letter.width;
        if letter.is_breaking_space() {
            continue;
        }
        let follows_hyphen = matches!(&letters[..index], [.., word, dash]
                if word.character.is_alphanumeric() && matches!(dash.character, '-' | '–' | '—'));
        if word_end > 0 && (word_end < index || follows_hyphen) {
            last_break = Some((word_end, index));
        }
        if width > max_width && index > 0 && letter.width > 0.0 {
            return last_break.unwrap_or((word_end, index));
        }
        word_end = index + 1;
    }
    let length = if width > max_width { word_end } else { letters.len() };
    (length, letters.len())
}
