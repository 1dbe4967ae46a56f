use crate::input::Waiting;
use crate::switch::Switch;
use crate::{Button, Control, Device, Event, Input};
use serde::{Deserialize, Serialize};

/// What an [`Input`] carries from one step to the next. A recording that leaves some events out
/// stores this after the gap, and so goes on exactly.
///
/// ```
/// # use coinop_input::{Action, Bindings, Button, Event, Input};
/// let mut live = Input::new(Bindings::standard());
/// live.handle(Event::Press(Button::Left));
/// live.step();
///
/// let mut replayed = Input::new(Bindings::standard());
/// replayed.restore(&live.state());
/// assert!(replayed.held(Action::LEFT));
/// ```
// Replays store the fields in this order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InputState {
    buttons: Vec<ButtonState>,
    /// How long each held action has been held, by its name.
    held_steps: Vec<(String, u32)>,
    waiting: Vec<Event>,
    pointer: [f32; 2],
    device: Device,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct ButtonState {
    button: Button,
    down: bool,
    taken: bool,
    leaning: Option<f32>,
}

impl Input {
    /// The state of the player's devices. What an autopilot holds is not part of it.
    pub fn state(&self) -> InputState {
        let buttons = self.switches.iter().filter_map(|(control, switch)| {
            let Control::Button(button) = *control else { return None };
            let Switch { down, taken, leaning, .. } = *switch;
            (down || leaning.is_some()).then_some(ButtonState { button, down, taken, leaning })
        });
        let held_steps =
            self.held_steps.iter().map(|(action, steps)| (action.name().into(), *steps));
        let waiting = self.waiting.iter().filter_map(|waiting| match waiting {
            Waiting::Event(event) => Some(*event),
            Waiting::Hold(..) => None,
        });
        InputState {
            buttons: buttons.collect(),
            held_steps: held_steps.collect(),
            waiting: waiting.collect(),
            pointer: self.pointer,
            device: self.device,
        }
    }

    /// Goes back to a [state](Self::state).
    pub fn restore(&mut self, state: &InputState) {
        self.switches.retain(|control, _| matches!(control, Control::Action(_)));
        for &ButtonState { button, down, taken, leaning } in &state.buttons {
            let leaning = leaning.filter(|leaning| (0.0..2.0).contains(leaning));
            let switch = Switch { down, taken, leaning, ..Switch::default() };
            self.switches.insert(button.into(), switch);
        }
        let held_steps = state.held_steps.iter().filter_map(|(name, steps)| {
            Some((self.bindings().actions().find(|action| action.name() == name)?, *steps))
        });
        self.held_steps = held_steps.collect();
        self.waiting = state.waiting.iter().copied().map(Waiting::Event).collect();
        self.pointer = state.pointer.map(|side| if side.is_finite() { side } else { 0.0 });
        self.device = state.device;
    }
}
