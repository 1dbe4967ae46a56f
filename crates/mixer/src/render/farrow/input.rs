//! Finds the frame of output that each of a voice's samples falls into, and its place there.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::{LANES, ONE, TAPS, row_length};
use crate::render::Frame;
use crate::render::prefetch::prefetch_line;

/// Positions have so many bits of fraction, which leaves room in 32 to count the lanes.
const FRACTION_BITS: u32 = 27;
const FRACTION_MASK: u32 = (1 << FRACTION_BITS) - 1;

/// How many of a voice's samples on each side of a position go into its value.
pub(in crate::render) fn reach(step: u64) -> u64 {
    (TAPS as u64 / 2 * step).div_ceil(ONE)
}

/// The samples that are read for a block, counted from the one that it starts in.
pub(in crate::render) fn window(step: u64, frames: usize) -> Range<i64> {
    let start = -(reach(step) as i64);
    // The last frame reads two whole vectors.
    let length = row_length(frames) as u64 * step / ONE + 2 * (LANES as u64 + 2);
    start..start + length as i64
}

/// Samples of one channel, of which no two fall into the same frame.
#[derive(Clone, Copy, Default)]
pub(in crate::render) struct FarrowInput<'a> {
    samples: &'a [f32],
    /// Whether only every other one of `samples` counts.
    skips: bool,
    /// Where the rows begin among the samples that count, plus what rounds that up.
    start: u64,
    step: u32,
    /// One over the step.
    scale: f32,
    pub(super) gains: Frame,
}

impl<'a> FarrowInput<'a> {
    /// The [`window`] of a voice. If its step is above 1, it comes as its even and its odd samples.
    pub(in crate::render) fn split(
        samples: &'a [f32],
        step: u64,
        fraction: u32,
        gains: Frame,
    ) -> impl Iterator<Item = Self> {
        let skips = step > ONE;
        let parts = 1 + u64::from(skips);
        let shift = 32 - FRACTION_BITS + u32::from(skips);
        let start = reach(step) * ONE + u64::from(fraction) - TAPS as u64 / 2 * step;
        let short_step = ((step + (1 << (shift - 1))) >> shift) as u32;
        // A faster voice has more samples under the filter.
        let gains = gains.map(|gain| gain * (ONE as f32 / step as f32));
        (0..parts).map(move |part| Self {
            samples: &samples[part as usize..],
            skips,
            start: ((start + (parts - part) * ONE) >> shift) - 1,
            step: short_step,
            scale: 1.0 / short_step as f32,
            gains,
        })
    }

    /// The index of the first sample that does not lie before a frame, and the fraction with it.
    #[inline(always)]
    fn locate(&self, frame: usize) -> (usize, u32) {
        let position = self.start + frame as u64 * u64::from(self.step);
        let index = ((position >> FRACTION_BITS) as usize) << u32::from(self.skips);
        (index, position as u32 & FRACTION_MASK)
    }

    /// Fetches the samples around a frame into the cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, frame: usize) {
        prefetch_line(self.samples.as_ptr().wrapping_add(self.locate(frame).0));
    }

    /// For the frames from `first` on: the sample in each or else 0, and its place from 0 to 1.
    #[inline(always)]
    pub(super) fn read<S: Simd>(&self, simd: S, first: usize) -> (S::f32s, S::f32s) {
        let (start, fraction) = self.locate(first);
        let (low, high) = self.samples[start..start + 2 * S::f32s::LEN].split_at(S::f32s::LEN);
        let mut samples = S::f32s::from_slice(simd, low);
        if self.skips {
            samples = samples.unzip_low(S::f32s::from_slice(simd, high));
        }
        let positions = S::u32s::from_fn(simd, |lane| lane as u32) * self.step + fraction;
        let bytes = (positions >> FRACTION_BITS) * 0x0404_0404 + 0x0302_0100;
        let samples = samples.swizzle_dyn(bytes.to_bytes());
        let distances = (!positions & FRACTION_MASK).cast_signed();
        let is_inside = distances.simd_lt(self.step as i32);
        let samples = is_inside.select(samples, S::f32s::splat(simd, 0.0));
        (samples, distances.to_float::<S::f32s>() * self.scale)
    }
}
