//! A font of either kind.

use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock};

use super::bitmap_font::{Bitmap, BitmapFont};
use super::outline_font::OutlineFont;
use crate::{Error, Path};

static REGULAR: LazyLock<Font> =
    LazyLock::new(|| Font::built_in(include_bytes!("../../fonts/Inter-Regular.otf")));
static BOLD: LazyLock<Font> =
    LazyLock::new(|| Font::built_in(include_bytes!("../../fonts/Inter-Bold.otf")));

/// A TrueType, OpenType or bitmap font, cheap to clone. The default is [`Font::regular`].
///
/// ```
/// use coinop_canvas::{Font, TextStyle};
///
/// let font = Font::from_bytes(include_bytes!("../../fonts/Inter-Bold.otf"))?;
/// assert!(font.has_glyph('ß'));
/// let style = TextStyle::new(20.0).font(&font);
/// # Ok::<(), coinop_canvas::Error>(())
/// ```
#[derive(Clone)]
pub struct Font(Arc<Shared>);

struct Shared {
    id: u32,
    metrics: Metrics,
    kind: Kind,
}

enum Kind {
    Outlines(OutlineFont),
    Bitmaps(BitmapFont),
}

#[derive(Clone, Copy)]
pub(super) struct Metrics {
    pub(super) ascent: f32,
    pub(super) descent: f32,
    pub(super) cap_height: f32,
    pub(super) widest_digit: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub(super) index: u16,
    pub(super) advance: f32,
}

impl Glyph {
    /// The glyph that every font has for a character that it lacks.
    pub(super) const MISSING: Self = Self { index: 0, advance: 1.0 };
}

impl Font {
    /// Reads a `.ttf` or `.otf` file, such as one from `include_bytes!`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        OutlineFont::new(bytes.to_vec().into()).map(Self::from_outlines)
    }

    /// The built-in Inter: Latin, Greek, Cyrillic, punctuation, arrows and a few signs.
    pub fn regular() -> Self {
        REGULAR.clone()
    }

    /// The built-in Inter in bold.
    pub fn bold() -> Self {
        BOLD.clone()
    }

    /// Whether this font itself can draw `character`. Line ends, tabs and characters that have no
    /// width need no glyph, and count as drawn.
    pub fn has_glyph(&self, character: char) -> bool {
        character.is_whitespace() || is_invisible(character) || self.glyph(character).is_some()
    }

    pub(super) fn built_in_weight(is_bold: bool) -> &'static Self {
        if is_bold { &BOLD } else { &REGULAR }
    }

    fn built_in(bytes: &'static [u8]) -> Self {
        Self::from_outlines(OutlineFont::new(bytes.into()).expect("the built-in font is valid"))
    }

    fn from_outlines(font: OutlineFont) -> Self {
        Self::new(font.metrics, Kind::Outlines(font))
    }

    /// `ascent` and `descent` are in the font's pixels.
    pub(super) fn from_bitmaps(font: BitmapFont, ascent: f32, descent: f32) -> Self {
        Self::new(font.metrics(ascent, descent), Kind::Bitmaps(font))
    }

    fn new(metrics: Metrics, kind: Kind) -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        Self(Arc::new(Shared { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), metrics, kind }))
    }

    pub(super) fn id(&self) -> u32 {
        self.0.id
    }

    pub(super) fn metrics(&self) -> Metrics {
        self.0.metrics
    }

    /// The text size at which a pixel of a bitmap font is one unit. Other fonts have none.
    pub fn pixel_size(&self) -> Option<f32> {
        match &self.0.kind {
            Kind::Outlines(_) => None,
            Kind::Bitmaps(font) => Some(font.pixels_per_em),
        }
    }

    pub(super) fn glyph(&self, character: char) -> Option<Glyph> {
        match &self.0.kind {
            Kind::Outlines(font) => font.glyph(character),
            Kind::Bitmaps(font) => font.glyph(character),
        }
    }

    pub(super) fn kerning(&self, left: u16, right: u16) -> f32 {
        match &self.0.kind {
            Kind::Outlines(font) => font.kerning(left, right),
            Kind::Bitmaps(font) => font.kernings.get(&(left, right)).copied().unwrap_or(0.0),
        }
    }

    /// The outline in ems from the glyph's origin, with y downwards. A bitmap font's is empty.
    pub(crate) fn outline(&self, glyph: u16) -> Arc<Path> {
        match &self.0.kind {
            Kind::Outlines(font) => font.outline(glyph),
            Kind::Bitmaps(_) => Arc::default(),
        }
    }

    /// A bitmap font's picture of a glyph, and how many of its pixels make an em.
    pub(crate) fn bitmap(&self, glyph: u16) -> Option<(&Bitmap, f32)> {
        let Kind::Bitmaps(font) = &self.0.kind else { return None };
        Some((&font.bitmaps[usize::from(glyph)], font.pixels_per_em))
    }
}

/// Controls, the soft hyphen, joiners, direction and isolation marks, variation selectors and the
/// byte-order mark.
pub(super) fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

impl Default for Font {
    fn default() -> Self {
        Self::regular()
    }
}

/// A font equals its clones.
impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0.kind {
            Kind::Outlines(font) => write!(f, "Font({} bytes)", font.bytes.len()),
            Kind::Bitmaps(font) => write!(f, "Font({} bitmaps)", font.bitmaps.len()),
        }
    }
}
