use fearless_simd::{Level, dispatch};

use super::Columns;
use crate::octaves::{Blend, Octave};

/// One octave's pass over a tile.
pub(super) struct Pass<'a, const N: usize> {
    pub simd: Level,
    pub octave: &'a Octave<N>,
    pub step: Step,
    pub columns: &'a [Columns],
}

/// What a pass does to the tile. Where it can, it saves the passes that clear and finish it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    Set,
    Add,
    AddAndFinish,
    Fold,
}

impl Step {
    pub(super) fn of(blend: Blend, octave: usize, octaves: usize) -> Self {
        match blend {
            Blend::Ridged => Self::Fold,
            Blend::Spread if octave + 1 == octaves => Self::AddAndFinish,
            Blend::Spread if octave > 0 => Self::Add,
            _ => Self::Set,
        }
    }

    #[inline(always)]
    pub(super) fn apply(self, sum: f32, value: f32, share: f32) -> f32 {
        match self {
            Self::Set => value,
            Self::Add => Blend::Spread.add(sum, value, share),
            Self::AddAndFinish => Blend::Spread.finish(Blend::Spread.add(sum, value, share)),
            // Its sum only grows, so holding it within the range each time is the same as once.
            Self::Fold => Blend::Ridged.finish(Blend::Ridged.add(sum, value, share)),
        }
    }
}

impl<const N: usize> Pass<'_, N> {
    /// Runs `work` as vector code, compiled for each step so that no choice is left in its loops.
    #[inline(always)]
    pub(super) fn run(&self, mut work: impl FnMut(Step, f32)) {
        let share = self.octave.share;
        dispatch!(self.simd, _ => match self.step {
            Step::Set => work(Step::Set, share),
            Step::Add => work(Step::Add, share),
            Step::AddAndFinish => work(Step::AddAndFinish, share),
            Step::Fold => work(Step::Fold, share),
        });
    }
}
