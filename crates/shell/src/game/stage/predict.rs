//! The stage in an online match. It shows a guess, so nothing that it asks for may last.

use super::Stage;
use crate::context::{Context, Next, Request};
use coinop_input::PlayerInput;

impl Stage {
    /// Takes a step with these inputs. It is followed only if it `is_shown`.
    pub(crate) fn predict(&mut self, inputs: &[PlayerInput], is_shown: bool, cx: &mut Context) {
        let Some(as_follow) = self.design.rules else { return };
        for (player, input) in cx.step.players.iter_mut().zip(inputs) {
            *player = *input;
        }
        if !is_shown {
            if let Some(rules) = self.rules() {
                rules.step_unseen(&cx.step);
            }
            return;
        }
        let earlier = std::mem::take(&mut cx.requests);
        self.scenes.update_with(cx, |scene, cx| {
            if let Some(follower) = as_follow(scene) {
                _ = follower.step(cx);
            }
            Next::Stay
        });
        self.is_moving = true;
        self.game_steps += 1;
        cx.saves.cancel_pending();
        cx.scene_change = Default::default();
        cx.opened_screens.clear();
        cx.requests.retain(|it| matches!(it, Request::Rumble { .. } | Request::Notify(_)));
        cx.requests.splice(..0, earlier);
    }
}
