//! Moving the focus by keyboard or gamepad.

use super::{Page, SCROLL_STEP};
use crate::Widget;
use crate::bindings::{CHOOSE, NEXT, NEXT_TAB, PREVIOUS_TAB, direction};
use crate::form::{Gesture, Layout};
use crate::list::wrap;
use coinop_input::{Action, Button, Input};

impl<C> Page<C> {
    pub(super) fn read_keys(&mut self, input: &Input, layout: &Layout) -> Option<Gesture> {
        let focus = self.focus?;
        let horizontal = direction(input, Action::LEFT, Action::RIGHT);
        let vertical = direction(input, Action::UP, Action::DOWN);
        let tab_offset = direction(input, PREVIOUS_TAB, NEXT_TAB);

        if input.pressed(CHOOSE) {
            let types_space = self.has_field() && input.pressed(Button::Space);
            return if types_space { None } else { Some(Gesture::Choose) };
        }
        if horizontal != 0 && self.form.cells[focus].widget.is_adjustable() {
            return Some(Gesture::Adjust(horizontal));
        }
        let target = if horizontal != 0 {
            self.next_in_row(focus, horizontal)?
        } else if tab_offset != 0 {
            self.next_in_row(self.selected_tab()?, tab_offset)?
        } else if input.repeated(NEXT) {
            let has_shift = input.held(Button::LeftShift) || input.held(Button::RightShift);
            self.next_in_order(focus, if has_shift { -1 } else { 1 })?
        } else if vertical == 0 {
            return None;
        } else if self.scrolls_by_key(layout) {
            self.scroll += vertical as f32 * SCROLL_STEP;
            return None;
        } else {
            self.nearest_in_next_row(focus, vertical, layout)?
        };
        self.focus = Some(target);
        self.must_reveal_focus = true;
        // A tab opens as soon as it has the focus.
        if self.is_unselected_tab(target) { Some(Gesture::Choose) } else { None }
    }

    fn next_in_row(&self, from: usize, offset: i32) -> Option<usize> {
        let row: Vec<_> = self.focusable_in_row(self.row_of(from)).collect();
        neighbor(&row, from, offset)
    }

    /// The order of the Tab key, in which a row of tabs is one stop.
    fn next_in_order(&self, from: usize, offset: i32) -> Option<usize> {
        let stops: Vec<_> =
            self.focusable().filter(|&index| !self.is_unselected_tab(index)).collect();
        neighbor(&stops, from, offset)
    }

    /// The cell that lies most nearly above or below `from`, or in a row of tabs the selected one.
    fn nearest_in_next_row(&self, from: usize, offset: i32, layout: &Layout) -> Option<usize> {
        let mut rows: Vec<_> = self.focusable().map(|index| self.row_of(index)).collect();
        rows.dedup();
        let row = neighbor(&rows, self.row_of(from), offset)?;
        let middle = layout.cells[from].center().x;
        // In whole units, so that of two that are equally near the left one wins.
        let distance = |&index: &usize| (layout.cells[index].center().x - middle).abs() as u32;
        let nearest = self.focusable_in_row(row).min_by_key(distance)?;
        match self.selected_tab() {
            Some(selected) if self.is_tab(nearest) => Some(selected),
            _ => Some(nearest),
        }
    }

    /// Whether up and down scroll, because the body is a long text with nothing to focus.
    fn scrolls_by_key(&self, layout: &Layout) -> bool {
        layout.max_scroll > 0.0 && !self.focusable().any(|index| self.is_in_body(index))
    }

    fn focusable_in_row(&self, row: usize) -> impl Iterator<Item = usize> {
        self.focusable().filter(move |&index| self.row_of(index) == row)
    }

    fn row_of(&self, index: usize) -> usize {
        self.form.cells[index].row
    }

    fn has_field(&self) -> bool {
        self.form.cells.iter().any(|cell| matches!(cell.widget, Widget::Field { .. }))
    }

    fn selected_tab(&self) -> Option<usize> {
        let mut cells = self.form.cells.iter();
        cells.position(|cell| matches!(cell.widget, Widget::Tab { selected: true, .. }))
    }

    fn is_tab(&self, index: usize) -> bool {
        matches!(self.form.cells[index].widget, Widget::Tab { .. })
    }

    fn is_unselected_tab(&self, index: usize) -> bool {
        self.is_tab(index) && self.selected_tab() != Some(index)
    }
}

/// The element that lies `offset` after `from` in a sorted list that wraps around.
fn neighbor(sorted: &[usize], from: usize, offset: i32) -> Option<usize> {
    let position = sorted.partition_point(|&element| element < from);
    sorted.get(wrap(position, offset, sorted.len())).copied()
}
