use crate::switch::Switch;
use crate::touch::Touches;
use crate::usage::Usage;
use crate::{Action, Bindings, Button, Control, Device, Event};
use coinop_math::{Limit, Vec2};
use std::collections::{BTreeMap, VecDeque};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Waiting {
    Event(Event),
    Hold(Action, bool),
}

/// The state of all controls in the current step. The [front page](crate) has an example.
///
/// # Panics
/// In a debug build, asking about an action that the bindings lack panics with its name, since the
/// answer could only ever be no.
#[derive(Clone, Debug, Default)]
pub struct Input {
    bindings: Bindings,
    pub(crate) waiting: VecDeque<Waiting>,
    pub(crate) switches: BTreeMap<Control, Switch>,
    pub(crate) held_steps: BTreeMap<Action, u32>,
    pub(crate) pointer: [f32; 2],
    pointer_moved: bool,
    wheel: f32,
    typed: String,
    pub(crate) touches: Touches,
    pub(crate) device: Device,
    pub(crate) usage: Usage,
    is_strict: bool,
}

impl Input {
    /// Nothing is down.
    pub fn new(bindings: Bindings) -> Self {
        Self { bindings, ..Self::default() }
    }

    /// Makes an unknown action panic in a release build too, as suits a test.
    pub fn set_strict(&mut self, is_strict: bool) {
        self.is_strict = is_strict;
    }

    /// Whether an unknown action panics.
    pub fn is_strict(&self) -> bool {
        self.is_strict || cfg!(debug_assertions)
    }

    /// Forgets all that is down or waiting, and keeps the bindings.
    pub fn reset(&mut self) {
        let bindings = std::mem::take(&mut self.bindings);
        *self = Self { bindings, is_strict: self.is_strict, ..Self::default() };
    }

    /// Whether the control went down in this step.
    #[track_caller]
    pub fn pressed(&self, control: impl Into<Control>) -> bool {
        self.switches_of(control.into()).any(|switch| switch.pressed)
    }

    /// Whether the control is down. A tap counts in the step that sees it.
    #[track_caller]
    pub fn held(&self, control: impl Into<Control>) -> bool {
        self.switches_of(control.into()).any(Switch::held)
    }

    /// Whether the control came up in this step.
    #[track_caller]
    pub fn released(&self, control: impl Into<Control>) -> bool {
        self.switches_of(control.into()).any(|switch| switch.released)
    }

    /// Whether the action went down in this step, or [repeats](Bindings::repeat) in it.
    #[track_caller]
    pub fn repeated(&self, action: Action) -> bool {
        let steps = self.held_steps.get(&action);
        self.pressed(action)
            || steps.is_some_and(|steps| self.bindings.repeats_after(action, *steps))
    }

    /// Makes a held action wait its whole delay again before it repeats.
    #[track_caller]
    pub fn reset_repeat(&mut self, action: Action) {
        self.check(action.into());
        self.held_steps.entry(action).and_modify(|steps| *steps = 0);
    }

    /// How far the control is down: 0 or 1 for a button, anything between for a stick.
    #[track_caller]
    pub fn strength(&self, control: impl Into<Control>) -> f32 {
        self.switches_of(control.into()).map(Switch::strength).fold(0.0, f32::at_least)
    }

    /// From -1, all the way to `negative`, to 1, all the way to `positive`.
    #[track_caller]
    pub fn axis(&self, negative: impl Into<Control>, positive: impl Into<Control>) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// Like [`pressed`](Self::pressed), and uses the press up: nothing else sees it.
    #[track_caller]
    pub fn take(&mut self, control: impl Into<Control>) -> bool {
        let control = control.into();
        self.check(control);
        self.note_question(control);
        let mut pressed = false;
        for part in parts(&self.bindings, control) {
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
        self.usage.note_pointer();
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
    #[track_caller]
    pub fn set_held(&mut self, action: Action, held: bool) {
        self.check(action.into());
        self.waiting.push_back(Waiting::Hold(action, held));
    }

    /// Presses and releases an action in the next step, with no button: for autopilots.
    #[track_caller]
    pub fn tap(&mut self, action: Action) {
        self.set_held(action, true);
        self.set_held(action, false);
    }

    /// Moves the pointer in the next step: for autopilots.
    pub fn point_at(&mut self, point: impl Into<Vec2>) {
        self.handle(Event::Pointer(point.into().into()));
    }

    /// Starts a step with the events that have come since the last one.
    pub fn step(&mut self) {
        for switch in self.switches.values_mut() {
            switch.pressed = false;
            switch.released = false;
        }
        self.pointer_moved = false;
        self.wheel = 0.0;
        self.typed.clear();
        self.touches.start_step();

        while let Some(next) = self.waiting.front().copied()
            && self.fits_in_step(next)
        {
            self.waiting.pop_front();
            match next {
                Waiting::Event(event) => self.apply(event),
                Waiting::Hold(action, held) => self.switch(action).set(held),
            }
        }
        self.unnoticed(Self::count_held_steps);
    }

    fn count_held_steps(&mut self) {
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
            Waiting::Event(Event::ScreenButton(index, true)) => {
                !self.screen_button_action(index).is_some_and(|action| again(action.into()))
            }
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
                    switch.lean(leaning);
                    if switch.pressed {
                        self.device = Device::Pad;
                    }
                }
            }
            Event::Finger(id, to) => self.touches.move_finger(id, to),
            Event::ScreenButton(index, is_down) => self.set_screen_button(index, is_down),
            Event::FocusLost => {
                self.release_buttons(|_| true);
                self.cancel_touches();
            }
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

    pub(crate) fn switch(&mut self, control: impl Into<Control>) -> &mut Switch {
        self.switches.entry(control.into()).or_default()
    }

    /// Stops a debug build or a test at an action that no binding knows.
    #[track_caller]
    pub fn check(&self, control: Control) {
        if let Control::Action(action) = control
            && self.is_strict()
        {
            assert!(self.bindings.has(action), "{}", unknown(action));
        }
    }

    #[track_caller]
    fn switches_of(&self, control: Control) -> impl Iterator<Item = &Switch> {
        self.check(control);
        self.note_question(control);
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

pub(crate) fn unknown(action: Action) -> String {
    format!("the action {:?} is not among the game's controls: bind it", action.name())
}
