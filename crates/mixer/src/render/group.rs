//! Most voices, in most blocks, only read on through a sound in memory at one gain and speed. They
//! are added several at a time, so that their samples come from memory side by side, and the sum is
//! loaded and stored less often. Meanwhile, those of the next group are fetched.

use super::Frame;
use super::farrow::FarrowInput;
use super::planar::Input;
use super::prefetch::prefetch;
use super::sum::{ReadPlan, Sum};

pub(super) const GROUP: usize = 8;

/// Steady voices that wait to be added.
#[derive(Default)]
pub(super) struct Group<'a> {
    /// How all of `alike` are read.
    plan: ReadPlan,
    alike: Queue<Input<'a>>,
    varied: Queue<FarrowInput<'a>>,
}

impl<'a> Group<'a> {
    pub(super) fn push(&mut self, plan: ReadPlan, input: &'a [f32], gains: Frame, sum: &mut Sum) {
        if plan.uses_farrow {
            for input in FarrowInput::split(input, plan.step, plan.fraction, gains) {
                self.varied.push(input, |group, next| sum.farrow.add(plan.span.end, group, next));
            }
            return;
        }
        if plan != self.plan {
            // It may stay alone, so its samples are fetched while those before it are added.
            prefetch(input);
            self.flush_alike(sum);
            self.plan = plan;
        }
        self.alike.push((input, gains), |group, next| sum.add_steady(&self.plan, *group, next));
    }

    /// Adds all that still wait to a block of so many frames.
    pub(super) fn flush(mut self, frames: usize, sum: &mut Sum) {
        self.flush_alike(sum);
        sum.farrow.add(frames, self.varied.take_all(), &[]);
    }

    fn flush_alike(&mut self, sum: &mut Sum) {
        self.alike.add_first_group(|group, next| sum.add_steady(&self.plan, *group, next));
        for &input in self.alike.take_all() {
            sum.add_steady(&self.plan, [input], &[]);
        }
    }
}

/// A group and the next one.
#[derive(Default)]
struct Queue<T> {
    inputs: [T; 2 * GROUP],
    count: usize,
}

impl<T: Copy> Queue<T> {
    fn push(&mut self, input: T, add: impl FnOnce(&[T; GROUP], &[T])) {
        self.inputs[self.count] = input;
        self.count += 1;
        if self.count == 2 * GROUP {
            self.add_first_group(add);
        }
    }

    fn add_first_group(&mut self, add: impl FnOnce(&[T; GROUP], &[T])) {
        if let Some((group, next)) = self.inputs[..self.count].split_first_chunk() {
            add(group, next);
            self.inputs.copy_within(GROUP.., 0);
            self.count -= GROUP;
        }
    }

    fn take_all(&mut self) -> &[T] {
        &self.inputs[..std::mem::take(&mut self.count)]
    }
}
