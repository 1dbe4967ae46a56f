//! Whether the picture has changed since it was drawn.
//!
//! The shell knows when its own parts change. Of scenes that take steps it cannot know, so once
//! their picture has stood for a while, it is told apart from the next by its fingerprint.

use super::Shell;
use coinop_i18n_texts::Text;

/// A picture that scenes repeat is drawn for this long all the same. A game in motion repeats one
/// whenever no step falls between two frames, and showing it keeps the game in time with the screen.
const SETTLING_SECONDS: f32 = 0.25;

#[derive(Default)]
pub(super) struct Changes {
    /// Whether what was last drawn is still right, apart from what the scenes draw.
    is_drawn: bool,
    /// Whether the scenes take steps, or a transition does.
    is_moving: bool,
    lines: Lines,
    /// That of the last picture, and the tick in which it first showed.
    fingerprint: u64,
    shown_since: u64,
}

/// The words at the bottom of the window, which come and go by themselves.
#[derive(Default, PartialEq)]
struct Lines {
    /// Each with its opacity.
    notices: Vec<(Text, f32)>,
    captions: Vec<Text>,
}

impl Changes {
    /// Something has happened that may show.
    pub(super) fn note(&mut self) {
        self.is_drawn = false;
    }

    pub(super) fn clear(&mut self) {
        self.is_drawn = true;
    }

    pub(super) fn note_drawing(&mut self, fingerprint: u64, tick: u64) {
        if fingerprint != self.fingerprint {
            self.fingerprint = fingerprint;
            self.shown_since = tick;
        }
    }
}

impl Shell {
    /// Whether [`draw`](Self::draw) may give another picture than it did last. While this is false,
    /// a window need neither draw nor show anything. To find out, it may let the scenes render.
    pub fn needs_drawing(&mut self) -> bool {
        self.guarded(|shell| {
            if shell.picture.changes.is_drawn && !shell.is_stopped() && !shell.repeats_picture() {
                shell.picture.changes.note();
            }
        });
        let changes_by_itself =
            self.is_loading() || self.filters.is_dimming() || self.picture.shows_frame_times;
        !self.picture.changes.is_drawn || changes_by_itself
    }

    /// Whether a menu or the game's own pause scene stops the game. While the picture stands still
    /// too, a window may [`advance`](Self::advance) it by several steps at a time.
    pub fn is_paused(&self) -> bool {
        self.is_stopped() || self.session.stage.is_under_pause_scene()
    }

    /// Whether no scene takes steps.
    fn is_stopped(&self) -> bool {
        !self.picture.changes.is_moving
    }

    fn repeats_picture(&mut self) -> bool {
        let Changes { fingerprint, shown_since, .. } = self.picture.changes;
        let ticks = self.session.ticks.saturating_sub(shown_since);
        let seconds = ticks as f32 / self.session.ticks_per_second() as f32;
        seconds >= SETTLING_SECONDS && self.fingerprint() == fingerprint
    }

    /// Looks for what a tick has changed with no event and no task.
    pub(super) fn note_changes(&mut self) {
        let Self { session, menus, picture, .. } = self;
        let transition = &session.cx.scene_change;
        let is_moving = session.stage.is_moving
            || session.is_online()
            || session.viewer.as_ref().is_some_and(|viewer| !viewer.is_paused)
            || transition.is_moving && !transition.transition.is_finished();
        let lines = Lines {
            notices: session.notices.shown().map(|it| (it.text.clone(), it.opacity)).collect(),
            captions: session.captions.shown().cloned().collect(),
        };
        let changes = &mut picture.changes;
        if menus.take_change(session.cx.look())
            || is_moving != changes.is_moving
            || lines != changes.lines
        {
            changes.note();
        }
        changes.is_moving = is_moving;
        changes.lines = lines;
    }
}
