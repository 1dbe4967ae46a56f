//! A TrueType or OpenType file, and what has been read from it so far.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::font::{Glyph, Metrics};
use super::kerning::kerning;
use crate::{Error, Path, Vec2};

/// Past this many entries a cache is emptied.
const MAX_CACHE_ENTRIES: usize = 1 << 14;

pub(super) struct OutlineFont {
    pub(super) bytes: Cow<'static, [u8]>,
    pub(super) metrics: Metrics,
    glyphs: Cache<char, Option<Glyph>>,
    kernings: Cache<(u16, u16), f32>,
    outlines: Cache<u16, Arc<Path>>,
}

impl OutlineFont {
    pub(super) fn new(bytes: Cow<'static, [u8]>) -> Result<Self, Error> {
        let face = Face::parse(&bytes, 0).map_err(|error| Error::Font(error.to_string()))?;
        let mut glyphs = (0..face.number_of_glyphs()).map(GlyphId);
        if !glyphs.any(|glyph| face.glyph_bounding_box(glyph).is_some()) {
            let tables = face.tables();
            let has_bitmaps =
                tables.ebdt.is_some() || tables.cbdt.is_some() || tables.sbix.is_some();
            let cause = if has_bitmaps {
                "it has only bitmaps, and no outlines"
            } else {
                "it has no outlines"
            };
            return Err(Error::Font(cause.into()));
        }
        let em = f32::from(face.units_per_em());
        let ascent = f32::from(face.ascender()) / em;
        let cap_height = face.capital_height().filter(|&height| height > 0);
        let digits = ('0'..='9').filter_map(|digit| read_glyph(&face, digit));
        let metrics = Metrics {
            ascent,
            descent: -f32::from(face.descender()) / em,
            cap_height: cap_height.map_or(0.75 * ascent, |height| f32::from(height) / em),
            widest_digit: digits.map(|glyph| glyph.advance).fold(0.0, f32::max),
        };
        Ok(Self {
            bytes,
            metrics,
            glyphs: Cache::new(),
            kernings: Cache::new(),
            outlines: Cache::new(),
        })
    }

    pub(super) fn glyph(&self, character: char) -> Option<Glyph> {
        self.glyphs.get(character, || read_glyph(&self.face()?, character))
    }

    pub(super) fn kerning(&self, left: u16, right: u16) -> f32 {
        let read = |face| kerning(&face, GlyphId(left), GlyphId(right));
        self.kernings.get((left, right), || self.face().map_or(0.0, read))
    }

    /// The outline in ems from the glyph's origin, with y downwards.
    pub(super) fn outline(&self, glyph: u16) -> Arc<Path> {
        let read = |face: Face| {
            let mut pen = Pen { path: Path::new(), em: face.units_per_em().into() };
            face.outline_glyph(GlyphId(glyph), &mut pen)?;
            Some(pen.path)
        };
        self.outlines.get(glyph, || Arc::new(self.face().and_then(read).unwrap_or_default()))
    }

    /// A face borrows the bytes, so it cannot be kept beside them; what it reads is cached.
    fn face(&self) -> Option<Face<'_>> {
        Face::parse(&self.bytes, 0).ok()
    }
}

fn read_glyph(face: &Face, character: char) -> Option<Glyph> {
    let id = face.glyph_index(character)?;
    let advance = f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em());
    Some(Glyph { index: id.0, advance })
}

struct Cache<K, V>(Mutex<BTreeMap<K, V>>);

impl<K: Ord, V: Clone> Cache<K, V> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if entries.len() > MAX_CACHE_ENTRIES {
            entries.clear();
        }
        entries.entry(key).or_insert_with(compute).clone()
    }
}

struct Pen {
    path: Path,
    em: f32,
}

impl Pen {
    fn add<const N: usize>(&mut self, points: [[f32; 2]; N], step: fn(Path, [Vec2; N]) -> Path) {
        let points = points.map(|[x, y]| Vec2::new(x, -y) / self.em);
        self.path = step(std::mem::take(&mut self.path), points);
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add([[x, y]], |path, [point]| path.move_to(point));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add([[x, y]], |path, [point]| path.line_to(point));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add([[x1, y1], [x, y]], |path, [control, end]| path.quad_to(control, end));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add([[x1, y1], [x2, y2], [x, y]], |path, [a, b, end]| path.cubic_to(a, b, end));
    }

    fn close(&mut self) {
        self.add([], |path, []| path.close());
    }
}
