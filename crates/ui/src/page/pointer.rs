//! Hovering, clicking and dragging.

use super::Page;
use crate::form::{Gesture, Layout};
use crate::swipe::Motion;
use crate::{Look, Widget};
use coinop_canvas::{Rect, Vec2};
use coinop_input::{Button, Input};

/// How far to the left of its track a click still takes hold of a slider.
const SLIDER_REACH: f32 = 12.0;
/// Where a click on a choice goes to the previous value, and not to the next.
const BACK_ARROW_WIDTH: f32 = 30.0;

/// What the pointer holds.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    /// With its track.
    Slider(Rect),
    Scrollbar,
}

impl<C> Page<C> {
    pub(super) fn read_pointer(
        &mut self,
        input: &Input,
        pointer: Vec2,
        layout: &Layout,
        look: Look,
    ) -> Option<Gesture> {
        let pressed = input.pressed(Button::MouseLeft);
        if pressed || !input.held(Button::MouseLeft) {
            self.drag = None;
        }
        let is_hovering = input.pointer_moved() && !self.is_dragging();
        if (pressed || is_hovering)
            && let Some(hovered) = self.cell_at(pointer, layout)
        {
            self.focus = Some(hovered);
        }
        let gesture = if pressed {
            self.press(pointer, layout, look)
        } else {
            self.hold(pointer, input, layout)
        };
        gesture.or(self.follow_swipe(input, pointer, layout, look))
    }

    fn press(&mut self, pointer: Vec2, layout: &Layout, look: Look) -> Option<Gesture> {
        // The scrollbar is too narrow for a finger, which drags the rows beside it instead.
        if look.min_target == 0.0
            && layout.scroll_track().is_some_and(|track| track.contains(pointer))
        {
            self.drag = Some(Drag::Scrollbar);
            self.swipe = Default::default();
            self.follow_scrollbar(pointer, layout);
            None
        } else if layout.max_scroll > 0.0 && layout.viewport.contains(pointer) && !look.is_fixed {
            self.swipe.begin(pointer);
            self.must_reveal_focus = false;
            None
        } else {
            self.click(self.cell_at(pointer, layout)?, pointer, layout, look)
        }
    }

    fn hold(&mut self, pointer: Vec2, input: &Input, layout: &Layout) -> Option<Gesture> {
        if !input.pointer_moved() {
            return None;
        }
        match self.drag? {
            Drag::Slider(track) => Some(slide(track, pointer, false)),
            Drag::Scrollbar => {
                self.follow_scrollbar(pointer, layout);
                None
            }
        }
    }

    fn follow_scrollbar(&mut self, pointer: Vec2, layout: &Layout) {
        // The ends of the track are reached a little early, where the thumb's middle stops.
        let fraction = (pointer.y - layout.viewport.y) / layout.viewport.height * 1.2 - 0.1;
        self.scroll = fraction * layout.max_scroll;
    }

    fn follow_swipe(
        &mut self,
        input: &Input,
        pointer: Vec2,
        layout: &Layout,
        look: Look,
    ) -> Option<Gesture> {
        match self.swipe.follow(input, pointer)? {
            Motion::Scroll(distance) => {
                self.scroll += distance;
                if !self.swipe.is_held() && !(0.0..=layout.max_scroll).contains(&self.scroll) {
                    self.swipe = Default::default();
                }
                None
            }
            Motion::Tap(start) => {
                let index = self.cell_at(start, layout)?;
                self.focus = Some(index);
                let is_still_on_it = self.cell_at(pointer, layout) == Some(index);
                if is_still_on_it { self.click(index, start, layout, look) } else { None }
            }
            Motion::Sideways(start) => {
                let track = self.slider_track(self.cell_at(start, layout)?, start, layout, look)?;
                self.swipe = Default::default();
                self.drag = Some(Drag::Slider(track));
                Some(slide(track, pointer, true))
            }
        }
    }

    fn cell_at(&self, pointer: Vec2, layout: &Layout) -> Option<usize> {
        self.focusable()
            .find(|&index| layout.shown_part(index).is_some_and(|it| it.contains(pointer)))
    }

    /// The track of this cell, if it is a slider that a press at `pointer` takes hold of.
    fn slider_track(
        &self,
        index: usize,
        pointer: Vec2,
        layout: &Layout,
        look: Look,
    ) -> Option<Rect> {
        let widget = self.widget_at(index);
        let track = widget.parts(layout.cells[index].rect, false, look).control;
        let is_slider = matches!(widget, Widget::Slider { .. });
        (is_slider && pointer.x > track.x - SLIDER_REACH).then_some(track)
    }

    fn click(
        &mut self,
        index: usize,
        pointer: Vec2,
        layout: &Layout,
        look: Look,
    ) -> Option<Gesture> {
        if let Some(track) = self.slider_track(index, pointer, layout, look) {
            self.drag = Some(Drag::Slider(track));
            return Some(slide(track, pointer, true));
        }
        let widget = self.widget_at(index);
        let arrows = widget.parts(layout.cells[index].rect, false, look).control;
        let back_arrow = arrows.x..arrows.x + BACK_ARROW_WIDTH.max(look.min_target);
        match widget {
            Widget::Choice { .. } if back_arrow.contains(&pointer.x) => Some(Gesture::Adjust(-1)),
            Widget::Field { .. } => None,
            _ => Some(Gesture::Choose),
        }
    }
}

fn slide(track: Rect, pointer: Vec2, just_began: bool) -> Gesture {
    Gesture::Drag { fraction: (pointer.x - track.x) / track.width.max(1.0), just_began }
}
