//! Most voices, in most blocks, only read on through a sound in memory at one gain and speed. Those
//! that read in the same way are added several at a time, so that their samples come from memory
//! side by side, and the sum is loaded and stored less often. Meanwhile, those of the next group are
//! fetched.

use super::Frame;
use super::planar::Input;
use super::prefetch::prefetch;
use super::sum::{ReadPlan, Sum};

const GROUP: usize = 8;

/// Steady voices that wait to be added.
#[derive(Default)]
pub(super) struct Group<'a> {
    plan: ReadPlan,
    inputs: [Input<'a>; 2 * GROUP],
    count: usize,
}

impl<'a> Group<'a> {
    pub(super) fn push(&mut self, plan: ReadPlan, input: &'a [f32], gains: Frame, sum: &mut Sum) {
        if plan != self.plan {
            // It may stay alone, so its samples are fetched while those before it are added.
            prefetch(input);
            self.flush(sum);
            self.plan = plan;
        }
        self.inputs[self.count] = (input, gains);
        self.count += 1;
        if self.count == 2 * GROUP {
            self.add_first_group(sum);
        }
    }

    pub(super) fn flush(&mut self, sum: &mut Sum) {
        self.add_first_group(sum);
        for &input in &self.inputs[..self.count] {
            sum.add_steady(&self.plan, [input], &[]);
        }
        self.count = 0;
    }

    fn add_first_group(&mut self, sum: &mut Sum) {
        if let Some((group, next)) = self.inputs[..self.count].split_first_chunk::<GROUP>() {
            sum.add_steady(&self.plan, *group, next);
            self.inputs.copy_within(GROUP.., 0);
            self.count -= GROUP;
        }
    }
}
