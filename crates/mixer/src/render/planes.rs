use fearless_simd::{Level, dispatch};

use super::{BLOCK, Frame};

/// A block of stereo with each side in one piece, which is what vector code adds to fastest.
#[repr(C, align(64))]
pub(super) struct Planes {
    left: [f32; BLOCK],
    right: [f32; BLOCK],
    simd: Level,
}

impl Planes {
    pub(super) fn new() -> Self {
        Self { left: [0.0; BLOCK], right: [0.0; BLOCK], simd: Level::new() }
    }

    /// Adds `input` from frame `at` on, with each side's gain moving from `from` towards `to`.
    pub(super) fn add(&mut self, at: usize, input: &[f32], from: Frame, to: Frame) {
        let left = &mut self.left[at..][..input.len()];
        let right = &mut self.right[at..][..input.len()];
        if from == to {
            dispatch!(self.simd, _ => add(input, left, right, from));
        } else {
            dispatch!(self.simd, _ => add_ramped(input, left, right, from, to));
        }
    }

    /// Moves the sum into `frames` and leaves silence.
    pub(super) fn drain(&mut self, frames: &mut [Frame]) {
        for ((frame, left), right) in frames.iter_mut().zip(&mut self.left).zip(&mut self.right) {
            *frame = [std::mem::take(left), std::mem::take(right)];
        }
    }
}

#[inline(always)]
fn add(input: &[f32], left: &mut [f32], right: &mut [f32], gains: Frame) {
    for ((sample, left), right) in input.iter().zip(left).zip(right) {
        *left += sample * gains[0];
        *right += sample * gains[1];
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
