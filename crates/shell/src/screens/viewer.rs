//! Watching the replay of a high score.

use super::{Form, Session, Task};
use crate::replay::Replayer;
use coinop_i18n_texts::Text;
use coinop_ui::{FormInput, Screen, Widget};

/// The speeds of watching, in quarters of the game's own.
const SPEEDS: [u32; 6] = [4, 8, 16, 32, 1, 2];
/// While it plays, the controls hide after this long without input.
const HIDE_SECONDS: u32 = 3;
/// A long way is sought in parts of so many steps a tick, so that the window goes on answering.
const SEEK_STEPS: u64 = 300;

/// A replay that is being watched in place of the stage.
pub(crate) struct Viewer {
    pub replayer: Replayer,
    /// The table and the place of its entry.
    pub entry: (usize, usize),
    /// The replay as it is stored.
    pub bytes: Vec<u8>,
    pub is_paused: bool,
    /// Ticks since the player last did anything.
    pub idle_ticks: u32,
    /// Ticks for which nothing is heard, since all the sounds of a seek start at once.
    pub muted_ticks: u32,
    length_steps: u64,
    /// The step that it is on its way to.
    goal: u64,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// How much of the next step has passed, in the unit of the speeds times ticks.
    progress: u32,
}

impl Viewer {
    pub(crate) fn new(replayer: Replayer, entry: (usize, usize), bytes: Vec<u8>) -> Self {
        Self {
            length_steps: replayer.playback.step_count(),
            replayer,
            entry,
            bytes,
            is_paused: false,
            idle_ticks: 0,
            muted_ticks: 0,
            goal: 0,
            speed: 0,
            progress: 0,
        }
    }

    /// Lets one tick pass, and says whether the picture has changed.
    pub(crate) fn tick(&mut self, ticks_per_step: u32) -> bool {
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        self.muted_ticks = self.muted_ticks.saturating_sub(1);
        let old_step = self.step();
        if self.goal != old_step {
            self.muted_ticks = self.replayer.game.stage.design.steps_per_second * ticks_per_step;
        } else if !self.is_paused {
            self.progress += SPEEDS[self.speed];
            self.goal += u64::from(self.progress / (SPEEDS[0] * ticks_per_step));
            self.progress %= SPEEDS[0] * ticks_per_step;
        }
        if self.goal < old_step {
            self.replayer.restart();
        }
        let reach = self.goal.min(self.step() + SEEK_STEPS);
        while self.step() < reach && !self.replayer.playback.is_finished() {
            self.replayer.step();
        }
        if self.replayer.playback.is_finished() {
            self.goal = self.step();
            self.is_paused = true;
        }
        self.step() != old_step
    }

    /// How far a frame lies between two steps of the replay, if it lies so far between two ticks.
    pub(crate) fn alpha(&self, tick_alpha: f32, ticks_per_step: u32) -> f32 {
        if self.is_paused {
            return 1.0;
        }
        let passed = self.progress as f32 + tick_alpha * SPEEDS[self.speed] as f32;
        (passed / (SPEEDS[0] * ticks_per_step) as f32).min(1.0)
    }

    fn step(&self) -> u64 {
        self.replayer.game.stage.steps
    }
}

/// The controls of the session's [`Viewer`].
#[derive(Default)]
pub(crate) struct ViewerControls {
    was_hidden: bool,
}

impl Screen<Session> for ViewerControls {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let hide_ticks = HIDE_SECONDS * session.ticks_per_second();
        let rate = u64::from(session.game.steps_per_second);
        let can_export = session.platform.documents.is_some();
        form.at_bottom = true;
        form.width = 560.0;
        form.first_focus = Some("replay-pause".into());
        let Session { viewer, tasks, .. } = session;
        if form.input.cancelled {
            tasks.push(Task::StopWatching);
        }
        let Some(viewer) = viewer else { return Self::sample(form) };
        // The press that brings them back does nothing else.
        if std::mem::take(&mut self.was_hidden) {
            form.input = FormInput::default();
        }
        if viewer.idle_ticks > hide_ticks && !viewer.is_paused {
            self.was_hidden = true;
            form.bare = true;
            return;
        }

        let length = viewer.length_steps.div_ceil(rate) as i32;
        let now = viewer.goal.div_ceil(rate) as i32;
        let shown = Text::literal(format!("{} / {}", clock(now), clock(length)));
        if let Some(seconds) = form.slider("replay-time", "replay".into(), 0..=length, now, shown) {
            viewer.goal = (seconds as u64 * rate).min(viewer.length_steps);
        }
        form.row(|form| {
            let label = if viewer.is_paused { "replay-play" } else { "replay-pause" };
            if key("replay-pause", label.into(), form) {
                viewer.is_paused ^= true;
                if viewer.replayer.playback.is_finished() {
                    viewer.goal = 0;
                }
            }
            if key("replay-speed", speed_label(viewer.speed), form) {
                viewer.speed = (viewer.speed + 1) % SPEEDS.len();
            }
            if can_export && key("replay-export", "replay-export".into(), form) {
                tasks.push(Task::ExportReplay);
            }
            if key("dialog-close", "dialog-close".into(), form) {
                tasks.push(Task::StopWatching);
            }
        });
    }
}

impl ViewerControls {
    /// Every label, for the check of texts.
    fn sample(form: &mut Form) {
        for first in ["replay-play", "replay-pause"] {
            form.row(|form| {
                for label in [first.into(), speed_label(3), "replay-export".into()] {
                    key("", label, form);
                }
                key("", "dialog-close".into(), form);
            });
        }
    }
}

fn key(id: &str, label: Text, form: &mut Form) -> bool {
    form.add(id, Widget::Key { label, lit: false })
}

fn speed_label(index: usize) -> Text {
    Text::new("dialog-percent").arg("value", SPEEDS[index] * 100 / SPEEDS[0])
}

fn clock(seconds: i32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
