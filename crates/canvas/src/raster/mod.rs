//! From shapes to pixels. A shape is cut into spans of one row each, with how much of each pixel
//! it covers; the painter colours the spans and blends them in.

mod axis;
pub(crate) mod blend;
mod blit;
mod glow;
mod lanes;
mod mask;
mod painter;
mod polygon;
mod quad;
mod rounded;
mod rows;
mod seams;
mod shader;
mod texture;

use std::ops::Range;

pub(crate) use blit::Blit;
pub(crate) use glow::fill_glow;
pub(crate) use lanes::LANES;
pub(crate) use mask::Mask;
pub(crate) use painter::{Band, Blending, Painter};
pub(crate) use polygon::Polygon;
pub(crate) use quad::Quad;
pub(crate) use rounded::{Rounded, fill_rect};
pub(crate) use seams::{Aligned, snap};
pub(crate) use shader::Shader;
pub(crate) use texture::{Filter, Texture};

use crate::{Rect, Vec2};

/// How far, in pixels, the lines that stand for a curve may stray from it.
pub(crate) const TOLERANCE: f32 = 0.04;

/// What takes a shape's spans. They must lie within its bounds, which start at 0 or beyond.
pub(crate) trait SpanSink {
    fn bounds(&self) -> Bounds;

    /// Pixels that all have the same coverage.
    fn solid_span(&mut self, y: i32, columns: Range<i32>, coverage: u8);

    /// Pixels from `x` on, each with a coverage of its own.
    fn coverage_span(&mut self, y: i32, x: i32, coverage: &[u8]);
}

/// The room that a thread draws with. It is kept, so that a frame allocates nothing.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(crate) shading: painter::Shading,
    pub(crate) coverage: Vec<u8>,
    pub(crate) stretching: blit::Stretching,
}

impl Scratch {
    /// Makes room for rows of this many pixels.
    pub(crate) fn fit(&mut self, width: usize) {
        // A shape may round both of its ends up to whole blocks.
        let blocks = width.div_ceil(LANES) + 1;
        if blocks > self.shading.colors.len() {
            self.shading.colors.resize(blocks, lanes::Block::default());
            self.shading.texels.resize(blocks, lanes::Block::default());
            self.shading.positions.resize(blocks * LANES, 0.0);
            self.shading.taps.resize(blocks, texture::Taps::default());
            self.coverage.resize(blocks * LANES * rounded::STRIP_ROWS, 0);
            self.stretching.fit(blocks);
        }
    }
}

/// A rectangle of whole pixels, without its right column and bottom row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(crate) struct Bounds {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

impl Bounds {
    pub(crate) fn of_size(width: u32, height: u32) -> Self {
        Self { left: 0, top: 0, right: width as i32, bottom: height as i32 }
    }

    pub(crate) fn spanning(columns: Range<i32>, rows: Range<i32>) -> Self {
        Self { left: columns.start, top: rows.start, right: columns.end, bottom: rows.end }
    }

    /// The pixels whose centres are in `rect`.
    pub(crate) fn nearest(rect: Rect) -> Self {
        Self::rounding(rect, snap, snap)
    }

    /// The pixels that `rect` touches.
    pub(crate) fn around(rect: Rect) -> Self {
        Self::rounding(rect, f32::floor, f32::ceil)
    }

    /// The pixels that a shape with these finite corners may touch.
    pub(crate) fn around_points<'a>(points: impl Iterator<Item = &'a Vec2>) -> Self {
        let mut low = Vec2::splat(f32::MAX);
        let mut high = Vec2::splat(f32::MIN);
        for point in points {
            low = Vec2::new(low.x.min(point.x), low.y.min(point.y));
            high = Vec2::new(high.x.max(point.x), high.y.max(point.y));
        }
        // Far beyond any canvas, but near enough that the size does not swallow an edge.
        let reach = Rect::centered(Vec2::ZERO, Vec2::splat(1e5));
        let low = reach.nearest(low);
        let high = reach.nearest(high);
        Self::around(Rect::at(low, high - low))
    }

    fn rounding(rect: Rect, low: impl Fn(f32) -> f32, high: impl Fn(f32) -> f32) -> Self {
        if rect.is_empty() || rect.right().is_nan() || rect.bottom().is_nan() {
            return Self::default();
        }
        Self {
            left: to_pixel(low(rect.x)),
            top: to_pixel(low(rect.y)),
            right: to_pixel(high(rect.right())),
            bottom: to_pixel(high(rect.bottom())),
        }
    }

    pub(crate) fn within(self, other: Self) -> Self {
        let left = self.left.max(other.left);
        let top = self.top.max(other.top);
        let right = self.right.min(other.right);
        let bottom = self.bottom.min(other.bottom);
        if left < right && top < bottom {
            Self { left, top, right, bottom }
        } else {
            Self::default()
        }
    }

    pub(crate) fn moved(self, x: i32, y: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + x, top: top + y, right: right + x, bottom: bottom + y }
    }

    pub(crate) fn grown(self, margin: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self {
            left: left - margin,
            top: top - margin,
            right: right + margin,
            bottom: bottom + margin,
        }
    }

    pub(crate) fn columns(self) -> Range<i32> {
        self.left..self.right
    }

    pub(crate) fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    pub(crate) fn width(self) -> usize {
        self.columns().len()
    }

    pub(crate) fn height(self) -> usize {
        self.rows().len()
    }

    pub(crate) fn area(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.width() == 0 || self.height() == 0
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(self.left as f32, self.top as f32, self.width() as f32, self.height() as f32)
    }
}

/// A coordinate, truncated to an integer that is small enough to add to another.
pub(crate) fn to_pixel(coordinate: f32) -> i32 {
    (coordinate as i32).clamp(-(1 << 28), 1 << 28)
}
