//! Moving the focus by keyboard or gamepad.

use super::{Page, SCROLL_STEP};
use crate::bindings::{CHOOSE, ERASE, NEXT, NEXT_TAB, PREVIOUS_TAB, direction};
use crate::form::{Gesture, Layout};
use crate::list::wrap;
use crate::mirror::Mirror;
use crate::{Look, Widget};
use coinop_input::{Action, Button, Input};

impl<C> Page<C> {
    pub(super) fn read_keys(
        &mut self,
        input: &Input,
        layout: &Layout,
        mirror: Mirror,
        look: Look,
    ) -> Option<Gesture> {
        let focus = self.focus?;
        let horizontal = mirror.direction(direction(input, Action::LEFT, Action::RIGHT));
        let vertical = direction(input, Action::UP, Action::DOWN);
        let tab_offset = direction(input, PREVIOUS_TAB, NEXT_TAB);

        let is_editing = matches!(self.widget_at(focus), Widget::TextField { .. });
        if is_editing && (!input.typed().is_empty() || input.repeated(ERASE)) {
            return Some(Gesture::Edit);
        }
        if input.pressed(CHOOSE) {
            let types_space = (is_editing || self.has_field()) && input.pressed(Button::Space);
            return if types_space { None } else { Some(Gesture::Choose) };
        }
        if horizontal != 0 && self.content.cells[focus].widget.is_adjustable() {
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
        } else if self.scrolls_by_key(focus, vertical, layout, look) {
            self.scroll += vertical as f32 * SCROLL_STEP;
            return None;
        } else {
            self.nearest_in_next_row(focus, vertical, layout)?
        };
        self.focus = Some(target);
        self.must_reveal_focus = !layout.cells[target].scrolls;
        self.scroll = layout.scroll_to(target);
        self.swipe = Default::default();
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
        // Tabs count as one line, even where they take several.
        let line_of = |index: usize| {
            let tab = self.selected_tab_beside(index);
            layout.cells[tab.unwrap_or(index)].line
        };
        let mut lines: Vec<_> = self.focusable().map(line_of).collect();
        lines.sort_unstable();
        lines.dedup();
        let line = neighbor(&lines, line_of(from), offset)?;
        let middle_of = |index: usize| layout.cells[index].rect.center().x;
        // In whole units, so that of two that are equally near the left one wins.
        let distance = |&index: &usize| (middle_of(index) - middle_of(from)).abs() as u32;
        let nearest =
            self.focusable().filter(|&index| line_of(index) == line).min_by_key(distance)?;
        self.selected_tab_beside(nearest).or(Some(nearest))
    }

    /// Whether up or down scrolls, because text that the focus cannot reach is hidden that way.
    fn scrolls_by_key(&self, focus: usize, offset: i32, layout: &Layout, look: Look) -> bool {
        let mut scrolling =
            self.focusable().map(|index| layout.cells[index]).filter(|it| it.scrolls).peekable();
        if scrolling.peek().is_none() {
            return layout.max_scroll > 0.0;
        }
        let from = layout.cells[focus];
        let hidden = if offset < 0 { layout.scroll } else { layout.max_scroll - layout.scroll };
        if look.is_fixed || !from.scrolls || hidden < 1.0 {
            return false;
        }
        // The next stop is taken only if that skips nothing.
        let viewport = layout.viewport;
        !scrolling.any(|to| match offset {
            ..0 => to.line < from.line && to.rect.bottom() > viewport.y - SCROLL_STEP,
            _ => to.line > from.line && to.rect.y < viewport.bottom() + SCROLL_STEP,
        })
    }

    fn selected_tab_beside(&self, index: usize) -> Option<usize> {
        if self.is_tab(index) { self.selected_tab() } else { None }
    }

    fn focusable_in_row(&self, row: usize) -> impl Iterator<Item = usize> {
        self.focusable().filter(move |&index| self.row_of(index) == row)
    }

    fn row_of(&self, index: usize) -> usize {
        self.content.cells[index].row
    }

    fn has_field(&self) -> bool {
        self.content.cells.iter().any(|cell| matches!(cell.widget, Widget::Field { .. }))
    }

    fn selected_tab(&self) -> Option<usize> {
        let mut cells = self.content.cells.iter();
        cells.position(|cell| matches!(cell.widget, Widget::Tab { selected: true, .. }))
    }

    fn is_tab(&self, index: usize) -> bool {
        matches!(self.content.cells[index].widget, Widget::Tab { .. })
    }

    pub(super) fn is_unselected_tab(&self, index: usize) -> bool {
        self.is_tab(index) && self.selected_tab() != Some(index)
    }
}

/// The element that lies `offset` after `from` in a sorted list that wraps around.
fn neighbor(sorted: &[usize], from: usize, offset: i32) -> Option<usize> {
    let position = sorted.partition_point(|&element| element < from);
    sorted.get(wrap(position, offset, sorted.len())).copied()
}
