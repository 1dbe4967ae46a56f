//! A soft spot of light.

use fearless_simd::{dispatch, f32x8, prelude::*};

use super::lanes::{count_from, quantize};
use super::{Bounds, LANES, Painter, SpanSink, to_pixel};
use crate::Rect;

/// Fills the ellipse in `rect`, fully at its centre and not at all at its edge.
pub(crate) fn fill_glow(rect: Rect, painter: &mut Painter, coverage: &mut [u8]) {
    let clip = painter.bounds();
    let visible = Bounds::around(rect).within(clip);
    let center = rect.center();
    let radii = rect.size() / 2.0;
    for y in visible.rows() {
        let rise = (y as f32 + 0.5 - center.y) / radii.y;
        let row_peak = 1.0 - rise * rise;
        let half_width = row_peak.max(0.0).sqrt() * radii.x;
        let left = to_pixel(center.x - half_width).clamp(visible.left, visible.right);
        let right = to_pixel(center.x + half_width + 1.0).clamp(left, visible.right);
        let coverage = &mut coverage[..(left..right).len().next_multiple_of(LANES)];
        let start = left as f32 + 0.5 - center.x;
        let step = radii.x.recip();
        dispatch!(painter.simd, simd => {
            let mut columns = count_from(simd, start);
            for block in coverage.as_chunks_mut().0 {
                let x = columns * step;
                *block = quantize(brightness(-(x * x) + row_peak));
                columns += LANES as f32;
            }
        });
        painter.coverage_span(y, left, &coverage[..coverage.len().min((left..clip.right).len())]);
    }
}

/// A bright core in a wide halo. `nearness` is 1 less the square of the distance, which needs no root.
#[inline(always)]
fn brightness<S: Simd>(nearness: f32x8<S>) -> f32x8<S> {
    let halo = nearness * nearness * nearness;
    halo * ((halo * halo) * (halo * halo) * 0.55 + 0.45)
}
