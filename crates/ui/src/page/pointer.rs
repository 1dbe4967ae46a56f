//! Hovering, clicking and dragging.

use super::Page;
use crate::Widget;
use crate::form::{Gesture, Layout};
use crate::widget::{back_arrow, slider_track};
use coinop_canvas::Vec2;
use coinop_input::{Button, Input};

/// How far to the left of its track a click still takes hold of a slider.
const SLIDER_REACH: f32 = 12.0;

/// What the pointer holds.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    /// With the index of its cell.
    Slider(usize),
    Scrollbar,
}

impl<C> Page<C> {
    pub(super) fn read_pointer(
        &mut self,
        input: &Input,
        pointer: Vec2,
        layout: &Layout,
    ) -> Option<Gesture> {
        let clicked = input.pressed(Button::MouseLeft);
        if clicked || !input.held(Button::MouseLeft) {
            self.drag = None;
        }
        if clicked && layout.scroll_track().is_some_and(|track| track.contains(pointer)) {
            self.drag = Some(Drag::Scrollbar);
        }
        if let Some(hovered) = self.cell_at(pointer, layout) {
            if self.drag.is_none() && (clicked || input.pointer_moved()) {
                self.focus = Some(hovered);
            }
            if clicked && let Some(gesture) = self.click(hovered, pointer, layout) {
                return Some(gesture);
            }
        }
        match self.drag? {
            Drag::Slider(index) => {
                let track = slider_track(*layout.cells.get(index)?);
                let fraction = (pointer.x - track.x) / track.width;
                Some(Gesture::Drag { fraction, just_began: clicked })
            }
            Drag::Scrollbar => {
                // The ends of the track are reached a little early, where the thumb's middle stops.
                let fraction = (pointer.y - layout.body.y) / layout.body.height * 1.2 - 0.1;
                self.scroll = fraction * layout.max_scroll;
                None
            }
        }
    }

    fn cell_at(&self, pointer: Vec2, layout: &Layout) -> Option<usize> {
        self.focusable().find(|&index| {
            let is_clipped = self.is_in_body(index) && !layout.body.contains(pointer);
            !is_clipped && layout.cells[index].contains(pointer)
        })
    }

    fn click(&mut self, index: usize, pointer: Vec2, layout: &Layout) -> Option<Gesture> {
        let rect = layout.cells[index];
        match self.form.cells[index].widget {
            Widget::Slider { .. } if pointer.x > slider_track(rect).x - SLIDER_REACH => {
                self.drag = Some(Drag::Slider(index));
                None
            }
            Widget::Choice { .. } if back_arrow(rect).contains(pointer) => {
                Some(Gesture::Adjust(-1))
            }
            Widget::Field { .. } => None,
            _ => Some(Gesture::Choose),
        }
    }
}
