//! What a player can do with a menu, whichever device it is done with.

use coinop_ui::list::next_enabled;

use crate::{Menu, Vec2};

impl<T, I> Menu<T, I> {
    /// Whether `point` is on the open menu, so that a click there is meant for the menu and not
    /// for what lies under it. A closed menu contains no point.
    pub fn contains(&self, point: impl Into<[f32; 2]>) -> bool {
        self.open && self.layout().panel.contains(point.into())
    }

    /// Highlights the enabled row above. From the first row it goes to the last.
    pub fn up(&mut self) {
        self.move_highlight(-1);
    }

    /// Highlights the enabled row below. From the last row it goes to the first.
    pub fn down(&mut self) {
        self.move_highlight(1);
    }

    /// Highlights a row, if it is enabled.
    pub fn highlight(&mut self, row: usize) {
        if self.open && self.is_enabled(row) {
            self.hovered = None;
            self.highlighted = Some(row);
            self.reveal_highlight();
        }
    }

    /// Tells the menu that the pointer has moved to `point`. An enabled row there is highlighted.
    pub fn hover(&mut self, point: impl Into<[f32; 2]>) {
        if !self.open {
            return;
        }
        let point = Vec2::from(point.into());
        self.hovered = self.layout().row_at(point);
        if let Some(row) = self.hovered
            && self.is_enabled(row)
        {
            self.highlighted = Some(row);
        }
    }

    /// Scrolls down by so many rows, or up if negative. The highlight stays in view if it can.
    pub fn scroll(&mut self, rows: f32) {
        if !self.open || rows.is_nan() || rows == 0.0 {
            return;
        }
        let max_scroll = self.hidden_rows() as f32;
        self.scrolled = (self.scrolled.min(max_scroll) + rows).clamp(0.0, max_scroll);
        self.hovered = None;
        if let Some(old) = self.highlighted {
            let enabled = self.shown_rows().filter(|&row| self.is_enabled(row));
            self.highlighted = enabled.min_by_key(|row| row.abs_diff(old)).or(Some(old));
        }
    }

    /// Closes the menu with no choice.
    pub fn cancel(&mut self) {
        self.open = false;
    }

    fn move_highlight(&mut self, direction: i32) {
        if !self.open {
            return;
        }
        let Some(from) = self.highlighted else { return };
        self.highlighted =
            next_enabled(from, direction, self.rows.len(), |row| self.is_enabled(row));
        self.hovered = None;
        self.reveal_highlight();
    }

    fn is_enabled(&self, row: usize) -> bool {
        self.rows.get(row).is_some_and(|row| row.enabled)
    }

    /// Puts the highlight on an enabled row again after the rows have changed.
    pub(crate) fn update_highlight(&mut self) {
        let old = self.highlighted;
        let mut candidates = self.hovered.into_iter().chain(old).chain(0..self.rows.len());
        self.highlighted = candidates.find(|&row| self.is_enabled(row));
        if self.highlighted != old {
            self.reveal_highlight();
        }
    }

    pub(crate) fn reveal_highlight(&mut self) {
        let Some(row) = self.highlighted else { return };
        let shown = self.shown_rows();
        self.scrolled = shown.start.clamp((row + 1).saturating_sub(shown.len()), row) as f32;
    }
}

/// Each of these closes the menu and returns the row's value, if it chooses a row.
impl<T: Clone, I> Menu<T, I> {
    /// Chooses the highlighted row, as Enter does.
    pub fn confirm(&mut self) -> Option<T> {
        self.choose(self.highlighted?)
    }

    /// Chooses the row with this index if it is there and enabled: 0 for the key 1, and so on.
    pub fn choose(&mut self, index: usize) -> Option<T> {
        if !self.open || !self.is_enabled(index) {
            return None;
        }
        self.open = false;
        Some(self.rows[index].value.clone())
    }

    /// Chooses the row at `point`. Outside the menu it cancels, on the scrollbar it scrolls there,
    /// and on the title or a disabled row it does nothing.
    pub fn click(&mut self, point: impl Into<[f32; 2]>) -> Option<T> {
        let point = Vec2::from(point.into());
        let layout = self.layout();
        if !layout.panel.contains(point) {
            self.cancel();
        } else if let Some(bar) = layout.scrollbar
            && bar.track.contains(point)
        {
            let share_of_track = (point.y - bar.thumb.center().y) / bar.track.height;
            self.scroll(share_of_track * self.rows.len() as f32);
        }
        self.choose(layout.row_at(point)?)
    }
}
