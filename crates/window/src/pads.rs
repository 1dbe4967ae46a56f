use coinop_shell::host::Rumble;
use coinop_shell::input::{Button, Event, PadId, Stick};
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button as PadButton, EventType, Gamepad, Gilrs, GilrsBuilder};
use std::collections::BTreeMap;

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

/// The gamepads.
pub(crate) struct Pads {
    gilrs: Option<Gilrs>,
    /// An effect plays for as long as it is kept.
    effects: BTreeMap<PadId, Effect>,
}

impl Pads {
    pub(crate) fn new() -> Self {
        // The default filters hold a dead zone, and the input crate has its own.
        let gilrs = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        Self { gilrs: gilrs.build().ok(), effects: BTreeMap::new() }
    }

    pub(crate) fn has_any(&self) -> bool {
        self.gilrs.as_ref().is_some_and(|gilrs| gilrs.gamepads().next().is_some())
    }

    /// The next thing that a pad did, if any.
    pub(crate) fn next_event(&mut self) -> Option<(PadId, Event)> {
        let gilrs = self.gilrs.as_mut()?;
        loop {
            let event = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)?;
            // The filter releases only those of a hat's buttons that the pad's state has down.
            gilrs.update(&event);
            if let Some(translated) = translate(event.event, gilrs.gamepad(event.id)) {
                return Some((PadId(event.id.into()), translated));
            }
        }
    }

    /// A pad that has no motors stays still, as does any in a browser.
    pub(crate) fn rumble(&mut self, Rumble { pad, strength, seconds, .. }: Rumble) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let ids = gilrs.gamepads().map(|(id, _)| id);
        let ids: Vec<_> = ids.filter(|id| PadId((*id).into()) == pad).collect();
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let motor = |kind| BaseEffect { kind, ..BaseEffect::default() };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude }))
            .add_effect(motor(BaseEffectType::Weak { magnitude }))
            .repeat(Repeat::For(Ticks::from_ms((seconds * 1000.0) as u32)))
            .gamepads(&ids)
            .finish(gilrs);
        if let Ok(effect) = effect
            && effect.play().is_ok()
        {
            self.effects.insert(pad, effect);
        }
    }
}

/// Whether a hand did it. A stick at rest jitters around its middle.
pub(crate) fn is_use(event: Event) -> bool {
    match event {
        Event::Press(_) => true,
        Event::Stick(_, [x, y]) => x.hypot(y) > 0.5,
        _ => false,
    }
}

fn translate(event: EventType, pad: Gamepad) -> Option<Event> {
    let ours = |button| BUTTONS.iter().find(|pair| pair.0 == button).map(|pair| pair.1);
    match event {
        EventType::ButtonPressed(button, _) => ours(button).map(Event::Press),
        EventType::ButtonReleased(button, _) => ours(button).map(Event::Release),
        EventType::AxisChanged(axis, ..) => {
            let (stick, axes) = STICKS.into_iter().find(|stick| stick.1.contains(&axis))?;
            let [right, up] = axes.map(|axis| pad.value(axis));
            Some(Event::Stick(stick, [right, -up]))
        }
        EventType::Connected => Some(Event::PadFound),
        EventType::Disconnected => Some(Event::PadLost),
        _ => None,
    }
}
