//! Upright rectangles, rounded rectangles, circles, rings and shadows, straight from their formulas.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::rows::{blocks, store_coverage};
use super::{Bounds, LANES, SpanSink, to_pixel};
use crate::color::to_byte;
use crate::{Rect, Vec2};

/// Fills a rectangle by the exact area that it covers of each pixel.
pub(crate) fn fill_rect(rect: Rect, sink: &mut impl SpanSink) {
    let visible = Bounds::around(rect).within(sink.bounds());
    let overlap =
        |pixel: i32, low: f32, high: f32| high.min(pixel as f32 + 1.0) - low.max(pixel as f32);
    let first = visible.left;
    let last = visible.right - 1;
    let [left, right] = [first, last].map(|x| overlap(x, rect.x, rect.right()));
    for y in visible.rows() {
        let height = overlap(y, rect.y, rect.bottom());
        let mut middle = visible.columns();
        if left < 1.0 {
            sink.solid_span(y, first..first + 1, to_byte(left * height));
            middle.start += 1;
        }
        if right < 1.0 && last > first {
            sink.solid_span(y, last..last + 1, to_byte(right * height));
            middle.end -= 1;
        }
        sink.solid_span(y, middle, to_byte(height));
    }
}

/// A rounded rectangle in pixels. A pixel's coverage follows from its distance to the edge.
#[derive(Clone, Copy)]
pub(crate) struct Rounded {
    center: Vec2,
    /// From the centre to the centres of the corners.
    core: Vec2,
    radius: f32,
    /// The width over which an edge fades: 1 for a sharp shape.
    softness: f32,
    /// How far in from the edge the shape is filled.
    depth: f32,
}

/// The spans of one row: a solid middle between two edges, each with its first column.
#[derive(Default)]
struct Row {
    edges: [(i32, Vec<u8>); 2],
    middle: Range<i32>,
    middle_coverage: [u8; LANES],
}

impl Rounded {
    pub(crate) fn new(rect: Rect, radius: f32) -> Self {
        let half = rect.size() / 2.0;
        let radius = radius.min(half.x.min(half.y)).max(0.0);
        let core = half - Vec2::splat(radius);
        Self { center: rect.center(), core, radius, softness: 1.0, depth: f32::INFINITY }
    }

    /// Hollow, with a wall this thick.
    pub(crate) fn ring(self, depth: f32) -> Self {
        Self { depth, ..self }
    }

    pub(crate) fn softness(self, softness: f32) -> Self {
        Self { softness: softness.max(1.0), ..self }
    }

    pub(crate) fn fill(&self, simd: Level, sink: &mut impl SpanSink) {
        let fringe = self.softness / 2.0;
        let clip = sink.bounds();
        let size = (self.core + Vec2::splat(self.radius + fringe)) * 2.0;
        let visible = Bounds::around(Rect::centered(self.center, size)).within(clip);
        sink.prefetch(visible);
        let mut row = Row::default();
        // Rows that are far enough from the top and the bottom are all alike.
        let alike_below = (self.radius - self.fade_depth()).min(0.0);
        let mut last_above_core = None;
        for y in visible.rows() {
            let above_core =
                ((y as f32 + 0.5 - self.center.y).abs() - self.core.y).max(alike_below);
            if last_above_core != Some(above_core) {
                last_above_core = Some(above_core);
                dispatch!(simd, simd => self.compute_row(simd, above_core, visible.left..clip.right, &mut row));
            }
            for (x, coverage) in row.edges.iter().filter(|(_, coverage)| !coverage.is_empty()) {
                sink.coverage_span(y, *x, coverage);
            }
            sink.solid_span(y, row.middle.clone(), row.middle_coverage[0]);
        }
    }

    /// `above_core` is how far the row lies above or below the core; inside, it is negative.
    #[inline(always)]
    fn compute_row<S: Simd>(&self, simd: S, above_core: f32, limits: Range<i32>, row: &mut Row) {
        let all = self.columns_within(self.softness / 2.0, above_core, limits.clone());
        // The middle of a row is solid: deep inside the shape, or else along its straight top.
        let mut middle = self.columns_within(-self.fade_depth(), above_core, all.clone());
        if middle.is_empty() {
            middle = self.columns_around(self.core.x + above_core.min(0.0), all.clone());
        }
        let whole_lanes = |columns: Range<i32>| columns.len().next_multiple_of(LANES) as i32;
        middle.start = all.start + whole_lanes(all.start..middle.start);
        middle.end = middle.start + (middle.len() / LANES * LANES) as i32;
        if middle.len() < 2 * LANES {
            middle = all.start..all.start;
        }
        for ((x, coverage), edge) in
            row.edges.iter_mut().zip([all.start..middle.start, middle.end..all.end])
        {
            *x = edge.start;
            coverage.resize(whole_lanes(edge) as usize, 0);
            self.cover(simd, *x, above_core, coverage);
            coverage.truncate((*x..limits.end).len());
        }
        if !middle.is_empty() {
            self.cover(simd, middle.start, above_core, &mut row.middle_coverage);
        }
        row.middle = middle;
    }

    /// How far in from the edge coverage stops changing.
    fn fade_depth(&self) -> f32 {
        self.softness / 2.0 + if self.depth.is_finite() { self.depth } else { 0.0 }
    }

    /// The columns whose centres are at most `distance` outside the edge.
    fn columns_within(&self, distance: f32, above_core: f32, limits: Range<i32>) -> Range<i32> {
        let reach = self.radius + distance;
        let half_width = match above_core {
            above if above > reach => -1.0,
            above if above > 0.0 => self.core.x + (reach * reach - above * above).sqrt(),
            _ => self.core.x + reach,
        };
        self.columns_around(half_width, limits)
    }

    fn columns_around(&self, half_width: f32, limits: Range<i32>) -> Range<i32> {
        // Truncating is rounding down wherever it matters, since the limits are not negative.
        let start = to_pixel(self.center.x - half_width + 0.5).clamp(limits.start, limits.end);
        start..to_pixel(self.center.x + half_width + 0.5).clamp(start, limits.end)
    }

    /// Fills `coverage`, whose length is a multiple of the lanes, for the pixels from `x` on.
    #[inline(always)]
    fn cover<S: Simd>(self, simd: S, x: i32, above_core: f32, coverage: &mut [u8]) {
        let above_squared = above_core.max(0.0) * above_core.max(0.0);
        let steepness = self.softness.recip();
        for (x, block) in blocks(simd, x as f32 + 0.5 - self.center.x, coverage) {
            let beside_core = x.abs() - self.core.x;
            let outside = (beside_core.max(0.0) * beside_core.max(0.0) + above_squared).sqrt();
            let inward = -(outside + beside_core.max(above_core).min(0.0)) + self.radius;
            let mut share = (inward * steepness + 0.5).max(0.0).min(1.0);
            if self.depth.is_finite() {
                share -= ((inward - self.depth) * steepness + 0.5).max(0.0).min(1.0);
            }
            if self.softness > 1.0 {
                share = share * share * (share * -2.0 + 3.0);
            }
            store_coverage(block, share);
        }
    }
}
