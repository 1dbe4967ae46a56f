//! Fills a slanted rectangle or sprite, by the area that it covers of each pixel, with no seams.

use std::array::from_fn;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use fearless_simd::{dispatch, f32x4, f32x8, i32x4, prelude::*};

use super::lanes::{self, LANES, count_from, load, store, unit};
use super::{Bounds, Painter, SpanSink, seams};
use crate::fingerprint::Bits;
use crate::{Canvas, Rect, Transform, Vec2};

/// Far beyond any canvas, and within an `i32`.
const FAR: f32 = 1e9;

/// A parallelogram in pixels.
pub(crate) struct Quad {
    corners: [Vec2; 4],
}

/// The four edges, one in each lane.
struct Edges<S: Simd> {
    top: f32x4<S>,
    bottom: f32x4<S>,
    x_at_top: f32x4<S>,
    slope: f32x4<S>,
    /// 1 for an edge on the left of the shape, and -1 for one on its right.
    side: f32x4<S>,
}

/// What lies in one row of pixels, with the part of each edge in a lane.
struct Row<S: Simd> {
    columns: Range<i32>,
    /// The first and the last of the columns that are covered whole.
    inside: [f32; 2],
    left: f32x4<S>,
    right: f32x4<S>,
    /// Negative on the right of the shape, and 0 for an edge that misses the row.
    height: f32x4<S>,
}

impl Hash for Quad {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { corners } = self;
        for corner in corners {
            corner.bits().hash(state);
        }
    }
}

impl Quad {
    /// There is none if a corner is not finite.
    pub(crate) fn new(rect: Rect, to_pixels: Transform) -> Option<Self> {
        let corners = rect.corners().map(|corner| to_pixels.apply(corner));
        corners.iter().all(|corner| corner.is_finite()).then_some(Self { corners })
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::around_points(self.corners.iter())
    }

    pub(crate) fn fill(&self, painter: &mut Painter) {
        let visible = self.bounds().within(painter.bounds());
        dispatch!(painter.simd, simd => {
            let edges = Edges::new(simd, self.corners);
            let mut next = edges.in_row(visible.top, visible);
            for y in visible.rows() {
                // Working a row ahead lets the processor do this while it draws.
                let row = std::mem::replace(&mut next, edges.in_row(y + 1, visible));
                if !row.columns.is_empty() {
                    row.fill(y, painter);
                }
            }
        });
    }
}

impl<S: Simd> Edges<S> {
    /// Works in doubles, and cuts the edges to the rows that a canvas can have. An end far beyond
    /// those would leave too few bits for the part that shows.
    #[inline(always)]
    fn new(simd: S, corners: [Vec2; 4]) -> Self {
        let corners = corners.map(|corner| [f64::from(corner.x), f64::from(corner.y)]);
        let [a, b, c, _] = corners;
        let is_clockwise = (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0]);
        let edges: [_; 4] = from_fn(|index| {
            let from = corners[index];
            let to = corners[(index + 1) % 4];
            let rises = to[1] < from[1];
            let [upper, lower] = if rises { [to, from] } else { [from, to] };
            let [top, bottom] = [upper[1], lower[1]].map(|y| y.clamp(0.0, Canvas::MAX_SIDE.into()));
            let slope =
                if top < bottom { (lower[0] - upper[0]) / (lower[1] - upper[1]) } else { 0.0 };
            let x_at_top = upper[0] + (top - upper[1]) * slope;
            let side = if rises == is_clockwise { 1.0 } else { -1.0 };
            [top, bottom, x_at_top, slope, side].map(|number| number.clamp(-1e30, 1e30) as f32)
        });
        let [top, bottom, x_at_top, slope, side] = from_fn(|field| edges.map(|edge| edge[field]));
        Self {
            top: top.simd_into(simd),
            bottom: bottom.simd_into(simd),
            x_at_top: x_at_top.simd_into(simd),
            slope: slope.simd_into(simd),
            side: side.simd_into(simd),
        }
    }

    #[inline(always)]
    fn in_row(&self, y: i32, clip: Bounds) -> Row<S> {
        let y = y as f32;
        let top = self.top.max(y);
        let bottom = self.bottom.min(y + 1.0);
        let upper = (self.x_at_top + (top - self.top) * self.slope).max(-FAR).min(FAR);
        let lower = (self.x_at_top + (bottom - self.top) * self.slope).max(-FAR).min(FAR);
        let height = (bottom - top).max(0.0) * self.side;
        let left = upper.min(lower);
        let right = upper.max(lower);

        let far = f32x4::splat(height.simd, FAR);
        let misses = height.simd_eq(0.0);
        let start = misses.select(far, left).max(clip.left as f32).to_int::<i32x4<S>>();
        let end = misses.select(-far, right).ceil().min(clip.right as f32).to_int::<i32x4<S>>();
        let is_whole = self.top.reduce_min() <= y && y + 1.0 <= self.bottom.reduce_max();
        let first_inside = height.simd_gt(0.0).select(right, -far).reduce_max();
        let last_inside = height.simd_lt(0.0).select(left, far).reduce_min() - 1.0;
        let inside = if is_whole { [first_inside, last_inside] } else { [FAR, -FAR] };
        Row { columns: start.reduce_min()..end.reduce_max(), inside, left, right, height }
    }
}

impl<S: Simd> Row<S> {
    #[inline(always)]
    fn fill(&self, y: i32, painter: &mut Painter) {
        let simd = self.height.simd;
        let blending = painter.blending();
        let mut columns = count_from(simd, self.columns.start as f32);
        for block in painter.shade(y, self.columns.clone()) {
            let colors = load(simd, block);
            let is_on_edge = columns.simd_lt(self.inside[0]) | columns.simd_gt(self.inside[1]);
            // Most sprites are clear along their edges.
            if (is_on_edge & colors.simd_ne(0)).any_true() {
                let coverage = lanes::quantize(self.coverage(columns));
                let strengths = seams::strengths(block, coverage, blending);
                store(block, lanes::scale(colors, lanes::widen(simd, &strengths)));
            }
            columns += LANES as f32;
        }
        painter.blend(y, self.columns.clone(), 255);
    }

    /// Sums, over the edges, the area of each pixel that lies to the right of the edge.
    #[inline(always)]
    fn coverage(&self, columns: f32x8<S>) -> f32x8<S> {
        let steepness = (self.right - self.left).max(FAR.recip()).recip();
        let mut sum = f32x8::splat(columns.simd, 0.0);
        for edge in 0..4 {
            let left = -columns + self.left[edge];
            let right = -columns + self.right[edge];
            // The shares of the edge's height that lie before the pixel's start, and before its end.
            let before_start = unit(-left * steepness[edge]);
            let before_end = unit((-left + 1.0) * steepness[edge]);
            let right_of_edge = (unit(left) + unit(right)) * -0.5 + 1.0;
            sum += (before_start + (before_end - before_start) * right_of_edge) * self.height[edge];
        }
        sum
    }
}
