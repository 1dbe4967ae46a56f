use crate::{Action, Bindings, Button, Control, Device, Event};
use std::collections::{BTreeMap, VecDeque};

/// A stick's direction goes down at the first leaning and comes up at the second, so that a
/// trembling thumb is one press.
const PRESS_LEANING: f32 = 0.5;
const RELEASE_LEANING: f32 = 0.35;

#[derive(Clone, Copy, Debug, Default)]
struct Switch {
    down: bool,
    pressed: bool,
    released: bool,
    /// Its press is used up: it counts for nothing until it has come up.
    taken: bool,
    /// For a stick's direction, which counts by degrees.
    leaning: Option<f32>,
}

impl Switch {
    fn set(&mut self, down: bool) {
        self.pressed |= down && !self.down;
        self.released |= !down && self.down && !self.taken;
        self.taken &= down;
        self.down = down;
    }

    fn held(&self) -> bool {
        self.pressed || self.down && !self.taken
    }

    fn strength(&self) -> f32 {
        self.leaning.filter(|_| !self.taken).unwrap_or(f32::from(self.held()))
    }

    fn take(&mut self) -> bool {
        let pressed = std::mem::take(&mut self.pressed);
        self.taken |= pressed && self.down;
        self.released &= !pressed;
        pressed
    }
}

#[derive(Clone, Copy, Debug)]
enum Waiting {
    Event(Event),
    Hold(Action, bool),
}

/// The state of all controls in the current step.
#[derive(Clone, Debug, Default)]
pub struct Input {
    bindings: Bindings,
    waiting: VecDeque<Waiting>,
    switches: BTreeMap<Control, Switch>,
    held_steps: BTreeMap<Action, u32>,
    pointer: [f32; 2],
    pointer_moved: bool,
    wheel: f32,
    typed: String,
    device: Device,
}

impl Input {
    /// Nothing is down.
    pub fn new(bindings: Bindings) -> Self {
        Self { bindings, ..Self::default() }
    }

    /// Whether the control went down in this step.
    pub fn pressed(&self, control: impl Into<Control>) -> bool {
        self.switches_of(control.into()).any(|switch| switch.pressed)
    }

    /// Whether the control is down. A tap counts in the step that sees it.
    pub fn held(&self, control: impl Into<Control>) -> bool {
        self.switches_of(control.into()).any(Switch::held)
    }

    /// Whether the control came up in this step.
    pub fn released(&self, control: impl Into<Control>) -> bool {
        self.switches_of(control.into()).any(|switch| switch.released)
    }

    /// Whether the action went down in this step, or [repeats](Bindings::repeat) in it.
    pub fn repeated(&self, action: Action) -> bool {
        let steps = self.held_steps.get(&action);
        self.pressed(action)
            || steps.is_some_and(|steps| self.bindings.repeats_after(action, *steps))
    }

    /// Makes a held action wait its whole delay again before it repeats.
    pub fn reset_repeat(&mut self, action: Action) {
        self.held_steps.entry(action).and_modify(|steps| *steps = 0);
    }

    /// How far the control is down: 0 or 1 for a button, anything between for a stick.
    pub fn strength(&self, control: impl Into<Control>) -> f32 {
        self.switches_of(control.into()).map(Switch::strength).fold(0.0, f32::max)
    }

    /// From -1, all the way to `negative`, to 1, all the way to `positive`.
    pub fn axis(&self, negative: impl Into<Control>, positive: impl Into<Control>) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// Like [`pressed`](Self::pressed), and uses the press up: nothing else sees it.
    pub fn take(&mut self, control: impl Into<Control>) -> bool {
        let mut pressed = false;
        for part in parts(&self.bindings, control.into()) {
            pressed |= self.switches.get_mut(&part).is_some_and(Switch::take);
        }
        pressed
    }

    /// Uses up all that was pressed or typed in this step, so that the next scene does not see it.
    pub fn take_all(&mut self) {
        for switch in self.switches.values_mut() {
            switch.take();
        }
        self.typed.clear();
    }

    /// The buttons that went down in this step.
    pub fn pressed_buttons(&self) -> impl Iterator<Item = Button> {
        self.switches.iter().filter_map(|(control, switch)| match control {
            Control::Button(button) if switch.pressed => Some(*button),
            _ => None,
        })
    }

    /// Where the pointer is. In the step of a click, it is where the click was.
    pub fn pointer(&self) -> [f32; 2] {
        self.pointer
    }

