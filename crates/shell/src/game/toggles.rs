//! Toggle in place of hold. It changes the events themselves, so a replay holds what the game got.

use coinop_input::{Action, Bindings, Button, Event};

/// Holding both of a pair would go nowhere, so one lets the other go.
const OPPOSITES: [[Action; 2]; 2] = [[Action::LEFT, Action::RIGHT], [Action::UP, Action::DOWN]];

#[derive(Default)]
pub(crate) struct Toggles {
    /// Each action that is on, and the button that the game takes to be down for it.
    latched: Vec<(Action, Button)>,
    /// The buttons of toggled actions that are really down, to tell a key's repeats from presses.
    down: Vec<Button>,
}

impl Toggles {
    /// Gives the events that the game gets in the place of `event`.
    pub(crate) fn translate(
        &mut self,
        event: Event,
        bindings: &Bindings,
        is_toggled: impl Fn(Action) -> bool,
    ) -> Vec<Event> {
        match event {
            Event::Press(button) if self.down.contains(&button) => Vec::new(),
            Event::Press(button) => self.press(button, bindings, is_toggled),
            Event::Release(button) if self.down.contains(&button) => {
                self.down.retain(|other| *other != button);
                Vec::new()
            }
            _ => vec![event],
        }
    }

    /// Gives the events that let every toggled action go.
    pub(crate) fn release_all(&mut self) -> Vec<Event> {
        std::mem::take(self).release(|_| true)
    }

    fn press(
        &mut self,
        button: Button,
        bindings: &Bindings,
        is_toggled: impl Fn(Action) -> bool,
    ) -> Vec<Event> {
        let actions = || bindings.actions().filter(|it| bindings.buttons(*it).contains(&button));
        let mut events = self.release(|latched| actions().any(|it| are_opposite(it, latched)));
        let Some(action) = actions().find(|action| is_toggled(*action)) else {
            events.push(Event::Press(button));
            return events;
        };
        self.down.push(button);
        if self.latched.iter().any(|(latched, _)| *latched == action) {
            events.extend(self.release(|latched| latched == action));
        } else {
            self.latched.push((action, button));
            events.push(Event::Press(button));
        }
        events
    }

    fn release(&mut self, is_chosen: impl Fn(Action) -> bool) -> Vec<Event> {
        let released = self.latched.extract_if(.., |(action, _)| is_chosen(*action));
        released.map(|(_, button)| Event::Release(button)).collect()
    }
}

fn are_opposite(one: Action, other: Action) -> bool {
    OPPOSITES.contains(&[one, other]) || OPPOSITES.contains(&[other, one])
}
