//! Fingers on the screen, and on-screen buttons.

use crate::{Action, Device, Input};
use coinop_math::Vec2;

/// A finger on the screen. A tap that is over before the step is both new and lifted in it.
///
/// ```
/// # use coinop_input::{Bindings, Event, Input};
/// let mut input = Input::new(Bindings::new());
/// input.handle(Event::Finger(0, Some([10.0, 20.0])));
/// input.handle(Event::Finger(1, Some([40.0, 60.0])));
/// input.step();
///
/// let [thumb, index] = input.fingers() else { panic!() };
/// assert_eq!(thumb.at.distance(index.at), 50.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finger {
    /// It stays the same until the finger is lifted, and may then go to another.
    pub id: u8,
    /// Where it is, or where it was lifted.
    pub at: Vec2,
    /// Whether it came down in this step.
    pub is_new: bool,
    /// Whether it was lifted in this step.
    pub is_lifted: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Touches {
    fingers: Vec<Finger>,
    /// The actions whose on-screen buttons are down.
    actions: Vec<Action>,
}

impl Touches {
    pub(crate) fn start_step(&mut self) {
        self.fingers.retain(|finger| !finger.is_lifted);
        for finger in &mut self.fingers {
            finger.is_new = false;
        }
    }

    pub(crate) fn move_finger(&mut self, id: u8, to: Option<[f32; 2]>) {
        let finger = self.fingers.iter_mut().find(|finger| finger.id == id && !finger.is_lifted);
        match (finger, to.map(Vec2::from)) {
            (_, Some(at)) if !at.is_finite() => {}
            (Some(finger), Some(at)) => finger.at = at,
            (Some(finger), None) => finger.is_lifted = true,
            (None, Some(at)) => {
                self.fingers.push(Finger { id, at, is_new: true, is_lifted: false });
            }
            (None, None) => {}
        }
    }
}

impl Input {
    /// The fingers on the screen, in the order in which they came down.
    pub fn fingers(&self) -> &[Finger] {
        self.usage.note_pointer();
        &self.touches.fingers
    }

    /// Forgets every finger and releases every on-screen button, as when a menu covers the game.
    pub fn cancel_touches(&mut self) {
        for action in std::mem::take(&mut self.touches).actions {
            self.switch(action).set(false);
        }
    }

    pub(crate) fn screen_button_action(&self, index: u8) -> Option<Action> {
        self.bindings().actions().nth(index.into())
    }

    pub(crate) fn set_screen_button(&mut self, index: u8, is_down: bool) {
        let Some(action) = self.screen_button_action(index) else { return };
        self.touches.actions.retain(|held| *held != action);
        if is_down {
            self.touches.actions.push(action);
            self.device = Device::Touch;
        }
        self.switch(action).set(is_down);
    }
}
