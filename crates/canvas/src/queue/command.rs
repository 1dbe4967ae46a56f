//! One drawing call, in pixels, with all that it needs to be drawn later on any thread.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;
use std::ops::Range;
use std::sync::Arc;

use fearless_simd::Level;

use crate::Rect;
use crate::fingerprint::Bits;
use crate::image::Image;
use crate::raster::blend::Pixel;
use crate::raster::{
    Band, Blending, Blit, Bounds, Mask, Painter, Polygon, Quad, Rounded, Scratch, Shader,
    fill_glow, fill_rect,
};

#[derive(Hash)]
pub(crate) struct Command {
    pub(crate) drawing: Drawing,
    pub(crate) blending: Blending,
}

#[derive(Hash)]
pub(crate) enum Drawing {
    Clear(Pixel),
    Fill(Shape, Shader),
    Blit(Blit),
}

pub(crate) enum Shape {
    Rect(Rect),
    Quad(Quad),
    Rounded(Rounded),
    Glow(Rect),
    Polygon(Polygon),
    /// A mask that is moved by so many pixels.
    Glyph(Arc<Mask>, [i32; 2]),
}

impl Command {
    /// The pixels that it may change.
    pub(super) fn bounds(&self) -> Bounds {
        let bounds = match &self.drawing {
            Drawing::Clear(_) => self.blending.clip,
            _ if self.blending.opacity == 0 => Bounds::default(),
            Drawing::Fill(shape, _) => shape.bounds(),
            Drawing::Blit(blit) if blit.region.is_empty() => Bounds::default(),
            Drawing::Blit(blit) => blit.target,
        };
        bounds.within(self.blending.clip)
    }

    /// Whether it fills its bounds, so that drawing a part of it saves that much.
    pub(super) fn is_rectangular(&self) -> bool {
        matches!(
            self.drawing,
            Drawing::Clear(_) | Drawing::Blit(_) | Drawing::Fill(Shape::Rect(_), _)
        )
    }

    /// Whether it is sure to leave nothing of what was in `area`, which lies within its bounds.
    pub(super) fn hides(&self, area: Bounds) -> bool {
        match &self.drawing {
            Drawing::Clear(_) => true,
            _ if !self.blending.is_plain() || self.blending.opacity < 255 => false,
            Drawing::Blit(blit) => blit.hides(area),
            Drawing::Fill(Shape::Rect(rect), Shader::Flat([.., 255])) => {
                Bounds::around(*rect).rect() == *rect
            }
            Drawing::Fill(..) => false,
        }
    }

    /// Gives the address and the size in bytes of each picture, mask and outline that it keeps.
    pub(super) fn visit_data(&self, mut visit: impl FnMut(usize, usize)) {
        let image_data = |image: &Arc<Image>| (Arc::as_ptr(image).addr(), image.bytes());
        let mask_data = |mask: &Arc<Mask>| (Arc::as_ptr(mask).addr(), mask.bytes());
        let (image, shape) = match &self.drawing {
            Drawing::Clear(_) => (None, None),
            Drawing::Fill(shape, shader) => (shader.image(), Some(shape)),
            Drawing::Blit(blit) => (Some(&blit.image), None),
        };
        let shape_data = match shape {
            Some(Shape::Polygon(polygon)) => Some(polygon.data()),
            Some(Shape::Glyph(mask, _)) => Some(mask_data(mask)),
            _ => None,
        };
        let all = [image.map(image_data), shape_data, self.blending.mask.as_ref().map(mask_data)];
        for (address, bytes) in all.into_iter().flatten() {
            visit(address, bytes);
        }
    }

    pub(super) fn draw(
        &self,
        simd: Level,
        band: &mut Band,
        columns: Range<i32>,
        scratch: &mut Scratch,
    ) {
        let Scratch { shading, coverage, stretching } = scratch;
        let mut painter = Painter::new(simd, band, columns, &self.blending, shading);
        match &self.drawing {
            Drawing::Clear(color) => painter.clear(*color),
            Drawing::Fill(shape, shader) => shape.fill(&mut painter.with(shader), coverage),
            Drawing::Blit(blit) => blit.draw(&mut painter, stretching),
        }
    }
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        discriminant(self).hash(state);
        match self {
            Self::Rect(rect) | Self::Glow(rect) => rect.bits().hash(state),
            Self::Quad(quad) => quad.hash(state),
            Self::Rounded(rounded) => rounded.hash(state),
            Self::Polygon(polygon) => polygon.hash(state),
            Self::Glyph(mask, [x, y]) => (mask, x, y).hash(state),
        }
    }
}

impl Shape {
    fn bounds(&self) -> Bounds {
        match self {
            Self::Rect(rect) | Self::Glow(rect) => Bounds::around(*rect),
            Self::Quad(quad) => quad.bounds(),
            Self::Rounded(rounded) => rounded.bounds(),
            Self::Polygon(polygon) => polygon.bounds(),
            Self::Glyph(mask, [x, y]) => mask.placed(*x, *y),
        }
    }

    fn fill(&self, painter: &mut Painter, coverage: &mut [u8]) {
        match self {
            Self::Rect(rect) => fill_rect(*rect, painter),
            Self::Quad(quad) => quad.fill(painter),
            Self::Rounded(rounded) => rounded.fill(painter, coverage),
            Self::Glow(rect) => fill_glow(*rect, painter, coverage),
            Self::Polygon(polygon) => polygon.fill(painter),
            Self::Glyph(mask, [x, y]) => mask.draw(*x, *y, painter),
        }
    }
}
