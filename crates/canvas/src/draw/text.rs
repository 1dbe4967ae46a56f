//! Text onto the canvas.

use crate::queue::{Drawing, Shape};
use crate::raster::{Filter, Polygon, Shader, TOLERANCE, Texture, snap};
use crate::text::{Bitmap, GlyphCache, Layout, PlacedGlyph};
use crate::{Canvas, Rect, TextStyle, Transform, Vec2};

/// # Text
impl Canvas {
    /// Draws `text`, and returns the box of its lines. The style's alignment and anchor say which
    /// point of the text is `at`: by default, its top left corner.
    pub fn text(&mut self, text: impl AsRef<str>, at: impl Into<Vec2>, style: &TextStyle) -> Rect {
        self.draw_text(text.as_ref(), at.into(), style)
    }

    /// Runs `draw`, and returns the texts that it drew, in order. For tests.
    pub fn transcribe(&mut self, draw: impl FnOnce(&mut Self)) -> Vec<String> {
        let outer = self.transcript.replace(Vec::new());
        draw(self);
        let texts = std::mem::take(&mut self.transcript).unwrap_or_default();
        self.transcript = outer.map(|earlier| [earlier, texts.clone()].concat());
        texts
    }

    fn draw_text(&mut self, text: &str, at: Vec2, style: &TextStyle) -> Rect {
        if let Some(transcript) = &mut self.transcript {
            transcript.push(text.to_owned());
        }
        let layout = Layout::new(text, style);
        if layout.size * self.pixels_per_unit() > 0.0 {
            let paint = Shader::new(&style.paint, self.state.transform);
            let is_hard_edged = style.is_hard_edged && layout.size <= GlyphCache::MAX_PIXELS_PER_EM;
            if is_hard_edged || layout.has_bitmap_font() {
                self.draw_bitmaps(&layout, at, is_hard_edged, &paint);
            }
            if !is_hard_edged {
                self.draw_outlines(&layout, at, &paint);
            }
        }
        layout.rect().translated(at)
    }

    /// Draws the glyphs of a bitmap font, or all glyphs of hard-edged text.
    fn draw_bitmaps(&mut self, layout: &Layout, at: Vec2, is_hard_edged: bool, paint: &Shader) {
        for PlacedGlyph { face, index, line_start, offset: in_line } in layout.glyphs() {
            let (Bitmap { sprite, offset }, scale) = match face.bitmap(index) {
                Some((bitmap, pixels_per_em)) => (bitmap.clone(), layout.size / pixels_per_em),
                None if is_hard_edged => (self.glyphs.hard_edged(face, index, layout.size), 1.0),
                None => continue,
            };
            let low = at + line_start + in_line + offset * scale;
            let high = low + sprite.size() * scale;
            if !sprite.region.is_empty() {
                self.sample_sprite(&sprite, [low, high], |texture| {
                    let filter = match texture.filter {
                        _ if is_hard_edged => Filter::Nearest,
                        Filter::Nearest => Filter::sharp(texture.from_pixels.magnification()),
                        filter => filter,
                    };
                    paint.painted(Texture { filter, ..texture })
                });
            }
        }
    }

    fn draw_outlines(&mut self, layout: &Layout, at: Vec2, paint: &Shader) {
        let transform = self.state.transform;
        let pixels_per_em = layout.size * transform.magnification();
        let is_upright = transform.keeps_directions();
        let uses_cache = is_upright
            && transform.keeps_shapes()
            && pixels_per_em <= GlyphCache::MAX_PIXELS_PER_EM;
        // No glyph reaches this far from its origin.
        let near_clip = self.state.clip.rect().inset(-4.0 * pixels_per_em);

        for PlacedGlyph { face, index, line_start, offset } in layout.glyphs() {
            let mut start = transform.apply(at + line_start);
            if is_upright {
                // However a line is aligned, a pixel font then has its edges between the pixels.
                start = Vec2::new(snap(start.x), snap(start.y));
            }
            let origin = start + transform.x_axis * offset.x + transform.y_axis * offset.y;
            if !near_clip.contains(origin) || face.bitmap(index).is_some() {
                continue;
            }
            let shape = if uses_cache {
                let (mask, place) = self.glyphs.mask(face, index, pixels_per_em, origin);
                Shape::Glyph(mask, place)
            } else {
                let to_pixels =
                    Transform { origin, ..Transform::scale(layout.size).then(transform) };
                let outline = face.outline(index).flatten(TOLERANCE / pixels_per_em);
                Shape::Polygon(Polygon::new(outline, to_pixels))
            };
            self.push(Drawing::Fill(shape, paint.clone()));
        }
    }
}
