use super::viewer::SPEEDS;
use super::{Form, Session, Task};
use coinop_i18n_texts::Text;
use coinop_ui::{FormInput, Screen, Widget};

/// While it plays, the controls hide after this long without input.
const HIDE_SECONDS: u32 = 3;

/// The controls of the session's viewer.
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
        if let Some(seconds) =
            form.slider("replay-time", clock(now), 0..=length, now, clock(length))
        {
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

fn clock(seconds: i32) -> Text {
    Text::literal(format!("{}:{:02}", seconds / 60, seconds % 60))
}
