//! The last half minute of a game's rules.

use crate::context::Step;
use crate::game::AnyRules;
use std::collections::VecDeque;

const SECONDS: usize = 30;
const KEYFRAMES_A_SECOND: usize = 4;
/// The copies of the rules may have this many bytes together, measured as text.
const MAX_BYTES: usize = 64 << 20;
/// Measuring takes far longer than copying, so only every so many copies are measured.
const KEYFRAMES_PER_MEASURE: usize = 8;

/// A copy of the rules four times a second, and the steps between. Any earlier state is one of the
/// copies and a few steps taken again.
pub(super) struct Past {
    keyframes: VecDeque<Keyframe>,
    steps_per_keyframe: usize,
    max_steps: usize,
    max_keyframes: usize,
    until_measure: usize,
}

struct Keyframe {
    rules: Box<dyn AnyRules>,
    /// Those that followed. There is at least one.
    steps: Vec<Step>,
}

impl Past {
    pub(super) fn new(steps_per_second: u32) -> Self {
        let steps_per_second = steps_per_second as usize;
        Self {
            keyframes: VecDeque::new(),
            steps_per_keyframe: steps_per_second.div_ceil(KEYFRAMES_A_SECOND),
            max_steps: SECONDS * steps_per_second,
            max_keyframes: 0,
            until_measure: 0,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.keyframes.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.keyframes.clear();
        self.until_measure = 0;
    }

    /// Notes the step that these rules are about to take.
    pub(super) fn push(&mut self, rules: &dyn AnyRules, step: &Step) {
        match self.keyframes.back_mut() {
            Some(last) if last.steps.len() < self.steps_per_keyframe => {
                last.steps.push(step.clone());
            }
            _ => self.push_keyframe(rules, step),
        }
    }

    /// Forgets the last step, and gives the rules as they were before it.
    pub(super) fn pop(&mut self) -> Option<Box<dyn AnyRules>> {
        let last = self.keyframes.back_mut()?;
        last.steps.pop();
        if last.steps.is_empty() {
            return Some(self.keyframes.pop_back()?.rules);
        }
        let mut rules = last.rules.copy();
        for step in &last.steps {
            rules.step_unseen(step);
        }
        Some(rules)
    }

    fn push_keyframe(&mut self, rules: &dyn AnyRules, step: &Step) {
        if self.until_measure == 0 {
            self.until_measure = KEYFRAMES_PER_MEASURE;
            let for_time = self.max_steps.div_ceil(self.steps_per_keyframe) + 1;
            self.max_keyframes = (MAX_BYTES / rules.encode().len().max(1)).clamp(1, for_time);
        }
        self.until_measure -= 1;
        let mut steps = Vec::with_capacity(self.steps_per_keyframe);
        steps.push(step.clone());
        self.keyframes.push_back(Keyframe { rules: rules.copy(), steps });
        self.keyframes.drain(..self.keyframes.len().saturating_sub(self.max_keyframes));
    }
}
