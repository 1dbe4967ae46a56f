use fearless_simd::{Level, dispatch};

use super::Frame;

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

    /// Adds inputs of one length from frame `at` on, each with its gain for each side.
    pub(super) fn add<const N: usize>(&mut self, at: usize, inputs: [(&[f32], Frame); N]) {
        let [left, right] = self.sides.each_mut().map(|side| &mut side[at..][..inputs[0].0.len()]);
        dispatch!(self.simd, _ => add(inputs, left, right));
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
fn add<const N: usize>(mut inputs: [(&[f32], Frame); N], left: &mut [f32], right: &mut [f32]) {
    // Of one length, so that the loop needs no checks.
    let frames = left.len().min(right.len());
    for (input, _) in &mut inputs {
        *input = &input[..frames];
    }
    for frame in 0..frames {
        let mut sums = [left[frame], right[frame]];
        for (input, gains) in &inputs {
            sums[0] += input[frame] * gains[0];
            sums[1] += input[frame] * gains[1];
        }
        [left[frame], right[frame]] = sums;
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
