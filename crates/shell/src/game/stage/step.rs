use super::checks::{STEPS_PER_REPEAT, check_followed, check_repeat};
use super::{Checks, Phase, Stage};
use crate::context::{Context, Next, Request, StepCommand};

impl Stage {
    /// Takes a step, unless a menu or the end of the game stops the scenes.
    pub(super) fn step(&mut self, is_under_menu: bool, cx: &mut Context) {
        self.steps += 1;
        self.restart_demo_when_due(is_under_menu, cx);
        let is_stopped = is_under_menu && !self.runs_under_menus();
        let is_changing = self.advance_transition(is_stopped, cx);
        let is_over = matches!(self.phase, Phase::Over(_)) && !self.is_covered();
        self.is_moving = !is_stopped && !is_changing && !is_over && !self.demo.is_resting();

        if self.is_moving && cx.is_demo {
            self.run_autopilot(cx);
        }
        cx.input.step();
        if is_stopped {
            cx.input.take_all();
            cx.input.cancel_touches();
        }
        let players = std::mem::take(&mut self.players);
        self.is_rewinding = false;
        self.is_moving = self.is_moving && !self.rewind_or_wait(cx);
        if self.is_moving {
            cx.step.players = players.map(Option::unwrap_or_default);
            if players[0].is_none() && (cx.step.player_count == 1 || cx.is_demo) {
                cx.step.players[0] = cx.input.player_input();
            }
            cx.step.commands = std::mem::take(&mut self.commands);
            self.update_scenes(cx);
        }
    }

    pub(crate) fn run_autopilot(&self, cx: &mut Context) {
        if let (Some(pilot), Some(scene)) = (&self.design.autopilot, self.main_scene()) {
            pilot(scene, &mut cx.input);
        }
    }

    pub(super) fn run_command(&mut self, command: StepCommand, cx: &mut Context) {
        self.commit(cx);
        match &command {
            // Only a forged replay chooses an entry that is disabled.
            StepCommand::Entry(id) if !self.is_entry_enabled(id) && !self.is_format_1 => return,
            StepCommand::Undo if let Some(history) = self.history() => history.undo(),
            StepCommand::Redo if let Some(history) = self.history() => history.redo(),
            StepCommand::Entry(id) => self.run_entry(id, cx),
            _ => {}
        }
        self.commands.push(command);
    }

    fn is_entry_enabled(&self, id: &str) -> bool {
        let entry = self.design.entries.iter().find(|entry| entry.id == id);
        entry.zip(self.main_scene()).is_some_and(|(entry, scene)| (entry.enabled)(scene))
    }

    fn run_entry(&mut self, id: &str, cx: &mut Context) {
        self.skip_transition(cx);
        let design = self.design.clone();
        if let Some(entry) = design.entries.iter().find(|entry| entry.id == id)
            && let Some(scene) = self.main_scene_mut()
        {
            let next = (entry.action)(scene, cx);
            self.change_scenes(next, cx);
            self.put_off_questions_of_format_1(cx);
        }
    }

    fn update_scenes(&mut self, cx: &mut Context) {
        let as_follow = self.design.rules;
        let is_covered = self.is_covered();
        let keeps_past = self.keeps_past(cx);
        let repeats =
            self.checks == Checks::All && self.game_steps.is_multiple_of(STEPS_PER_REPEAT);
        let Self { scenes, past, commands_missed_by_rules: missed, .. } = self;
        let mut is_in_rules = false;
        let next = scenes.update_with(cx, |scene, cx| {
            let Some(as_follow) = as_follow else { return scene.update(cx) };
            let Some(follower) = as_follow(scene) else {
                missed.extend_from_slice(&cx.step.commands);
                return scene.update(cx);
            };
            cx.step.commands.splice(..0, std::mem::take(missed));
            follower.prepare_step(cx);
            if keeps_past {
                past.push(follower.any_rules(), &cx.step);
            }
            let expected = repeats.then(|| check_repeat(follower.any_rules(), &cx.step));
            let next = follower.step(cx);
            if let Some(expected) = expected {
                check_followed(follower.any_rules(), &expected);
            }
            is_in_rules = matches!(next, Next::Stay) && cx.scene_change.next.is_none();
            next
        });
        if !is_covered {
            self.game_steps += 1;
            self.is_in_rules = is_in_rules;
            if !is_in_rules {
                self.past.clear();
            }
        }
        self.finish_change(next, cx);
        self.put_off_questions_of_format_1(cx);
    }

    /// In format 1, a question comes up in its second step.
    fn put_off_questions_of_format_1(&self, cx: &mut Context) {
        if self.is_format_1 {
            cx.requests.retain(|it| !matches!(it, Request::Ask { is_first_step: true, .. }));
        }
    }
}
