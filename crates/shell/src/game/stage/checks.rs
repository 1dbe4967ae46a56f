//! What must hold of a game. A fault is a panic, so that it is found, shrunk and replayed as one.

use super::Stage;
use crate::context::Step;
use crate::game::AnyRules;

/// Taking a step twice costs two encodings of the rules, so only every so many are.
pub(super) const STEPS_PER_REPEAT: u64 = 16;

/// What a stage checks after its steps.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Checks {
    None,
    Invariants,
    /// Also that a step comes out the same twice, and that `follow` leaves the rules alone.
    All,
}

impl Stage {
    pub(super) fn check_invariants(&self) {
        if self.checks != Checks::None
            && let Some(scene) = self.main_scene()
        {
            for (what, holds) in &self.design.invariants {
                assert!(holds(scene), "an invariant is broken: {what}");
            }
        }
    }
}

/// Finds what a clone shares with its original, and what a step reads from outside. Gives the
/// state after the step, as text.
pub(super) fn check_repeat(rules: &dyn AnyRules, step: &Step) -> String {
    let [first, second] = [rules.copy(), rules.copy()].map(|mut copy| {
        copy.step_unseen(step);
        copy.encode()
    });
    assert!(first == second, "a step of the rules comes out differently when it is repeated");
    first
}

pub(super) fn check_followed(rules: &dyn AnyRules, after_step: &str) {
    assert!(
        rules.encode() == after_step,
        "`follow` changes the rules, or their clone steps differently"
    );
}
