//! A font: one face, or several that stand in for each other.

use std::sync::Arc;

use super::bitmap_font::BitmapFont;
use super::characters::needs_glyph;
use super::outline_font::OutlineFont;
use super::{Face, font_file};
use crate::Error;

/// A TrueType, OpenType or bitmap font, with any fallbacks. It is cheap to clone, and equals its
/// clones. The default is [`Font::regular`].
///
/// ```
/// use coinop_canvas::{Font, TextStyle};
///
/// let font = Font::from_bytes(include_bytes!("../../fonts/Inter-Bold.otf"))?;
/// assert!(font.has_glyph('ß'));
/// let style = TextStyle::new(20.0).font(&font);
/// # Ok::<(), coinop_canvas::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Font {
    // In the order in which they are searched for a character. Neither list is empty.
    pub(super) regular: Arc<[Face]>,
    pub(super) bold: Arc<[Face]>,
}

impl Font {
    /// Reads a `.ttf` or `.otf` file, such as one from `include_bytes!`, or the first font of a
    /// `.ttc`. With the feature `woff2` it also reads `.woff2`.
    ///
    /// A font that would draw nothing, such as one of bitmaps or colour glyphs only, is an error.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let bytes = font_file::open(bytes).map_err(Error::Font)?;
        Ok(Self::of(Face::from_outlines(OutlineFont::new(bytes.into()))))
    }

    /// The built-in Inter: Latin, Greek, Cyrillic, punctuation, arrows and a few signs.
    pub fn regular() -> Self {
        Self::of(Face::built_in(false).clone())
    }

    /// The built-in Inter in bold.
    pub fn bold() -> Self {
        Self::of(Face::built_in(true).clone())
    }

    /// This font, with the characters that it lacks taken from `fallback`. Lines keep the height
    /// that this font gives them.
    #[must_use]
    pub fn with_fallback(&self, fallback: &Self) -> Self {
        Self {
            regular: joined(&self.regular, &fallback.regular),
            bold: joined(&self.bold, &fallback.bold),
        }
    }

    /// This font, with `bold` for the styles that are [`bold`](crate::TextStyle::bold).
    #[must_use]
    pub fn with_bold(&self, bold: &Self) -> Self {
        Self { regular: self.regular.clone(), bold: joined(&bold.bold, &self.bold) }
    }

    /// Whether this font or one of its fallbacks can draw `character`. Line ends, tabs and
    /// characters that have no width need no glyph, and count as drawn.
    pub fn has_glyph(&self, character: char) -> bool {
        !needs_glyph(character) || self.regular.iter().any(|face| face.glyph(character).is_some())
    }

    /// The text size at which a pixel of a bitmap font is one unit. Other fonts have none.
    pub fn pixel_size(&self) -> Option<f32> {
        self.regular[0].pixel_size()
    }

    /// `ascent` and `descent` are in the font's pixels.
    pub(super) fn from_bitmaps(font: BitmapFont, ascent: f32, descent: f32) -> Self {
        Self::of(Face::from_bitmaps(font, ascent, descent))
    }

    fn of(face: Face) -> Self {
        let faces: Arc<[Face]> = Arc::new([face]);
        Self { regular: faces.clone(), bold: faces }
    }

    pub(super) fn faces(&self, is_bold: bool) -> &[Face] {
        if is_bold { &self.bold } else { &self.regular }
    }
}

fn joined(first: &[Face], second: &[Face]) -> Arc<[Face]> {
    first.iter().chain(second).cloned().collect()
}

impl Default for Font {
    fn default() -> Self {
        Self::regular()
    }
}
