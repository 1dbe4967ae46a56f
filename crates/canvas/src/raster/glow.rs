//! A soft spot of light.

use fearless_simd::{Level, dispatch, f32x8, prelude::*};

use super::rows::{blocks, store_coverage};
use super::{Bounds, LANES, Spans, whole};
use crate::Rect;

/// Fills the ellipse in `rect`, fully at its centre and not at all at its edge.
pub(crate) fn fill_glow(simd: Level, rect: Rect, spans: &mut impl Spans) {
    let clip = spans.bounds();
    let seen = Bounds::around(rect).within(clip);
    let (center, radii) = (rect.center(), rect.size() / 2.0);
    let mut coverage = vec![0; seen.width().next_multiple_of(LANES)];
    spans.prepare(seen);
    for y in seen.rows() {
        let row_peak = 1.0 - ((y as f32 + 0.5 - center.y) / radii.y).powi(2);
        let half_width = row_peak.max(0.0).sqrt() * radii.x;
        let left = whole(center.x - half_width).clamp(seen.left, seen.right);
        let right = whole(center.x + half_width + 1.0).clamp(left, seen.right);
        let coverage = &mut coverage[..(left..right).len().next_multiple_of(LANES)];
        let (start, step) = (left as f32 + 0.5 - center.x, radii.x.recip());
        dispatch!(simd, simd => for (x, block) in blocks(simd, start, coverage) {
            let x = x * step;
            store_coverage(block, brightness(-(x * x) + row_peak));
        });
        spans.uneven(y, left, &coverage[..coverage.len().min((left..clip.right).len())]);
    }
}

/// A bright core in a wide halo. `nearness` is 1 less the square of the distance, which needs no root.
#[inline(always)]
fn brightness<S: Simd>(nearness: f32x8<S>) -> f32x8<S> {
    let halo = nearness * nearness * nearness;
    halo * ((halo * halo) * (halo * halo) * 0.55 + 0.45)
}
