//! Adds up the voices of one bus.
//!
//! Resampling is linear, so voices that read at the same step and between the same frames can be
//! added first and resampled once. Sounds of one rate that play at their own speed are started so
//! that they do.

use std::ops::Range;

use coinop_sound::Interpolator;

use super::planes::Planes;
use super::{BLOCK, Frame, WINDOW};

/// More ways of reading than this in one block are resampled voice by voice.
const BATCHES: usize = 4;

/// How a stretch of the block is read from a tape.
#[derive(Clone, PartialEq)]
pub(super) struct Reading {
    pub(super) span: Range<usize>,
    pub(super) step: u64,
    pub(super) fraction: u32,
}

struct Batch {
    reading: Option<Reading>,
    input: Planes<WINDOW>,
}

pub(super) struct Sum {
    output: Planes<BLOCK>,
    resampled: [f32; BLOCK],
    batches: [Batch; BATCHES],
    interpolator: Interpolator,
}

impl Sum {
    pub(super) fn new(rate: u32) -> Self {
        Self {
            output: Planes::new(),
            resampled: [0.0; BLOCK],
            batches: [(); BATCHES].map(|()| Batch { reading: None, input: Planes::new() }),
            interpolator: Interpolator::new(rate),
        }
    }

    pub(super) fn interpolator(&self, step: u64) -> Interpolator {
        self.interpolator.step(step)
    }

    /// Adds frames that are at the mixer's rate already.
    pub(super) fn add(&mut self, at: usize, input: &[f32], from: Frame, to: Frame) {
        self.output.add(at, input, from, to);
    }

    pub(super) fn resample(&mut self, reading: &Reading, input: &[f32], from: Frame, to: Frame) {
        let interpolator = self.interpolator(reading.step);
        let resampled = &mut self.resampled[..reading.span.len()];
        interpolator.read(input, reading.fraction, resampled);
        self.output.add(reading.span.start, resampled, from, to);
    }

    /// As [`resample`](Self::resample), for input that others are likely to read in the same way.
    pub(super) fn batch(&mut self, reading: &Reading, input: &[f32], gains: Frame) {
        let fits = |batch: &&mut Batch| batch.reading.as_ref().is_none_or(|it| it == reading);
        let Some(batch) = self.batches.iter_mut().find(fits) else {
            return self.resample(reading, input, gains, gains);
        };
        batch.reading = Some(reading.clone());
        batch.input.add(0, input, gains, gains);
    }

    /// Moves the sum into `frames` and leaves silence.
    pub(super) fn drain(&mut self, frames: &mut [Frame]) {
        for Batch { reading, input } in &mut self.batches {
            let Some(Reading { span, step, fraction }) = reading.take() else { break };
            let (interpolator, resampled) =
                (self.interpolator.step(step), &mut self.resampled[..span.len()]);
            for (side, gains) in input.sides.iter_mut().zip([[1.0, 0.0], [0.0, 1.0]]) {
                let side = &mut side[..interpolator.input_frames(fraction, span.len())];
                interpolator.read(side, fraction, resampled);
                self.output.add(span.start, resampled, gains, gains);
                side.fill(0.0);
            }
        }
        self.output.drain(frames);
    }
}
