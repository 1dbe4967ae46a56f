use coinop_shell::input::{Button, Event, Stick};
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button as PadButton, EventType, GamepadId, Gilrs, GilrsBuilder};

/// A stick leaning this far is being used; less may be a pad lying on the table.
const DELIBERATE_LEANING: f32 = 0.5;

#[rustfmt::skip]
const BUTTONS: &[(PadButton, Button)] = &[
    (PadButton::South,        Button::PadSouth),       (PadButton::East,          Button::PadEast),
    (PadButton::West,         Button::PadWest),        (PadButton::North,         Button::PadNorth),
    (PadButton::DPadLeft,     Button::PadLeft),        (PadButton::DPadRight,     Button::PadRight),
    (PadButton::DPadUp,       Button::PadUp),          (PadButton::DPadDown,      Button::PadDown),
    (PadButton::Start,        Button::PadStart),       (PadButton::Select,        Button::PadSelect),
    (PadButton::LeftTrigger,  Button::LeftShoulder),   (PadButton::RightTrigger,  Button::RightShoulder),
    (PadButton::LeftTrigger2, Button::LeftTrigger),    (PadButton::RightTrigger2, Button::RightTrigger),
    (PadButton::LeftThumb,    Button::LeftStickClick), (PadButton::RightThumb,    Button::RightStickClick),
];

const STICKS: [(Stick, [Axis; 2]); 2] = [
    (Stick::Left, [Axis::LeftStickX, Axis::LeftStickY]),
    (Stick::Right, [Axis::RightStickX, Axis::RightStickY]),
];

/// All gamepads as one. The sticks are those of the pad used last, so that a second pad lying
/// about neither steers nor, when it switches itself off, pauses the game.
pub(crate) struct Pads {
    gilrs: Option<Gilrs>,
    in_use: Option<GamepadId>,
}

impl Pads {
    pub(crate) fn new() -> Self {
        // The default filters hold a dead zone, and the input crate has its own.
        let gilrs = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false);
        Self { gilrs: gilrs.set_update_state(false).build().ok(), in_use: None }
    }

    /// The next thing that a pad did, if any.
    pub(crate) fn next_event(&mut self) -> Option<Event> {
        loop {
            let gilrs = self.gilrs.as_mut()?;
            let event = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)?;
            // The filter releases only those of a hat's buttons that the pad's state has down.
            gilrs.update(&event);
            if let Some(event) = self.translate(event.id, event.event) {
                return Some(event);
            }
        }
    }

    fn translate(&mut self, id: GamepadId, event: EventType) -> Option<Event> {
        let ours = |button| BUTTONS.iter().find(|pair| pair.0 == button).map(|pair| pair.1);
        match event {
            EventType::ButtonPressed(button, _) => {
                self.in_use = Some(id);
                ours(button).map(Event::Press)
            }
            EventType::ButtonReleased(button, _) => ours(button).map(Event::Release),
            EventType::AxisChanged(axis, leaning, _) => {
                let (stick, axes) = STICKS.into_iter().find(|stick| stick.1.contains(&axis))?;
                if leaning.abs() > DELIBERATE_LEANING {
                    self.in_use = Some(id);
                }
                let pad = self.gilrs.as_ref()?.gamepad(id);
                let [right, up] = axes.map(|axis| pad.value(axis));
                let steers = self.in_use.is_none_or(|in_use| in_use == id);
                steers.then_some(Event::Stick(stick, [right, -up]))
            }
            EventType::Disconnected => {
                self.in_use.take_if(|in_use| *in_use == id).map(|_| Event::PadLost)
            }
            _ => None,
        }
    }
}
