//! Resamples voices that each have a speed of their own through one filter: a transposed Farrow
//! structure.
//!
//! Within one frame of output, the filter is a polynomial of a sample's place there. So a voice only
//! adds each sample, times the first powers of its place, to the frame that it falls into. The
//! filter's coefficients are then applied once, to the sum.
//!
//! Nothing is kept from one block to the next, and every width of vector gives the same bits.

mod input;

use std::array::from_fn;
use std::f64::consts::PI;
use std::ops::RangeInclusive;

use coinop_sound::{Interpolator, windowed_sinc};
use fearless_simd::{Level, dispatch, f32x16, prelude::*};

use super::BLOCK;
use super::group::GROUP;
use super::planar::PlanarBuffer;
use super::prefetch::LINE_SAMPLES;
pub(super) use input::{FarrowInput, reach, window};

/// The filter's length, in frames of output.
const TAPS: usize = 32;
/// The terms of each polynomial. Eight keep its error under that of the filter.
const POWERS: usize = 8;
/// The lanes of the widest vector.
const LANES: usize = 16;
const ROW: usize = row_length(BLOCK);
const ONE: u64 = Interpolator::ONE;
/// Slower, the filter would let a sound's images through. Faster, a frame could get three samples.
const STEPS: RangeInclusive<u64> = ONE * 4 / 5..=2 * ONE;
/// The images of a sound that is read at a lower rate would be audible.
const MIN_INPUT_RATE: u64 = 36_000;

/// For each power of the place, a number for each frame.
#[repr(align(64))]
struct Rows<const LENGTH: usize>([[f32; LENGTH]; POWERS]);

pub(super) struct Farrow {
    sides: [Rows<ROW>; 2],
    coefficients: Rows<TAPS>,
    is_silent: bool,
    rate: u64,
    simd: Level,
}

impl Farrow {
    pub(super) fn new(rate: u32) -> Self {
        let polynomials: [_; TAPS] = from_fn(|tap| {
            let reach = TAPS as f64 / 2.0;
            fit_polynomial(|place| windowed_sinc(tap as f64 + place - reach, 0.92, reach, 10.0))
        });
        Self {
            sides: [(); 2].map(|()| Rows([[0.0; ROW]; POWERS])),
            coefficients: Rows(from_fn(|power| polynomials.map(|terms| terms[power] as f32))),
            is_silent: true,
            rate: rate.into(),
            simd: Level::new(),
        }
    }

    /// Whether the filter suits a voice with this step.
    pub(super) fn suits(&self, step: u64) -> bool {
        STEPS.contains(&step) && step * self.rate >= MIN_INPUT_RATE * ONE
    }

    /// Adds `inputs` to a block of so many frames, and fetches `next` into the cache.
    pub(super) fn add(&mut self, frames: usize, inputs: &[FarrowInput], next: &[FarrowInput]) {
        let length = row_length(frames);
        for group in inputs.chunks(GROUP) {
            self.is_silent = false;
            dispatch!(self.simd, simd => add(simd, length, group, next, &mut self.sides));
        }
    }

    /// Adds the filtered block to `output` and leaves silence.
    pub(super) fn drain(&mut self, frames: usize, output: &mut PlanarBuffer<BLOCK>) {
        if std::mem::replace(&mut self.is_silent, true) {
            return;
        }
        for (rows, output) in self.sides.iter_mut().zip(&mut output.sides) {
            let output = &mut output[..frames];
            dispatch!(self.simd, simd => filter(simd, &self.coefficients, rows, output));
            for row in &mut rows.0 {
                row[..row_length(frames)].fill(0.0);
            }
        }
    }
}

/// The frames that the filter covers in a block, as whole vectors.
const fn row_length(frames: usize) -> usize {
    (frames + TAPS).next_multiple_of(LANES)
}

