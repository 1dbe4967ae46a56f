//! How text looks and where it stands.

use std::borrow::Cow;

use super::characters::{needs_glyph, needs_shaping};
use super::face::Glyph;
use super::{Face, Layout};
use crate::raster::snap;
use crate::{Color, Error, Font, Paint, Vec2};

/// Which point of each line stands at the text's x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// Its left end.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
    /// The same as `Left`, except in a paragraph that runs from right to left. Its lines end on the
    /// right of a column that starts at x, and is as wide as the `wrap` or else the longest line.
    Start,
}

/// Which height of the text stands at its y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Anchor {
    /// The top of the first line's box.
    #[default]
    Top,
    /// Halfway from the top of the first line's capitals to the last baseline: what looks centred.
    Middle,
    /// The first line's baseline.
    Baseline,
    /// The bottom of the last line's box.
    Bottom,
}

/// The font, size, paint and layout of text. It measures without a canvas.
///
/// ```
/// use coinop_canvas::{Canvas, Color, TextStyle};
///
/// let style = TextStyle::new(20.0).color(Color::GOLD).centered().wrap(80.0);
/// assert_eq!(style.lines("Game over"), ["Game", "over"]);
///
/// let drawn = Canvas::new(200, 100).text("Game over", [100.0, 50.0], &style);
/// assert_eq!(drawn.size(), style.measure("Game over"));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct TextStyle {
    pub(crate) paint: Paint,
    pub(super) size: f32,
    pub(super) font: Option<Font>,
    pub(super) is_bold: bool,
    pub(super) align: Align,
    pub(super) anchor: Anchor,
    pub(super) wrap_width: f32,
    pub(super) fit_width: f32,
    pub(super) line_height: Option<f32>,
    pub(super) letter_spacing: f32,
    pub(super) is_tabular: bool,
    pub(crate) is_hard_edged: bool,
}

impl TextStyle {
    /// White text in the built-in font, with a font size (the height of an em) of `size` units.
    pub fn new(size: f32) -> Self {
        Self {
            paint: Color::WHITE.into(),
            size,
            font: None,
            is_bold: false,
            align: Align::Left,
            anchor: Anchor::Top,
            wrap_width: f32::INFINITY,
            fit_width: f32::INFINITY,
            line_height: None,
            letter_spacing: 0.0,
            is_tabular: false,
            is_hard_edged: false,
        }
    }

    /// White text in a bitmap font, with one unit for each of the font's pixels. Any other font
    /// gets the default size, which is 16.
    pub fn for_font(font: &Font) -> Self {
        font.pixel_size().map_or_else(Self::default, Self::new).font(font)
    }

    /// Sets the font size.
    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Sets the colour, or a gradient.
    pub fn color(self, paint: impl Into<Paint>) -> Self {
        Self { paint: paint.into(), ..self }
    }

    /// Uses a font of your own. Characters that it lacks come from the built-in one.
    pub fn font(self, font: &Font) -> Self {
        Self { font: Some(font.clone()), ..self }
    }

    /// Takes the characters that the style's font lacks from `font`. If the style has no font of
    /// its own yet, this becomes it.
    pub fn fallback(self, font: &Font) -> Self {
        let font = self.font.map_or_else(|| font.clone(), |own| own.with_fallback(font));
        Self { font: Some(font), ..self }
    }

    /// Takes the bold weight of the built-in font. A font of your own stays as it is, unless it was
    /// made [`with_bold`](Font::with_bold).
    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    /// Sets which point of each line stands at the text's x.
    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Sets which height of the text stands at its y.
    pub fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Centres the text on its point, both ways.
    pub fn centered(self) -> Self {
        self.align(Align::Center).anchor(Anchor::Middle)
    }

    /// Breaks lines to stay within `width`: where Unicode's rules allow it, and inside a word that
    /// is too long for a line of its own.
    pub fn wrap(self, width: f32) -> Self {
        Self { wrap_width: width, ..self }
    }

    /// Shrinks text that is wider than `width` until it fits.
    pub fn fit(self, width: f32) -> Self {
        Self { fit_width: width, ..self }
    }

    /// Sets the distance between baselines. The default is the font's own: 1.21 for the built-in one.
    pub fn line_height(self, ems: f32) -> Self {
        Self { line_height: Some(ems), ..self }
    }

    /// Adds room between letters, except in the scripts that need shaping.
    pub fn letter_spacing(self, ems: f32) -> Self {
        Self { letter_spacing: ems, ..self }
    }

    /// Gives all digits one width, so that a running score stands still.
    pub fn tabular(self) -> Self {
        Self { is_tabular: true, ..self }
    }

    /// Draws the text as pixel art: in square pixels of one unit, each of which is filled or empty.
    /// That holds for sizes up to 160. A bitmap font keeps its own pixels, and they stay square.
    pub fn hard_edged(self) -> Self {
        Self { is_hard_edged: true, ..self }
    }

    /// The width of the longest line, and the height of all. An empty text is one line high.
    pub fn measure(&self, text: impl AsRef<str>) -> Vec2 {
        Layout::new(text.as_ref(), self).rect().size()
    }

    /// The lines that `text` is drawn as.
    pub fn lines<'a>(&self, text: &'a str) -> Vec<&'a str> {
        Layout::new(text, self).lines().map(|range| &text[range]).collect()
    }

    /// `text` if it is no wider than `width`, or else as much of it as fits with "…" after it.
    pub fn elide<'a>(&self, text: &'a str, width: f32) -> Cow<'a, str> {
        if self.measure(text).x <= width {
            return text.into();
        }
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let ends: Vec<_> = text.char_indices().map(|(index, _)| index).collect();
        let fitting = ends.partition_point(|&end| self.measure(cut(end)).x <= width);
        ends[..fitting].last().map_or_else(String::new, |&end| cut(end)).into()
    }

    /// Whether this style draws `text` so that it can be read. The error names the first character
    /// that no font has, or whose script needs shaping while its font is not shaped.
    pub fn check(&self, text: &str) -> Result<(), Error> {
        for character in text.chars().filter(|&character| needs_glyph(character)) {
            let (face, _) = self.find(character).ok_or(Error::MissingGlyph(character))?;
            if needs_shaping(character) && !face.is_shaped() {
                return Err(Error::NotShaped(character));
            }
        }
        Ok(())
    }

    /// The faces of the style's font, without the built-in one that follows them.
    pub(super) fn faces(&self) -> &[Face] {
        self.font.as_ref().map_or(&[], |font| font.faces(self.is_bold))
    }

    /// The face that sets the height of the lines.
    pub(super) fn first_face(&self) -> &Face {
        self.faces().first().unwrap_or(Face::built_in(self.is_bold))
    }

    /// The first face that has `character`.
    pub(super) fn find(&self, character: char) -> Option<(&Face, Glyph)> {
        let mut faces = self.faces().iter().chain([Face::built_in(self.is_bold)]);
        faces.find_map(|face| Some((face, face.glyph(character)?)))
    }

    /// Rounds a length to the pixels of a bitmap font or of hard-edged text. Other text has none.
    pub(super) fn in_whole_pixels(&self, ems: f32, size: f32) -> f32 {
        let pixels_per_em = match self.faces().first().and_then(Face::pixel_size) {
            Some(pixels_per_em) => pixels_per_em,
            None if self.is_hard_edged && size.is_normal() => size,
            None => return ems,
        };
        snap(ems * pixels_per_em) / pixels_per_em
    }
}

impl Default for TextStyle {
    fn default() -> Self {
        Self::new(16.0)
    }
}
