//! Sets text as lines of glyphs.

use std::ops::Range;

use smallvec::SmallVec;

use super::characters::ends_line;
use super::face::{Face, Metrics};
use super::letters::{Letter, Letters, add_plain};
use super::line_breaks::{first_line, mark_breaks};
#[cfg(feature = "shaping")]
use super::shaping;
use crate::{Align, Anchor, Rect, TextStyle, Vec2};

/// Rounding must not break a text that is wrapped to its own measured width.
const SLACK_EMS: f32 = 1e-3;

pub(crate) struct Layout<'a> {
    style: &'a TextStyle,
    metrics: Metrics,
    letters: Letters<'a>,
    lines: SmallVec<[Line; 4]>,
    /// Of the longest line.
    width: f32,
    /// The style's size, or less where the text had to shrink.
    pub(crate) size: f32,
}

/// A glyph that has ink, with its lengths in units.
pub(crate) struct PlacedGlyph<'a> {
    pub(crate) face: &'a Face,
    pub(crate) index: u16,
    /// The left end of its line's baseline, from the text's point.
    pub(crate) line_start: Vec2,
    /// From there to its origin.
    pub(crate) offset: Vec2,
}

struct Line {
    letters: Range<usize>,
    bytes: Range<usize>,
    width: f32,
    is_right_to_left: bool,
}

impl<'a> Layout<'a> {
    pub(crate) fn new(text: &str, style: &'a TextStyle) -> Self {
        let mut layout = Self {
            style,
            metrics: style.first_face().metrics(),
            letters: Letters::new(),
            lines: SmallVec::new(),
            width: 0.0,
            size: style.size.max(0.0),
        };
        let mut start = 0;
        for (end, line_end) in text.match_indices(ends_line).chain([(text.len(), "")]) {
            layout.add_paragraph(text[start..end].trim_end_matches('\r'), start);
            start = end + line_end.len();
        }
        layout.size = layout.size.min(style.fit_width.max(0.0) / layout.width);
        layout
    }

    /// The box of the lines, from the text's point.
    pub(crate) fn rect(&self) -> Rect {
        let left = self.lines.iter().map(|line| self.left(line)).fold(f32::INFINITY, f32::min);
        let rights = self.lines.iter().map(|line| self.left(line) - left + line.width);
        let width =
            if self.style.align == Align::Start { rights.fold(0.0, f32::max) } else { self.width };
        let size = Vec2::new(width, self.lines.len() as f32 * self.line_height());
        Rect::at(Vec2::new(left, self.top()) * self.size, size * self.size)
    }

    pub(crate) fn has_bitmap_font(&self) -> bool {
        self.style.faces().iter().any(|face| face.pixel_size().is_some())
    }

    /// Where each line is in the text.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        self.lines.iter().map(|line| line.bytes.clone())
    }

    pub(crate) fn glyphs(&self) -> impl Iterator<Item = PlacedGlyph<'a>> {
        let to_units = |x: f32, y: f32| {
            Vec2::new(self.in_whole_pixels(x), self.in_whole_pixels(y)) * self.size
        };
        self.lines.iter().enumerate().flat_map(move |(row, line)| {
            let y = self.top() + self.baseline() + row as f32 * self.line_height();
            let line_start = to_units(self.left(line), y);
            let letters = self.letters[line.letters.clone()].iter();
            letters.filter(|letter| !letter.is_blank).map(move |letter| {
                let offset = to_units(letter.x, -letter.rise);
                PlacedGlyph { face: letter.face, index: letter.glyph, line_start, offset }
            })
        })
    }

    /// Makes the lines of a paragraph, which is at the byte `start` of the text.
    fn add_paragraph(&mut self, paragraph: &str, start: usize) {
        let style = self.style;
        let mut first = self.letters.len();
        let is_right_to_left = self.add_letters(paragraph);
        let max_width = style.wrap_width / self.size + SLACK_EMS;
        let hyphen = Letter::new('-', 0, 0, style).styled(style);
        if max_width < f32::INFINITY {
            mark_breaks(&mut self.letters[first..], paragraph);
        }
        loop {
            let rest = &mut self.letters[first..];
            let cut = first_line(rest, max_width, hyphen.gap + hyphen.width);
            let byte = |index: usize| start + rest.get(index).map_or(paragraph.len(), |it| it.byte);
            let bytes = byte(0)..byte(cut.end);
            if cut.has_hyphen {
                rest[cut.end - 1] = Letter { level: rest[cut.end - 1].level, ..hyphen };
            }
            let width = place(&mut rest[..cut.end]);
            self.width = self.width.max(width);
            self.lines.push(Line {
                letters: first..first + cut.end,
                bytes,
                width,
                is_right_to_left,
            });
            first += cut.next;
            if first == self.letters.len() {
                return;
            }
        }
    }

    /// Says whether the paragraph runs from right to left.
    fn add_letters(&mut self, paragraph: &str) -> bool {
        #[cfg(feature = "shaping")]
        if self.style.faces().iter().any(Face::is_shaped) {
            return shaping::add_letters(&mut self.letters, paragraph, self.style);
        }
        add_plain(&mut self.letters, paragraph, 0, 0, self.style);
        false
    }

    fn line_height(&self) -> f32 {
        let natural = self.metrics.ascent + self.metrics.descent;
        self.in_whole_pixels(self.style.line_height.unwrap_or(natural))
    }

    fn in_whole_pixels(&self, ems: f32) -> f32 {
        self.style.in_whole_pixels(ems, self.size)
    }

    /// From the top of a line's box to its baseline.
    fn baseline(&self) -> f32 {
        (self.line_height() + self.metrics.ascent - self.metrics.descent) / 2.0
    }

    fn left(&self, line: &Line) -> f32 {
        match self.style.align {
            Align::Start if line.is_right_to_left => self.column_width() - line.width,
            Align::Start | Align::Left => 0.0,
            Align::Center => -line.width / 2.0,
            Align::Right => -line.width,
        }
    }

    fn column_width(&self) -> f32 {
        let wrap_width = self.style.wrap_width / self.size;
        if wrap_width.is_finite() { wrap_width } else { self.width }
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

/// Puts the letters of a line side by side, and gives its width.
fn place(letters: &mut [Letter]) -> f32 {
    if let Some(first) = letters.first_mut() {
        first.gap = 0.0;
    }
    #[cfg(feature = "shaping")]
    shaping::reorder(letters);
    let mut pen = 0.0;
    for letter in letters {
        // The gap is on the side that is read first.
        let gap_on_left = if letter.level % 2 == 1 { 0.0 } else { letter.gap };
        letter.x = pen + gap_on_left + letter.inset;
        pen += letter.gap + letter.width;
    }
    pen
}
