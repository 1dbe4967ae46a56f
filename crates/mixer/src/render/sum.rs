//! Adds up the voices of one bus.
//!
//! Resampling a sum gives the same result as summing the resampled voices. So voices with the same
//! step and the same position between two frames are added first, and resampled once as a batch.
//! Sounds with the same sample rate that play at normal speed are aligned so that this applies.
//! Those that keep a speed of their own share a [`Farrow`] filter.

use std::ops::Range;

use coinop_sound::Interpolator;

use super::farrow::{self, Farrow, FarrowInput};
use super::planar::{Input, PlanarBuffer};
use super::{BLOCK, Frame, WINDOW};

/// More ways of reading than this in one block are resampled voice by voice.
const BATCHES: usize = 4;

/// How a stretch of the block is read from a timeline.
#[derive(Clone, Default, PartialEq)]
pub(super) struct ReadPlan {
    pub(super) span: Range<usize>,
    pub(super) step: u64,
    pub(super) fraction: u32,
    /// Whether other voices are likely to read in the same way.
    pub(super) is_shared: bool,
    /// Whether it goes through the [`Farrow`] filter, which takes whole blocks at one gain.
    pub(super) uses_farrow: bool,
}

impl ReadPlan {
    /// Whether the frames are at the mixer's rate already.
    pub(super) fn is_exact(&self) -> bool {
        self.step == Interpolator::ONE && self.fraction == 0
    }
}

struct Batch {
    plan: Option<ReadPlan>,
    input: PlanarBuffer<WINDOW>,
}

pub(super) struct Sum {
    output: PlanarBuffer<BLOCK>,
    resampled: [f32; BLOCK],
    batches: [Batch; BATCHES],
    interpolator: Interpolator,
    pub(super) farrow: Farrow,
}

impl Sum {
    pub(super) fn new(rate: u32) -> Self {
        Self {
            output: PlanarBuffer::new(),
            resampled: [0.0; BLOCK],
            batches: [(); BATCHES].map(|()| Batch { plan: None, input: PlanarBuffer::new() }),
            interpolator: Interpolator::new(rate),
            farrow: Farrow::new(rate),
        }
    }

    pub(super) fn interpolator(&self, step: u64) -> Interpolator {
        self.interpolator.step(step)
    }

    /// The frames that `plan` reads, counted from the one that it starts in.
    pub(super) fn window(&self, plan: &ReadPlan) -> Range<i64> {
        if plan.is_exact() {
            return 0..plan.span.len() as i64;
        }
        if plan.uses_farrow {
            return farrow::window(plan.step, plan.span.len());
        }
        let interpolator = self.interpolator(plan.step);
        let start = 1 - interpolator.reach() as i64;
        start..start + interpolator.input_frames(plan.fraction, plan.span.len()) as i64
    }

    /// Adds the [window](Self::window) of one voice, whose gains move from `from` towards `to`.
    pub(super) fn add(&mut self, plan: &ReadPlan, input: &[f32], from: Frame, to: Frame) {
        if plan.uses_farrow {
            for input in FarrowInput::split(input, plan.step, plan.fraction, to) {
                self.farrow.add(plan.span.end, &[input], &[]);
            }
        } else if from == to {
            self.add_steady(plan, [(input, from)], &[]);
        } else if plan.is_exact() {
            self.output.add_ramped(plan.span.start, input, from, to);
        } else {
            let resampled = &mut self.resampled[..plan.span.len()];
            self.interpolator.step(plan.step).read(input, plan.fraction, resampled);
            self.output.add_ramped(plan.span.start, resampled, from, to);
        }
    }

    /// Adds the windows of voices that read in the same way, each at its gains. `next` come
    /// after them.
    pub(super) fn add_steady<const N: usize>(
        &mut self,
        plan: &ReadPlan,
        inputs: [Input; N],
        next: &[Input],
    ) {
        let fits = |batch: &&mut Batch| batch.plan.as_ref().is_none_or(|it| it == plan);
        if plan.is_exact() {
            self.output.add(plan.span.start, inputs, next);
        } else if plan.is_shared
            && let Some(batch) = self.batches.iter_mut().find(fits)
        {
            batch.plan = Some(plan.clone());
            batch.input.add(0, inputs, next);
        } else {
            let interpolator = self.interpolator.step(plan.step);
            let resampled = &mut self.resampled[..plan.span.len()];
            for (input, gains) in inputs {
                interpolator.read(input, plan.fraction, resampled);
                self.output.add(plan.span.start, [(resampled, gains)], &[]);
            }
        }
    }

    /// Moves the sum into `frames` and leaves silence.
    pub(super) fn drain(&mut self, frames: &mut [Frame]) {
        for Batch { plan, input } in &mut self.batches {
            let Some(ReadPlan { span, step, fraction, .. }) = plan.take() else { break };
            let interpolator = self.interpolator.step(step);
            let resampled = &mut self.resampled[..span.len()];
            for (side, gains) in input.sides.iter_mut().zip([[1.0, 0.0], [0.0, 1.0]]) {
                let side = &mut side[..interpolator.input_frames(fraction, span.len())];
                interpolator.read(side, fraction, resampled);
                self.output.add(span.start, [(resampled, gains)], &[]);
                side.fill(0.0);
            }
        }
        self.farrow.drain(frames.len(), &mut self.output);
        self.output.drain(frames);
    }
}
