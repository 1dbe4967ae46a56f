//! Going back, and the end of a game that may still be taken back.

use super::Stage;
use crate::context::{Context, Outcome, Request};

/// How long a lost game waits for the player to rewind.
const GRACE_SECONDS: u32 = 2;

/// The end of a game that the player may still rewind.
pub(super) struct PendingEnd {
    outcome: Outcome,
    steps_left: u32,
}

impl Stage {
    /// Whether there are steps that can still be taken back.
    pub(crate) fn can_go_back(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether the game is lost, unless the player rewinds now.
    pub(crate) fn is_about_to_end(&self) -> bool {
        self.pending_end.is_some()
    }

    pub(super) fn keeps_past(&self, cx: &Context) -> bool {
        !cx.is_demo && (self.can_step_back || self.offers_rewind(cx))
    }

    /// Takes a step in which the rules do not go forward, if this is one, and says whether it is.
    pub(super) fn rewind_or_wait(&mut self, cx: &mut Context) -> bool {
        if self.is_covered() || !self.offers_rewind(cx) || !self.is_main_scene_on_top() {
            return false;
        }
        let action = self.design.rewind;
        self.is_rewinding = cx.input.unnoticed(|input| action.is_some_and(|it| input.held(it)));
        if self.is_rewinding && self.can_go_back() {
            self.step_back(cx);
        } else if let Some(end) = &mut self.pending_end {
            end.steps_left -= 1;
            if end.steps_left == 0 {
                self.commit(cx);
            }
        } else {
            return self.is_rewinding;
        }
        true
    }

    pub(super) fn step_back(&mut self, cx: &mut Context) {
        let Some(earlier) = self.past.pop() else { return };
        self.pending_end = None;
        self.game_steps -= 1;
        cx.is_rewound = true;
        if let Some(scene) = self.follower() {
            scene.step_back(earlier.as_ref(), cx);
        }
    }

    /// Makes all steps so far final, and so the end of the game if that has waited.
    pub(super) fn commit(&mut self, cx: &mut Context) {
        self.past.clear();
        cx.requests.extend(self.pending_end.take().map(|end| Request::GameOver(end.outcome)));
    }

    /// Puts the end of a lost game off while it can be taken back, and says whether it has.
    pub(super) fn put_off_end(&mut self, outcome: &Outcome, cx: &Context) -> bool {
        let can_wait = !outcome.won && self.can_go_back() && self.offers_rewind(cx);
        if can_wait && self.pending_end.is_none() {
            let steps_left = GRACE_SECONDS * self.design.steps_per_second;
            self.pending_end = Some(PendingEnd { outcome: outcome.clone(), steps_left });
        }
        can_wait
    }

    fn offers_rewind(&self, cx: &Context) -> bool {
        let is_alone = cx.step.player_count() == 1;
        self.design.rewind.is_some() && is_alone && !cx.is_demo && !self.is_format_1
    }
}
