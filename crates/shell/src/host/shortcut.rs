use crate::screens::{Session, Shortcut};
use coinop_input::{Button, Event};

/// What a key means together with those that are held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Chord {
    Shortcut(Shortcut),
    /// Opens the menu with this mnemonic.
    Alt(char),
    /// Opens or closes the first menu: F10, Alt by itself, or the pad's Select.
    Bar,
}

/// Finds chords among events. Steps are too coarse for that: they lose the order of keys.
#[derive(Default)]
pub(super) struct Chords {
    held: Vec<Button>,
    /// Whether Alt is down and nothing else has happened since.
    lone_alt: bool,
}

impl Chords {
    pub(super) fn read(&mut self, event: Event, session: &Session) -> Option<Chord> {
        match event {
            Event::Press(button) if !self.held.contains(&button) => {
                self.lone_alt = button == Button::LeftAlt && self.held.is_empty();
                self.held.push(button);
                return Some(self.chord(button, session));
            }
            Event::Release(button) => {
                self.held.retain(|held| *held != button);
                if std::mem::take(&mut self.lone_alt)
                    && !session.platform.command_key
                    && is_free(button, session)
                {
                    return Some(Chord::Bar);
                }
            }
            Event::FocusLost | Event::PadLost => *self = Self::default(),
            _ => {}
        }
        None
    }

    pub(super) fn held(&self) -> impl Iterator<Item = Button> {
        self.held.iter().copied()
    }

    /// Whether what is typed now belongs to a shortcut.
    pub(super) fn is_alt_held(&self, session: &Session) -> bool {
        // On a Mac that key types accents.
        self.held.contains(&Button::LeftAlt) && !session.platform.command_key
    }

    fn chord(&self, button: Button, session: &Session) -> Chord {
        use Button::*;
        let any = |buttons: [Button; 2]| buttons.iter().any(|button| self.held.contains(button));
        let control = match session.platform.command_key {
            true => any([LeftCommand, RightCommand]),
            false => any([LeftControl, RightControl]),
        };
        // By its label, or by its position on a layout that has no Latin letters.
        let label = session.cx.key_labels.get(&button).filter(|label| label.is_ascii());
        let letter = label.map_or(button.name(), String::as_str).to_lowercase().parse().ok();
        match (letter, control, any([LeftAlt, RightAlt])) {
            (Some(letter), true, false) => Chord::Shortcut(Shortcut::Control(letter)),
            (Some(letter), false, true) if self.is_alt_held(session) => Chord::Alt(letter),
            _ if button == F10 || button == PadSelect && is_free(button, session) => Chord::Bar,
            _ => Chord::Shortcut(Shortcut::Key(button)),
        }
    }
}

/// Whether no action of the game has this button.
pub(super) fn is_free(button: Button, session: &Session) -> bool {
    let bindings = session.cx.input.bindings();
    bindings.actions().all(|action| !bindings.buttons(action).contains(&button))
}
