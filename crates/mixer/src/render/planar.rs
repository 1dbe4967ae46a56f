use fearless_simd::{Level, dispatch, f32x16, prelude::*};

use super::Frame;
use super::prefetch::{LINE_SAMPLES, prefetch_line};

/// Samples, and their gain for each side.
pub(super) type Input<'a> = (&'a [f32], Frame);

/// Stereo with each side in one piece, which is what vector code adds to fastest.
#[repr(C, align(64))]
pub(super) struct PlanarBuffer<const FRAMES: usize> {
    pub(super) sides: [[f32; FRAMES]; 2],
    simd: Level,
}

impl<const FRAMES: usize> PlanarBuffer<FRAMES> {
    pub(super) fn new() -> Self {
        Self { sides: [[0.0; FRAMES]; 2], simd: Level::new() }
    }

    /// Adds inputs of one length from frame `at` on, and fetches as much of `next` into the cache.
    pub(super) fn add<const N: usize>(&mut self, at: usize, inputs: [Input; N], next: &[Input]) {
        let [left, right] = self.sides.each_mut().map(|side| &mut side[at..][..inputs[0].0.len()]);
        dispatch!(self.simd, simd => add(simd, inputs, next, left, right));
    }

    /// Adds `input` from frame `at` on, with each side's gain moving from `from` towards `to`.
    pub(super) fn add_ramped(&mut self, at: usize, input: &[f32], from: Frame, to: Frame) {
        let [left, right] = self.sides.each_mut().map(|side| &mut side[at..][..input.len()]);
        dispatch!(self.simd, _ => add_ramped(input, left, right, from, to));
    }

    /// Moves the sum into `frames` and leaves silence.
    pub(super) fn drain(&mut self, frames: &mut [Frame]) {
        let [left, right] = &mut self.sides;
        for ((frame, left), right) in frames.iter_mut().zip(left).zip(right) {
            *frame = [std::mem::take(left), std::mem::take(right)];
        }
    }
}

#[inline(always)]
fn add<S: Simd, const N: usize>(
    simd: S,
    inputs: [Input; N],
    next: &[Input],
    left: &mut [f32],
    right: &mut [f32],
) {
    let (left, left_rest) = left.as_chunks_mut::<LINE_SAMPLES>();
    let (right, right_rest) = right.as_chunks_mut::<LINE_SAMPLES>();
    for (at, (left, right)) in (0..).step_by(LINE_SAMPLES).zip(left.iter_mut().zip(right)) {
        for (input, _) in next {
            prefetch_line(input.as_ptr().wrapping_add(at));
        }
        let mut left_sum = f32x16::load_array_ref(simd, left);
        let mut right_sum = f32x16::load_array_ref(simd, right);
        for (input, gains) in &inputs {
            let samples = f32x16::from_slice(simd, &input[at..at + LINE_SAMPLES]);
            left_sum += samples * gains[0];
            right_sum += samples * gains[1];
        }
        *left = left_sum.to_array();
        *right = right_sum.to_array();
    }
    for (input, gains) in inputs {
        let rest = input.as_chunks::<LINE_SAMPLES>().1;
        for ((sample, left), right) in rest.iter().zip(&mut *left_rest).zip(&mut *right_rest) {
            *left += sample * gains[0];
            *right += sample * gains[1];
        }
    }
}

#[inline(always)]
fn add_ramped(input: &[f32], left: &mut [f32], right: &mut [f32], from: Frame, to: Frame) {
    let slopes = [0, 1].map(|side| (to[side] - from[side]) / input.len() as f32);
    for (index, ((sample, left), right)) in input.iter().zip(left).zip(right).enumerate() {
        let index = index as i32 as f32;
        *left += sample * (from[0] + slopes[0] * index);
        *right += sample * (from[1] + slopes[1] * index);
    }
}
