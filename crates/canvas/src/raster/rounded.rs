//! Upright rectangles, rounded rectangles, circles, rings and shadows, straight from their formulas.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::blend::quantize;
use super::{Bounds, Spans, whole};
use crate::color::to_byte;
use crate::{Rect, Vec2};

/// How many pixels of an edge are worked out at a time.
const BATCH: usize = 64;

/// Fills a rectangle by the exact area that it covers of each pixel.
pub(crate) fn fill_rect(rect: Rect, spans: &mut impl Spans) {
    let seen = Bounds::around(rect).within(spans.bounds());
    let overlap =
        |pixel: i32, low: f32, high: f32| high.min(pixel as f32 + 1.0) - low.max(pixel as f32);
    let (first, last) = (seen.left, seen.right - 1);
    let [left, right] = [first, last].map(|x| overlap(x, rect.x, rect.right()));
    for y in seen.rows() {
        let height = overlap(y, rect.y, rect.bottom());
        let mut middle = seen.columns();
        if left < 1.0 {
            spans.even(y, first..first + 1, to_byte(left * height));
            middle.start += 1;
        }
        if right < 1.0 && last > first {
            spans.even(y, last..last + 1, to_byte(right * height));
            middle.end -= 1;
        }
        spans.even(y, middle, to_byte(height));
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

impl Rounded {
    pub(crate) fn new(rect: Rect, radius: f32) -> Self {
        let half = rect.size() / 2.0;
        let radius = radius.min(half.x.min(half.y)).max(0.0);
        let core = half - Vec2::splat(radius);
        Self { center: rect.center(), core, radius, softness: 1.0, depth: f32::INFINITY }
    }

    /// Hollow, with a wall this thick.
    pub(crate) fn depth(self, depth: f32) -> Self {
        Self { depth, ..self }
    }

    pub(crate) fn softness(self, softness: f32) -> Self {
        Self { softness: softness.max(1.0), ..self }
    }

    pub(crate) fn fill(&self, simd: Level, spans: &mut impl Spans) {
        let fringe = self.softness / 2.0;
        let size = (self.core + Vec2::splat(self.radius + fringe)) * 2.0;
        let seen = Bounds::around(Rect::centered(self.center, size)).within(spans.bounds());
        let mut coverage = [0; BATCH];
        for y in seen.rows() {
            let above_core = (y as f32 + 0.5 - self.center.y).abs() - self.core.y;
            let row = self.columns_within(fringe, above_core, seen.columns());
            // The middle of a row is even: beside the core, or deep inside a filled shape.
            let middle = if self.depth.is_finite() {
                self.columns_within(-self.depth - fringe, above_core, row.clone())
            } else {
                self.columns_within(-fringe, above_core, row.clone())
            };
            let middle = match middle.is_empty() {
                true => self.columns_around(self.core.x + above_core.min(0.0), row.clone()),
                false => middle,
            };
            let middle = if middle.len() < BATCH / 2 { row.end..row.end } else { middle };
            for edge in [row.start..middle.start, middle.end..row.end] {
                for x in edge.clone().step_by(BATCH) {
                    let length = (x..edge.end).len().min(BATCH);
                    self.cover(simd, x, above_core, &mut coverage[..length.next_multiple_of(16)]);
                    spans.uneven(y, x, &coverage[..length]);
                }
            }
            if !middle.is_empty() {
                spans.even(y, middle, self.coverage(self.center.x, above_core));
            }
        }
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
        let start = whole(self.center.x - half_width + 0.5).clamp(limits.start, limits.end);
        start..whole(self.center.x + half_width + 0.5).clamp(start, limits.end)
    }

    fn cover(self, simd: Level, x: i32, above_core: f32, coverage: &mut [u8]) {
        dispatch!(simd, _ => for (batch, coverage) in coverage.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let start = x as f32 + (batch * 16) as f32 + 0.5;
            for (index, coverage) in coverage.iter_mut().enumerate() {
                *coverage = self.coverage(start + index as f32, above_core);
            }
        });
    }

    #[inline(always)]
    fn coverage(&self, x: f32, above_core: f32) -> u8 {
        // Unlike `f32::max` and `f32::min`, these are one instruction each.
        let max = |a: f32, b: f32| if a > b { a } else { b };
        let min = |a: f32, b: f32| if a < b { a } else { b };
        let beside_core = (x - self.center.x).abs() - self.core.x;
        let outside = Vec2::new(max(beside_core, 0.0), max(above_core, 0.0)).length();
        let inward = self.radius - outside - min(max(beside_core, above_core), 0.0);
        let ramp = |inward: f32| min(max(inward * self.softness.recip() + 0.5, 0.0), 1.0);
        let share = ramp(inward) - ramp(inward - self.depth);
        let eased = share * share * (3.0 - 2.0 * share);
        quantize(if self.softness > 1.0 { eased } else { share }, 255.0) as u8
    }
}
