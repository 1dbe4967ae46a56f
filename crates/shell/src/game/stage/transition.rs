//! Runs the transition that a scene has asked for.

use super::{Phase, Stage};
use crate::context::Context;

impl Stage {
    /// Moves the transition on by a step, and says whether the scenes must wait for it.
    pub(super) fn advance_transition(&mut self, is_stopped: bool, cx: &mut Context) -> bool {
        if matches!(self.phase, Phase::Over(_)) && !self.is_covered() {
            self.skip_transition(cx);
        }
        let change = &mut cx.scene_change;
        // The second half changes nothing, so it need not keep the picture dark under a menu.
        change.is_moving = !is_stopped || change.next.is_none();
        if change.is_moving {
            change.transition.update(cx.seconds);
        }
        if !change.transition.is_covering()
            && let Some(next) = change.next.take()
        {
            self.change_scenes(next, cx);
        }
        cx.scene_change.next.is_some()
    }

    /// Makes a waiting change at once, before another scene comes to the top and is hit by it.
    pub(super) fn skip_transition(&mut self, cx: &mut Context) {
        if let Some(next) = cx.scene_change.next.take() {
            cx.scene_change = Default::default();
            self.change_scenes(next, cx);
        }
    }
}
