//! Text onto the canvas.

use crate::raster::{Painter, Polygon, Shader, TOLERANCE};
use crate::text::{GlyphCache, Layout};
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
        let transform = self.state.transform;
        let pixels_per_em = layout.size * transform.magnification();
        let rect = layout.rect().translated(at);
        if pixels_per_em <= 0.0 || pixels_per_em.is_nan() {
            return rect;
        }
        let uses_cache = transform.keeps_directions()
            && transform.keeps_shapes()
            && pixels_per_em <= GlyphCache::MAX_PIXELS_PER_EM;
        // No glyph reaches this far from its origin.
        let near_clip = self.state.clip.rect().inset(-4.0 * pixels_per_em);

        let shader = Shader::new(&style.paint, transform);
        let mut painter = Painter::new(&mut self.image, &self.state, &mut self.scratch, shader);
        for (font, glyph, offset) in layout.glyphs() {
            let origin = transform.apply(at + offset);
            if !near_clip.contains(origin) {
                continue;
            }
            if uses_cache {
                self.glyphs.draw(font, glyph, pixels_per_em, origin, &mut painter);
            } else {
                let to_pixels =
                    Transform { origin, ..Transform::scale(layout.size).then(transform) };
                let outline = font.outline(glyph).flatten(TOLERANCE / pixels_per_em);
                Polygon::new(outline, to_pixels).fill(&mut painter);
            }
        }
        rect
    }
}