#[inline(always)]
fn add<S: Simd>(
    simd: S,
    length: usize,
    inputs: &[FarrowInput],
    next: &[FarrowInput],
    sides: &mut [Rows<ROW>; 2],
) {
    let zero = S::f32s::splat(simd, 0.0);
    let mut read = [(zero, zero); GROUP];
    let read = &mut read[..inputs.len()];
    for first in (0..length.min(ROW)).step_by(S::f32s::LEN) {
        if first.is_multiple_of(LINE_SAMPLES) {
            for input in next {
                input.prefetch(first);
            }
        }
        let lanes = first..first + S::f32s::LEN;
        for (read, input) in read.iter_mut().zip(inputs) {
            *read = input.read(simd, first);
        }
        // One side after the other, so that its sums fit into the registers.
        for (side, rows) in sides.iter_mut().enumerate() {
            let mut sums = [zero; POWERS];
            for (&(samples, places), input) in read.iter().zip(inputs) {
                let mut term = samples * input.gains[side];
                for sum in &mut sums {
                    *sum += term;
                    term *= places;
                }
            }
            for (row, sum) in rows.0.iter_mut().zip(sums) {
                let row = &mut row[lanes.clone()];
                (S::f32s::from_slice(simd, row) + sum).store_slice(row);
            }
        }
    }
}

#[inline(always)]
fn filter<S: Simd>(simd: S, coefficients: &Rows<TAPS>, rows: &Rows<ROW>, output: &mut [f32]) {
    for (frame, sample) in output.iter_mut().enumerate() {
        let mut sum = f32x16::splat(simd, 0.0);
        for (coefficients, row) in coefficients.0.iter().zip(&rows.0) {
            let terms = row[frame..][..TAPS].as_chunks().0;
            let mut row_sum = f32x16::splat(simd, -0.0);
            for (coefficients, terms) in coefficients.as_chunks().0.iter().zip(terms) {
                row_sum += f32x16::load_array_ref(simd, coefficients)
                    * f32x16::load_array_ref(simd, terms);
            }
            sum += row_sum;
        }
        *sample += sum.reduce_sum();
    }
}

/// The polynomial that meets `curve` at Chebyshev's nodes between 0 and 1, lowest power first.
fn fit_polynomial(curve: impl Fn(f64) -> f64) -> [f64; POWERS] {
    let angle = |index| (index as f64 + 0.5) * PI / POWERS as f64;
    let nodes: [f64; POWERS] = from_fn(|index| (1.0 + angle(index).cos()) / 2.0);
    let mut sum = [0.0; POWERS];
    for node in nodes {
        // Lagrange's polynomial for this node, which is 0 at the others.
        let mut terms = [0.0; POWERS];
        terms[0] = curve(node);
        for other in nodes.into_iter().filter(|other| *other != node) {
            let lower = |power: usize| power.checked_sub(1).map_or(0.0, |power| terms[power]);
            terms = from_fn(|power| (lower(power) - other * terms[power]) / (node - other));
        }
        sum = from_fn(|power| sum[power] + terms[power]);
    }
    sum
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    #[test]
    fn every_width_of_vector_gives_the_same_bits() {
        let mut random = fastrand::Rng::with_seed(1);
        let noise = Vec::from_iter((0..3 * BLOCK).map(|_| random.f32() - 0.5));
        let voices = (0..20).flat_map(|_| {
            FarrowInput::split(&noise, random.u64(STEPS), random.u32(..), [0.25, 0.5])
        });
        let inputs = Vec::from_iter(voices);
        let render = |simd| {
            let mut farrow = Farrow { simd, ..Farrow::new(48_000) };
            let mut output = PlanarBuffer::new();
            farrow.add(BLOCK, &inputs, &[]);
            farrow.drain(BLOCK, &mut output);
            output.sides
        };
        let best = Level::new();
        let narrower = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
        for level in narrower.into_iter().flatten().chain([best]) {
            assert_eq!(render(level), render(Level::baseline()), "{level:?}");
        }
    }
}