    /// Whether the pointer moved in this step.
    pub fn pointer_moved(&self) -> bool {
        self.pointer_moved
    }

    /// The notches that the wheel turned in this step; positive is away from the player.
    pub fn wheel(&self) -> f32 {
        self.wheel
    }

    /// What was typed in this step.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// The device whose button was pressed last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Which buttons do which action.
    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    /// Changes which buttons do which action.
    pub fn set_bindings(&mut self, bindings: Bindings) {
        self.bindings = bindings;
    }

    /// Takes an event for the next step.
    pub fn handle(&mut self, event: Event) {
        self.waiting.push_back(Waiting::Event(event));
    }

    /// Holds an action down or lets it go from the next step on, with no button: for autopilots.
    pub fn set_held(&mut self, action: Action, held: bool) {
        self.waiting.push_back(Waiting::Hold(action, held));
    }

    /// Presses and releases an action in the next step, with no button: for autopilots.
    pub fn tap(&mut self, action: Action) {
        self.set_held(action, true);
        self.set_held(action, false);
    }

    /// Starts a step with the events that have come since the last one.
    pub fn step(&mut self) {
        for switch in self.switches.values_mut() {
            (switch.pressed, switch.released) = (false, false);
        }
        (self.pointer_moved, self.wheel) = (false, 0.0);
        self.typed.clear();

        while let Some(next) = self.waiting.front().copied().filter(|next| self.fits_in_step(*next))
        {
            self.waiting.pop_front();
            match next {
                Waiting::Event(event) => self.apply(event),
                Waiting::Hold(action, held) => self.switch(action).set(held),
            }
        }

        let held = self.bindings.actions().filter(|action| self.held(*action));
        let steps = |action| match self.held_steps.get(&action) {
            Some(steps) if !self.pressed(action) => steps.saturating_add(1),
            _ => 0,
        };
        self.held_steps = held.map(|action| (action, steps(action))).collect();
    }

    /// A second press of one button waits for a step of its own, and a move does not shift a click.
    fn fits_in_step(&self, next: Waiting) -> bool {
        let again = |control| self.switches.get(&control).is_some_and(|s| s.pressed && !s.down);
        match next {
            Waiting::Event(Event::Press(button)) => !again(button.into()),
            Waiting::Hold(action, true) => !again(action.into()),
            Waiting::Event(Event::Pointer(_)) => {
                self.pressed_buttons().all(|button| button.device() != Device::Mouse)
            }
            _ => true,
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Press(button) => {
                self.device = button.device();
                self.switch(button).set(true);
            }
            Event::Release(button) => self.switch(button).set(false),
            Event::Pointer(at) if at.iter().all(|n| n.is_finite()) => {
                self.pointer_moved |= at != self.pointer;
                self.pointer = at;
            }
            Event::Wheel(notches) if notches.is_finite() => self.wheel += notches,
            Event::Typed(character) if !character.is_control() => self.typed.push(character),
            Event::Stick(stick, at) => {
                for (button, leaning) in stick.leanings(at) {
                    let switch = self.switch(button);
                    switch.leaning = Some(leaning);
                    switch.set(leaning > if switch.down { RELEASE_LEANING } else { PRESS_LEANING });
                    if switch.pressed {
                        self.device = Device::Pad;
                    }
                }
            }
            Event::FocusLost => self.release_buttons(|_| true),
            Event::PadLost => self.release_buttons(|button| button.device() == Device::Pad),
            _ => {}
        }
    }

    fn release_buttons(&mut self, chosen: impl Fn(Button) -> bool) {
        for (control, switch) in &mut self.switches {
            if matches!(control, Control::Button(button) if chosen(*button)) {
                switch.leaning = None;
                switch.set(false);
            }
        }
    }

    fn switch(&mut self, control: impl Into<Control>) -> &mut Switch {
        self.switches.entry(control.into()).or_default()
    }

    fn switches_of(&self, control: Control) -> impl Iterator<Item = &Switch> {
        parts(&self.bindings, control).filter_map(|part| self.switches.get(&part))
    }
}

/// The control itself and, for an action, its buttons.
fn parts(bindings: &Bindings, control: Control) -> impl Iterator<Item = Control> {
    let buttons = match control {
        Control::Action(action) => bindings.buttons(action),
        Control::Button(_) => &[],
    };
    buttons.iter().copied().map(Control::Button).chain([control])
}
