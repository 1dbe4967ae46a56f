//! A TrueType or OpenType file, and what has been read from it so far.

use std::sync::Arc;

use read_fonts::model::{self, Blob};
use read_fonts::types::{F2Dot14, F48Dot16, GlyphId, GlyphId16};
use read_fonts::{FontRef, TableProvider};

use super::cache::Cache;
use super::face::{Glyph, Metrics};
use super::font_file::unicode_maps;
use super::kerning::kerning;
use super::outlines::OutlineReader;
#[cfg(feature = "shaping")]
use super::shaping::Shaper;
use crate::Path;

/// Without the feature there can be none.
#[cfg(not(feature = "shaping"))]
type Shaper = std::convert::Infallible;

pub(super) struct OutlineFont {
    pub(super) bytes: Blob,
    pub(super) shaper: Option<Box<Shaper>>,
    /// The instance of a variable font. They are empty for its default.
    pub(super) coords: Vec<F2Dot14>,
    glyphs: Cache<char, Option<Glyph>>,
    kernings: Cache<(u16, u16), f32>,
    outlines: Cache<u16, Arc<Path>>,
}

impl OutlineFont {
    /// The bytes are a font that `font_file` accepts.
    pub(super) fn new(bytes: Blob) -> Self {
        Self {
            bytes,
            shaper: None,
            coords: Vec::new(),
            glyphs: Cache::new(),
            kernings: Cache::new(),
            outlines: Cache::new(),
        }
    }

    pub(super) fn metrics(&self) -> Metrics {
        let metrics = model::metrics::Metrics::from_sfnt(&self.tables(), &self.coords);
        let in_ems = |units: F48Dot16| units.to_f32() / f32::from(metrics.units_per_em);
        let line = metrics.h_line().unwrap_or_default();
        let ascent = in_ems(line.ascender);
        let cap_height = metrics.cap_height.map(in_ems).filter(|&height| height > 0.0);
        let digits = ('0'..='9').filter_map(|digit| self.glyph(digit));
        Metrics {
            ascent,
            descent: -in_ems(line.descender),
            cap_height: cap_height.unwrap_or(0.75 * ascent),
            widest_digit: digits.map(|glyph| glyph.advance).fold(0.0, f32::max),
        }
    }

    pub(super) fn glyph(&self, character: char) -> Option<Glyph> {
        self.glyphs.get(character, |_| {
            let tables = self.tables();
            let mut found = unicode_maps(&tables).filter_map(|map| map.map_codepoint(character));
            let id = found.find(|&id| id != GlyphId::NOTDEF)?;
            Some(Glyph { index: id.to_u32().try_into().ok()?, advance: self.advance(id)? })
        })
    }

    pub(super) fn kerning(&self, left: u16, right: u16) -> f32 {
        self.kernings.get((left, right), |_| {
            let units = kerning(&self.tables(), GlyphId16::new(left), GlyphId16::new(right));
            units.and_then(|units| self.in_ems(units)).unwrap_or(0.0)
        })
    }

    /// The outline in ems from the glyph's origin, with y downwards.
    pub(super) fn outline(&self, glyph: u16) -> Arc<Path> {
        self.outlines.get(glyph, |_| {
            let reader = OutlineReader::new(&self.tables(), &self.coords);
            Arc::new(reader.and_then(|reader| reader.read(glyph.into())).unwrap_or_default())
        })
    }

    fn advance(&self, glyph: GlyphId) -> Option<f32> {
        #[cfg(feature = "shaping")]
        if let Some(shaper) = &self.shaper {
            return self.in_ems(shaper.advance(glyph));
        }
        self.in_ems(self.tables().hmtx().ok()?.advance(glyph)?.into())
    }

    fn in_ems(&self, units: f32) -> Option<f32> {
        Some(units / f32::from(self.tables().head().ok()?.units_per_em()))
    }

    /// They borrow the bytes, so they cannot be kept beside them; what is read from them is cached.
    fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(&self.bytes, 0).expect("the font has been opened before")
    }
}
