//! A soft spot of light.

use fearless_simd::{Level, dispatch, f32x8, prelude::*};

use super::rows::{blocks, store_coverage};
use super::{Bounds, LANES, SpanSink, to_pixel};
use crate::Rect;

/// Fills the ellipse in `rect`, fully at its centre and not at all at its edge.
pub(crate) fn fill_glow(simd: Level, rect: Rect, sink: &mut impl SpanSink) {
    let clip = sink.bounds();
    let visible = Bounds::around(rect).within(clip);
    let center = rect.center();
    let radii = rect.size() / 2.0;
    let mut coverage = vec![0; visible.width().next_multiple_of(LANES)];
    sink.prefetch(visible);
    for y in visible.rows() {
        let rise = (y as f32 + 0.5 - center.y) / radii.y;
        let row_peak = 1.0 - rise * rise;
        let half_width = row_peak.max(0.0).sqrt() * radii.x;
        let left = to_pixel(center.x - half_width).clamp(visible.left, visible.right);
        let right = to_pixel(center.x + half_width + 1.0).clamp(left, visible.right);
        let coverage = &mut coverage[..(left..right).len().next_multiple_of(LANES)];
        let start = left as f32 + 0.5 - center.x;
        let step = radii.x.recip();
        dispatch!(simd, simd => for (x, block) in blocks(simd, start, coverage) {
            let x = x * step;
            store_coverage(block, brightness(-(x * x) + row_peak));
        });
        sink.coverage_span(y, left, &coverage[..coverage.len().min((left..clip.right).len())]);
    }
}

/// A bright core in a wide halo. `nearness` is 1 less the square of the distance, which needs no root.
#[inline(always)]
fn brightness<S: Simd>(nearness: f32x8<S>) -> f32x8<S> {
    let halo = nearness * nearness * nearness;
    halo * ((halo * halo) * (halo * halo) * 0.55 + 0.45)
}
