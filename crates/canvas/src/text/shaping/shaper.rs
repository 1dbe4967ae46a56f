//! Shapes the runs of one face, and remembers them, since a game draws the same text in every frame.

use std::sync::Arc;

use harfrust::font::{Blob, NormalizedCoord};
use harfrust::{
    Buffer, Direction, Feature, GlyphId, Language, Script, ShapeOptions, ShaperFont, Tag,
};

use super::runs::Run;
use crate::Vec2;
use crate::text::cache::Cache;
use crate::text::face::Glyph;

const MAX_RUNS: usize = 1024;

pub(in crate::text) struct Shaper {
    font: harfrust::Font,
    pub(super) settings: Settings,
    runs: Cache<Request, Arc<[ShapedGlyph]>, MAX_RUNS>,
}

#[derive(Clone, Default)]
pub(super) struct Settings {
    pub(super) weight: Option<f32>,
    pub(super) language: Option<Language>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Request {
    text: String,
    /// The characters before and after the text, to which its letters may join.
    neighbours: [Option<char>; 2],
    script: Option<Script>,
    is_right_to_left: bool,
    has_ligatures: bool,
}

pub(super) struct ShapedGlyph {
    pub(super) glyph: Glyph,
    /// The byte of the run at which its characters start.
    pub(super) cluster: usize,
    /// In ems, with y upwards.
    pub(super) offset: Vec2,
}

impl Shaper {
    pub(super) fn new(bytes: Blob, settings: Settings) -> Option<Self> {
        let weight = settings.weight.map(|weight| (Tag::new(b"wght"), weight));
        let font = harfrust::Font::new(bytes, 0)?.instance_builder().variations(weight).build();
        Some(Self { font, settings, runs: Cache::new() })
    }

    pub(super) fn coords(&self) -> &[NormalizedCoord] {
        self.font.normalized_coords()
    }

    /// In the font's units, at its weight.
    pub(in crate::text) fn advance(&self, glyph: GlyphId) -> f32 {
        self.font.glyph_metrics().h_advance(glyph)
    }

    /// The glyphs of a run, in the order of reading.
    pub(super) fn shape(
        &self,
        paragraph: &str,
        run: &Run,
        has_ligatures: bool,
    ) -> Arc<[ShapedGlyph]> {
        let before = paragraph[..run.bytes.start].chars().next_back();
        let after = paragraph[run.bytes.end..].chars().next();
        let request = Request {
            text: paragraph[run.bytes.clone()].into(),
            neighbours: [before, after],
            script: run.script,
            is_right_to_left: run.level % 2 == 1,
            has_ligatures,
        };
        self.runs.get(request, |request| self.shape_anew(request).unwrap_or_default())
    }

    fn shape_anew(&self, request: &Request) -> Option<Arc<[ShapedGlyph]>> {
        let mut buffer = Buffer::new();
        let [before, after] = request.neighbours.map(|neighbour| neighbour.map(u32::from));
        buffer.push_str(&request.text);
        buffer.set_pre_context_codepoints(before.as_slice());
        buffer.set_post_context_codepoints(after.as_slice());
        buffer.set_script(request.script);
        buffer.set_language(self.settings.language.clone());
        buffer.set_direction(match request.is_right_to_left {
            true => Direction::RightToLeft,
            false => Direction::LeftToRight,
        });
        let no_ligatures = [b"liga", b"clig"].map(|tag| Feature::new(Tag::new(tag), 0, ..));
        let features: &[Feature] = if request.has_ligatures { &[] } else { &no_ligatures };
        let options = ShapeOptions::new().features(features);
        harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options).ok()?;
        if request.is_right_to_left {
            buffer.reverse();
        }

        let in_ems = |units: i32| units as f32 / f32::from(self.font.units_per_em());
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let glyphs = glyphs.map(|(info, position)| ShapedGlyph {
            glyph: Glyph {
                index: info.glyph_id.try_into().unwrap_or(Glyph::MISSING.index),
                advance: in_ems(position.x_advance),
            },
            cluster: info.cluster as usize,
            offset: Vec2::new(in_ems(position.x_offset), in_ems(position.y_offset)),
        });
        Some(glyphs.collect())
    }
}
