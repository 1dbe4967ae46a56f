//! Glyphs as ready-made coverage, so that each is rasterised once for a size.

use std::collections::HashMap;

use crate::raster::{Bounds, LANES, Mask, Polygon, Spans, TOLERANCE, whole};
use crate::{Font, Transform, Vec2};

/// Glyphs are placed to this fraction of a pixel across, and sized to the square of it.
const STEPS: i32 = 4;
/// Past this size the cache starts afresh, so text that keeps changing its size cannot fill memory.
const MAX_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(crate) struct GlyphMasks {
    masks: HashMap<Key, Mask>,
    bytes: usize,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    font: u32,
    glyph: u16,
    size: u16,
    phase: u8,
}

impl GlyphMasks {
    /// Larger glyphs are rare, and quicker to fill from their outlines.
    pub(crate) const MAX_PIXELS_PER_EM: f32 = 160.0;

    /// Draws a glyph with its baseline on the nearest whole pixel, which keeps it crisp.
    pub(crate) fn draw(
        &mut self,
        font: &Font,
        glyph: u16,
        pixels_per_em: f32,
        origin: Vec2,
        spans: &mut impl Spans,
    ) {
        if self.bytes > MAX_BYTES {
            *self = Self::default();
        }
        let (steps, size_steps) = (STEPS as f32, (STEPS * STEPS) as f32);
        let x = whole((origin.x * steps).round());
        let (size, phase) = ((pixels_per_em * size_steps + 0.5) as u16, x.rem_euclid(STEPS) as u8);
        let mask =
            self.masks.entry(Key { font: font.id(), glyph, size, phase }).or_insert_with(|| {
                let mask =
                    rasterize(font, glyph, f32::from(size) / size_steps, f32::from(phase) / steps);
                self.bytes += mask.bytes();
                mask
            });
        mask.stamp(x.div_euclid(STEPS), whole((origin.y + 0.5).floor()), spans);
    }
}

fn rasterize(font: &Font, glyph: u16, pixels_per_em: f32, x: f32) -> Mask {
    // Outlines are filled right of and below the origin alone, so the glyph is moved there.
    let margin = (4.0 * pixels_per_em).ceil();
    let to_pixels =
        Transform::scale(pixels_per_em).then(Transform::translate([margin + x, margin]));
    let polygon = Polygon::new(font.outline(glyph).flatten(TOLERANCE / pixels_per_em), to_pixels);
    let room = Bounds::of_size(2 * margin as u32, 2 * margin as u32);
    let mut bounds = polygon.bounds().within(room);
    // Rows of a round length are blended by vector instructions alone.
    bounds.right = bounds.left + bounds.width().next_multiple_of(LANES) as i32;
    let mut mask = Mask::new(bounds);
    polygon.fill(&mut mask);
    mask.moved(-margin as i32, -margin as i32)
}
