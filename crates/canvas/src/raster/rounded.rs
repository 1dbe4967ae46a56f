//! Upright rectangles, rounded rectangles, circles, rings and shadows, straight from their formulas.

use std::array::from_fn;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use fearless_simd::{Level, dispatch, f32x8, prelude::*};

use super::lanes::{count_from, quantize, unit};
use super::{Bounds, LANES, Painter, SpanSink, to_pixel};
use crate::color::to_byte;
use crate::fingerprint::Bits;
use crate::{Rect, Vec2};

/// A rounded shape is cut into its middle and its edges once for this many rows.
pub(super) const STRIP_ROWS: usize = LANES;

/// Fills a rectangle by the exact area that it covers of each pixel, with no seams.
pub(crate) fn fill_rect(rect: Rect, painter: &mut Painter) {
    let visible = Bounds::around(rect).within(painter.bounds());
    for (rows, height) in runs(visible.rows(), rect.y, rect.bottom()) {
        for (columns, width) in runs(visible.columns(), rect.x, rect.right()) {
            painter.seamless_area(Bounds::spanning(columns, rows.clone()), to_byte(width * height));
        }
    }
}

/// Cuts `pixels` into runs, each with the share of its pixels that lies between `low` and `high`.
fn runs(pixels: Range<i32>, low: f32, high: f32) -> impl Iterator<Item = (Range<i32>, f32)> {
    let Range { start, end } = pixels;
    let share = move |pixel: i32| high.min(pixel as f32 + 1.0) - low.max(pixel as f32);
    let first_whole = start + i32::from(start < end && share(start) < 1.0);
    let after_whole = end - i32::from(first_whole < end && share(end - 1) < 1.0);
    let runs = [start..first_whole, first_whole..after_whole, after_whole..end];
    runs.into_iter().filter(|run| !run.is_empty()).map(move |run| (run.clone(), share(run.start)))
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

impl Hash for Rounded {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { center, core, radius, softness, depth } = self;
        (center.bits(), core.bits(), radius.bits(), softness.bits(), depth.bits()).hash(state);
    }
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

    pub(crate) fn bounds(&self) -> Bounds {
        let size = (self.core + Vec2::splat(self.radius + self.softness / 2.0)) * 2.0;
        Bounds::around(Rect::centered(self.center, size))
    }

    pub(crate) fn fill(&self, painter: &mut Painter, coverage: &mut [u8]) {
        let clip = painter.bounds();
        let visible = self.bounds().within(clip);
        // Strips lie at the same rows whatever the clip, so that it cannot change a pixel.
        let first = visible.top - visible.top % STRIP_ROWS as i32;
        for top in (first..visible.bottom).step_by(STRIP_ROWS) {
            let strip = top..top + STRIP_ROWS as i32;
            let rows = strip.start.max(visible.top)..strip.end.min(visible.bottom);
            let above_core: [f32; STRIP_ROWS] =
                from_fn(|row| self.above_core(rows.start + row as i32));
            let above_core = &above_core[..rows.len()];
            let [left, middle, right] = self.cut(strip, visible.left..clip.right);
            // Along the straight sides, one row of coverage serves for all.
            let are_alike = above_core.iter().all(|&above| above == above_core[0]);
            let distinct = if are_alike { &above_core[..1] } else { above_core };
            for edge in [left, right].into_iter().filter(|edge| !edge.is_empty()) {
                let width = edge.len().next_multiple_of(LANES);
                self.cover(painter.simd, edge.start, width, distinct, coverage);
                let columns = edge.start..clip.right.min(edge.start + width as i32);
                let stride = if are_alike { 0 } else { width };
                painter.coverage_area(Bounds::spanning(columns, rows.clone()), coverage, stride);
            }
            if !middle.is_empty() {
                self.fill_middle(Bounds::spanning(middle, rows), above_core, painter);
            }
        }
    }

    fn fill_middle(&self, area: Bounds, above_core: &[f32], painter: &mut Painter) {
        let coverage: [u8; STRIP_ROWS] = dispatch!(painter.simd, simd => {
            let beside_core = (area.left as f32 + 0.5 - self.center.x).abs() - self.core.x;
            let above_core = f32x8::from_fn(simd, |row| above_core.get(row).copied().unwrap_or(0.0));
            self.coverage(f32x8::splat(simd, beside_core), above_core)
        });
        let mut top = area.top;
        for alike in coverage[..above_core.len()].chunk_by(u8::eq) {
            let bottom = top + alike.len() as i32;
            painter.solid_area(Bounds { top, bottom, ..area }, alike[0]);
            top = bottom;
        }
    }

    /// The columns of a strip's left edge, its middle and its right edge. Each row of the middle is
    /// solid. The first two are whole blocks.
    fn cut(&self, strip: Range<i32>, limits: Range<i32>) -> [Range<i32>; 3] {
        let ends = [strip.start, strip.end - 1].map(|y| self.above_core(y));
        let farthest = ends[0].max(ends[1]);
        let nearest = self.above_core(to_pixel(self.center.y).clamp(strip.start, strip.end - 1));
        let all = self.columns_within(self.softness / 2.0, nearest, limits);
        // The middle lies deep inside the shape, or else along its straight top.
        let mut middle = self.columns_within(-self.fade_depth(), farthest, all.clone());
        if middle.is_empty() {
            middle = self.columns_around(self.core.x + nearest.min(0.0), all.clone());
        }
        middle.start = all.start + (all.start..middle.start).len().next_multiple_of(LANES) as i32;
        middle.end = middle.start + (middle.len() / LANES * LANES) as i32;
        if middle.len() < 2 * LANES {
            middle = all.start..all.start;
        }
        [all.start..middle.start, middle.clone(), middle.end..all.end]
    }

    /// How far a row lies above or below the core; inside, it is negative. Rows that are far enough
    /// from the top and the bottom are all alike.
    #[inline(always)]
    fn above_core(&self, y: i32) -> f32 {
        let alike_below = (self.radius - self.fade_depth()).min(0.0);
        ((y as f32 + 0.5 - self.center.y).abs() - self.core.y).max(alike_below)
    }

    /// How far in from the edge coverage stops changing.
    #[inline(always)]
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

    /// Fills `coverage` with a row of `width` pixels from `x` on for each of `above_core`. The width
    /// is whole blocks.
    fn cover(&self, simd: Level, x: i32, width: usize, above_core: &[f32], coverage: &mut [u8]) {
        dispatch!(simd, simd => {
            let shape = *self;
            let blocks = coverage.as_chunks_mut().0;
            let stride = width / LANES;
            let mut centers = count_from(simd, x as f32 + 0.5);
            for column in 0..stride {
                let beside_core = (centers - shape.center.x).abs() - shape.core.x;
                for (row, &above_core) in above_core.iter().enumerate() {
                    blocks[row * stride + column] = shape.coverage(beside_core, f32x8::splat(simd, above_core));
                }
                centers += LANES as f32;
            }
        });
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, beside_core: f32x8<S>, above_core: f32x8<S>) -> [u8; LANES] {
        let [across, down] = [beside_core.max(0.0), above_core.max(0.0)];
        let outside = (across * across + down * down).sqrt();
        let inward = -(outside + beside_core.max(above_core).min(0.0)) + self.radius;
        let steepness = self.softness.recip();
        let mut share = inward * steepness + 0.5;
        if self.depth.is_finite() {
            share = unit(share) - unit((inward - self.depth) * steepness + 0.5);
        }
        if self.softness > 1.0 {
            share = unit(share);
            share = share * share * (share * -2.0 + 3.0);
        }
        quantize(share)
    }
}
