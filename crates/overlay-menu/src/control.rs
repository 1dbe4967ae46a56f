//! What a player can do with a menu, whichever device it is done with.

use crate::Menu;

impl<T, I> Menu<T, I> {
    /// Whether `point` is on the open menu, so that a click there is not the map's. Ask before
    /// [`click`](Self::click), which may close it.
    pub fn contains(&self, point: impl Into<[f32; 2]>) -> bool {
        self.open && self.layout().panel.contains(point)
    }

    /// Highlights the enabled row above, or from the first the last.
    pub fn up(&mut self) {
        self.step(self.rows.len() - 1);
    }

    /// Highlights the enabled row below, or from the last the first.
    pub fn down(&mut self) {
        self.step(1);
    }

    /// Highlights the enabled row at `point`, if there is one. Call it when the pointer has moved,
    /// or a resting pointer will fight the keys.
    pub fn hover(&mut self, point: impl Into<[f32; 2]>) {
        if self.open {
            self.hovered = self.layout().row_at(point.into());
            self.highlighted =
                self.hovered.filter(|&row| self.is_enabled(row)).or(self.highlighted);
        }
    }

    /// Scrolls down by so many rows, or up if negative. The highlight stays in view if it can.
    pub fn scroll(&mut self, rows: f32) {
        if !self.open || rows.is_nan() || rows == 0.0 {
            return;
        }
        let most = self.hidden_rows() as f32;
        self.scrolled = (self.scrolled.min(most) + rows).clamp(0.0, most);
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

    fn step(&mut self, stride: usize) {
        let Some(from) = self.highlighted.filter(|_| self.open) else { return };
        let next = |row: &usize| Some((row + stride) % self.rows.len());
        let mut onwards = std::iter::successors(next(&from), next).take(self.rows.len());
        self.highlighted = onwards.find(|&row| self.is_enabled(row));
        self.hovered = None;
        self.reveal_highlight();
    }

    fn is_enabled(&self, row: usize) -> bool {
        self.rows.get(row).is_some_and(|row| row.enabled)
    }

    /// Puts the highlight on an enabled row again after the rows have changed.
    pub(crate) fn mend_highlight(&mut self) {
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

/// Each of these gives the chosen row's value and closes the menu, or gives nothing.
impl<T: Clone, I> Menu<T, I> {
    /// Chooses the highlighted row: for Enter.
    pub fn confirm(&mut self) -> Option<T> {
        self.choose(self.highlighted?)
    }

    /// Chooses the row with this index if it is there and enabled: 0 for the key 1, and so on.
    pub fn choose(&mut self, index: usize) -> Option<T> {
        let row = self.rows.get(index).filter(|row| row.enabled && self.open)?;
        self.open = false;
        Some(row.value.clone())
    }

    /// Chooses the row at `point`. Outside the menu it cancels, on the scrollbar it scrolls there,
    /// and on the title or a disabled row it does nothing.
    pub fn click(&mut self, point: impl Into<[f32; 2]>) -> Option<T> {
        let (point, layout) = (point.into(), self.layout());
        if !layout.panel.contains(point) {
            self.cancel();
        } else if let Some(bar) = layout.scrollbar.filter(|bar| bar.track.contains(point)) {
            let way = (point[1] - bar.thumb.center()[1]) / bar.track.height;
            self.scroll(way * self.rows.len() as f32);
        }
        self.choose(layout.row_at(point)?)
    }
}
