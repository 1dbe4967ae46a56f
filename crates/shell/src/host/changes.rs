//! Whether the picture has changed since it was drawn. A paused game then costs next to nothing.

use super::Shell;
use coinop_i18n_texts::Text;

#[derive(Default)]
pub(super) struct Changes {
    /// Whether what was last drawn is still right, apart from what moves.
    is_drawn: bool,
    /// Whether the picture changes from frame to frame, even between two ticks.
    is_moving: bool,
    lines: Lines,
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
}

impl Shell {
    /// Whether [`draw`](Self::draw) may give another picture than it did last. While this is false,
    /// a window need neither draw nor show anything.
    pub fn needs_drawing(&self) -> bool {
        let changes = &self.picture.changes;
        !changes.is_drawn || changes.is_moving || self.is_loading()
    }

    /// Looks for what a tick has changed with no event and no task.
    pub(super) fn note_changes(&mut self) {
        let Self { session, menus, picture, filters, .. } = self;
        let transition = &session.cx.scene_change;
        let is_moving = session.stage.is_moving
            || transition.is_moving && !transition.transition.is_finished()
            || filters.is_dimming()
            || picture.shows_frame_times;
        let lines = Lines {
            notices: session.notices.shown().map(|it| (it.text.clone(), it.opacity)).collect(),
            captions: session.captions.shown().cloned().collect(),
        };
        let changes = &mut picture.changes;
        if menus.take_change(session.cx.look()) || changes.is_moving || lines != changes.lines {
            changes.note();
        }
        changes.is_moving = is_moving;
        changes.lines = lines;
    }
}
