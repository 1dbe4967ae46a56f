//! Glyphs as ready-made coverage, so that each is rasterised once for a size.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Bitmap, Face};
use crate::image::Image;
use crate::raster::blend::Pixel;
use crate::raster::{Bounds, LANES, Mask, Polygon, SpanSink, TOLERANCE, to_pixel};
use crate::{Sprite, Transform, Vec2};

/// A glyph has a mask for each of this many horizontal positions within a pixel.
const PHASES: i32 = 4;
/// Sizes are rounded to one part in this many of a pixel.
const SIZE_STEPS: f32 = 16.0;
/// The coverage that fills a hard-edged pixel. It is less than half, so that thin strokes stay whole.
const LEAST_INK: u8 = 96;
/// Past this size the cache is emptied, so text that keeps changing its size cannot fill memory.
const MAX_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(crate) struct GlyphCache {
    masks: HashMap<Key, Arc<Mask>>,
    hard_edged: HashMap<Key, Bitmap>,
    bytes: usize,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    face: u32,
    glyph: u16,
    size: u16,
    phase: u8,
}

impl GlyphCache {
    /// Larger glyphs are rare, and quicker to fill from their outlines.
    pub(crate) const MAX_PIXELS_PER_EM: f32 = 160.0;

    /// A glyph, and where it goes: its baseline is on the nearest whole pixel, which keeps it crisp.
    pub(crate) fn mask(
        &mut self,
        face: &Face,
        glyph: u16,
        pixels_per_em: f32,
        origin: Vec2,
    ) -> (Arc<Mask>, [i32; 2]) {
        self.make_room();
        let x = to_pixel((origin.x * PHASES as f32).round());
        let size = (pixels_per_em * SIZE_STEPS + 0.5) as u16;
        let phase = x.rem_euclid(PHASES) as u8;
        let key = Key { face: face.id(), glyph, size, phase };
        let mask = self.masks.entry(key).or_insert_with(|| {
            let offset = f32::from(phase) / PHASES as f32;
            let mask = rasterize(face, glyph, f32::from(size) / SIZE_STEPS, offset);
            self.bytes += mask.bytes();
            Arc::new(mask)
        });
        (Arc::clone(mask), [x.div_euclid(PHASES), to_pixel((origin.y + 0.5).floor())])
    }

    /// A glyph as white pixel art.
    pub(crate) fn hard_edged(&mut self, face: &Face, glyph: u16, pixels_per_em: f32) -> Bitmap {
        self.make_room();
        let size = (pixels_per_em * SIZE_STEPS + 0.5) as u16;
        let key = Key { face: face.id(), glyph, size, phase: 0 };
        let bitmap = self.hard_edged.entry(key).or_insert_with(|| {
            let phases = (0..PHASES).map(|phase| phase as f32 / PHASES as f32 - 0.25);
            let masks = phases.map(|x| rasterize(face, glyph, f32::from(size) / SIZE_STEPS, x));
            // A stem that lies between two pixels would come out twice as wide, or vanish.
            let mask = masks.min_by_key(blur).unwrap_or_default();
            self.bytes += size_of::<Pixel>() * mask.bytes();
            threshold(&mask)
        });
        bitmap.clone()
    }

    fn make_room(&mut self) {
        if self.bytes > MAX_BYTES {
            *self = Self::default();
        }
    }
}

/// How far a mask is from having only full and empty pixels.
fn blur(mask: &Mask) -> u64 {
    let bounds = mask.bounds();
    let coverages = bounds.rows().flat_map(|y| mask.row(y, bounds.columns()));
    coverages.map(|&coverage| u64::from(coverage.min(255 - coverage))).sum()
}

fn threshold(mask: &Mask) -> Bitmap {
    let bounds = mask.bounds();
    let image = Image::from_fn(bounds.width() as u32, bounds.height() as u32, |x, y| {
        let coverage = mask.row(bounds.top + y as i32, bounds.columns())[x as usize];
        if coverage >= LEAST_INK { [255; 4] } else { [0; 4] }
    });
    Bitmap { sprite: Sprite::new(image), offset: bounds.rect().top_left() }
}

fn rasterize(face: &Face, glyph: u16, pixels_per_em: f32, x: f32) -> Mask {
    // Only pixels with positive coordinates can be filled, so the glyph is moved there.
    let margin = (4.0 * pixels_per_em).ceil();
    let to_pixels =
        Transform::scale(pixels_per_em).then(Transform::translate([margin + x, margin]));
    let polygon = Polygon::new(face.outline(glyph).flatten(TOLERANCE / pixels_per_em), to_pixels);
    let room = Bounds::of_size(2 * margin as u32, 2 * margin as u32);
    let mut bounds = polygon.bounds().within(room);
    // Rows whose length is a multiple of the lanes are blended by vector instructions alone.
    bounds.right = bounds.left + bounds.width().next_multiple_of(LANES) as i32;
    let mut mask = Mask::new(bounds);
    polygon.fill(&mut mask);
    mask.moved(-margin as i32, -margin as i32)
}
