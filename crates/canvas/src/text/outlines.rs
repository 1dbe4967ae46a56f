//! The outlines of a font's glyphs, in any of the three formats.

use read_fonts::model::glyph::outline::{PathContourStart, PathSink};
use read_fonts::ps::cff::CffFontRef;
use read_fonts::tables::glyf::outline::{Outline, OutlineTables, ScaleF32};
use read_fonts::types::{F2Dot14, GlyphId, Tag};
use read_fonts::{FontRef, TableProvider};

use crate::{Path, Vec2};

/// The parser's own choice between the formats would also put its readers of Type 1 fonts and of
/// variable composites into every game.
enum Outlines<'a> {
    TrueType(OutlineTables<'a>),
    Cff(CffFontRef<'a>),
}

/// Draws the glyphs of one font.
pub(super) struct OutlineReader<'a> {
    outlines: Outlines<'a>,
    coords: &'a [F2Dot14],
    em: f32,
}

impl<'a> OutlineReader<'a> {
    /// `coords` choose an instance of a variable font, and are empty for its default.
    pub(super) fn new(font: &FontRef<'a>, coords: &'a [F2Dot14]) -> Option<Self> {
        let em = font.head().ok()?.units_per_em();
        let outlines = match [b"CFF ", b"CFF2"]
            .iter()
            .find_map(|tag| font.table_data(Tag::new(tag)))
        {
            Some(data) => Outlines::Cff(CffFontRef::new(data.as_bytes(), 0, Some(em.into())).ok()?),
            None => Outlines::TrueType(OutlineTables::new(font).ok()?.at(coords, &[])),
        };
        Some(Self { outlines, coords, em: em.into() })
    }

    /// The outline in ems from the glyph's origin, with y downwards. A blank glyph has none.
    pub(super) fn read(&self, glyph: GlyphId) -> Option<Path> {
        let mut pen = Pen { path: Path::new(), em: self.em };
        match &self.outlines {
            Outlines::TrueType(tables) => {
                let mut outline = Outline::<ScaleF32>::new();
                let outline = outline.load(tables, glyph, None).ok()?;
                if !outline.to_path(PathContourStart::default(), &mut pen) {
                    return None;
                }
            }
            Outlines::Cff(cff) => {
                let subfont = cff.subfont(cff.subfont_index(glyph)?, self.coords).ok()?;
                cff.draw(&subfont, glyph, self.coords, None, &mut pen).ok()?;
            }
        }
        (pen.path != Path::new()).then_some(pen.path)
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

impl PathSink for Pen {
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
