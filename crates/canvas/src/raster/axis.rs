//! Which texels the pixels along one side of a stretched picture show.

use std::ops::Range;

use fearless_simd::{prelude::*, u32x8, u64x4};

use super::LANES;

/// The bits below the point in a step. With these, the nearest texel is exact at any size that fits
/// a hundred canvases.
const STEP_BITS: u32 = 44;

/// Takes the pixels along one side of the target to the picture.
pub(super) struct Axis {
    first_pixel: i32,
    half_step: u64,
    first_place: u32,
    last_offset: u32,
    pub(super) is_flipped: bool,
    is_smooth: bool,
}

impl Axis {
    pub(super) fn new(
        pixels: Range<i32>,
        texels: Range<i32>,
        is_flipped: bool,
        is_smooth: bool,
    ) -> Self {
        Self {
            first_pixel: pixels.start,
            half_step: ((texels.len() as u64) << STEP_BITS).div_ceil(2 * pixels.len() as u64),
            first_place: (texels.start as u32) << 8,
            last_offset: (texels.len() as u32 - 1) << 8,
            is_flipped,
            is_smooth,
        }
    }

    /// Where the centres of the pixels from `first` on lie, in 256ths of a texel from the centre of
    /// the picture's first.
    #[inline(always)]
    pub(super) fn places<S: Simd>(&self, simd: S, first: i32) -> u32x8<S> {
        let half_steps = |count: u64| count.wrapping_mul(self.half_step);
        let start = half_steps(u64::from(first.abs_diff(self.first_pixel)) << 1);
        let low = u64x4::from_slice(simd, &[1, 3, 5, 7].map(half_steps)) + start;
        let high = low + half_steps(8);
        let in_512ths = (low >> (STEP_BITS - 9)).narrow(high >> (STEP_BITS - 9));
        let offsets =
            if self.is_smooth { (in_512ths.max(255) - 255) >> 1 } else { in_512ths >> 9 << 8 };
        let offsets = offsets.min(self.last_offset);
        let last = u32x8::splat(simd, self.last_offset);
        (if self.is_flipped { last - offsets } else { offsets }) + self.first_place
    }

    #[inline(always)]
    pub(super) fn each_place<S: Simd>(
        &self,
        simd: S,
        pixels: Range<i32>,
    ) -> impl Iterator<Item = (i32, u32)> {
        let mut places = [0; LANES];
        pixels.enumerate().map(
            #[inline(always)]
            move |(index, pixel)| {
                if index % LANES == 0 {
                    places = self.places(simd, pixel).to_array();
                }
                (pixel, places[index % LANES])
            },
        )
    }
}

/// All that `pixels` may show of `texels`, where those are stretched over `target`.
pub(super) fn texels_near(
    pixels: Range<i32>,
    target: Range<i32>,
    texels: Range<i32>,
    is_flipped: bool,
) -> Range<i32> {
    let count = texels.len() as i32;
    let under = |edge: i32| {
        (i64::from(edge - target.start) * i64::from(count) / target.len() as i64) as i32
    };
    let start = (under(pixels.start) - 1).max(0);
    let end = (under(pixels.end) + 2).min(count);
    if is_flipped {
        texels.end - end..texels.end - start
    } else {
        texels.start + start..texels.start + end
    }
}
