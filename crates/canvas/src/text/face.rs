//! The glyphs of one font file, of either kind.

use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock};

use super::bitmap_font::{Bitmap, BitmapFont};
use super::outline_font::OutlineFont;
use crate::Path;

static REGULAR: LazyLock<Face> =
    LazyLock::new(|| Face::embedded(include_bytes!("../../fonts/Inter-Regular.otf")));
static BOLD: LazyLock<Face> =
    LazyLock::new(|| Face::embedded(include_bytes!("../../fonts/Inter-Bold.otf")));

/// Cheap to clone, and equal to its clones.
#[derive(Clone)]
pub(crate) struct Face(Arc<Shared>);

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

impl Face {
    pub(super) fn built_in(is_bold: bool) -> &'static Self {
        if is_bold { &BOLD } else { &REGULAR }
    }

    fn embedded(bytes: &'static [u8]) -> Self {
        Self::from_outlines(OutlineFont::new(bytes.into()))
    }

    pub(super) fn from_outlines(font: OutlineFont) -> Self {
        Self::new(font.metrics(), Kind::Outlines(font))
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

    pub(super) fn outline_font(&self) -> Option<&OutlineFont> {
        let Kind::Outlines(font) = &self.0.kind else { return None };
        Some(font)
    }

    pub(super) fn is_shaped(&self) -> bool {
        self.outline_font().is_some_and(|font| font.shaper.is_some())
    }

    pub(super) fn pixel_size(&self) -> Option<f32> {
        let Kind::Bitmaps(font) = &self.0.kind else { return None };
        Some(font.pixels_per_em)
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
        self.outline_font().map_or_else(Arc::default, |font| font.outline(glyph))
    }

    /// A bitmap font's picture of a glyph, and how many of its pixels make an em.
    pub(crate) fn bitmap(&self, glyph: u16) -> Option<(&Bitmap, f32)> {
        let Kind::Bitmaps(font) = &self.0.kind else { return None };
        Some((&font.bitmaps[usize::from(glyph)], font.pixels_per_em))
    }
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0.kind {
            Kind::Outlines(font) => write!(f, "{} bytes", font.bytes.len()),
            Kind::Bitmaps(font) => write!(f, "{} bitmaps", font.bitmaps.len()),
        }
    }
}
