//! Tells a tap from a drag, in something that scrolls.

use coinop_canvas::Vec2;
use coinop_input::{Button, Input};

/// How far a finger may wander in a tap.
const SLOP: f32 = 8.0;
/// The share of its speed that a flicked list keeps in each step.
const GLIDE: f32 = 0.95;
const MIN_SPEED: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Swipe {
    press: Option<Press>,
    /// In units a step.
    speed: f32,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    start: Vec2,
    /// The y up to which the list has followed, once it has begun to.
    followed: Option<f32>,
}

pub(crate) enum Motion {
    /// By this much further down the list.
    Scroll(f32),
    /// The button came up before the list had moved. It went down here.
    Tap(Vec2),
    /// The button is still down, and has moved to a side from here.
    Sideways(Vec2),
}

impl Swipe {
    /// A press on a list that still glides only stops it.
    pub(crate) fn begin(&mut self, pointer: Vec2) {
        let followed = (self.speed != 0.0).then_some(pointer.y);
        *self = Self { press: Some(Press { start: pointer, followed }), speed: 0.0 };
    }

    pub(crate) fn is_held(&self) -> bool {
        self.press.is_some()
    }

    pub(crate) fn follow(&mut self, input: &Input, pointer: Vec2) -> Option<Motion> {
        let Some(mut press) = self.press else {
            self.speed = if self.speed.abs() > MIN_SPEED { self.speed * GLIDE } else { 0.0 };
            return Some(Motion::Scroll(self.speed));
        };
        // A release in the step of the press may be that of the click before.
        let is_released = input.released(Button::MouseLeft) && !input.pressed(Button::MouseLeft);
        let is_up = is_released || !input.held(Button::MouseLeft);
        let offset = pointer - press.start;
        if offset.y.abs() > SLOP.max(offset.x.abs()) {
            press.followed.get_or_insert(press.start.y);
        }
        let distance = press.followed.map(|y| y - pointer.y);
        press.followed = press.followed.and(Some(pointer.y));
        self.press = (!is_up).then_some(press);
        match distance {
            Some(distance) => {
                self.speed = (self.speed + distance) / 2.0;
                Some(Motion::Scroll(distance))
            }
            None if is_up => Some(Motion::Tap(press.start)),
            None => (offset.x.abs() > SLOP).then_some(Motion::Sideways(press.start)),
        }
    }
}
