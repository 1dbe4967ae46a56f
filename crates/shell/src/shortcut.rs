use crate::Context;
use coinop_i18n_texts::Text;
use coinop_input::{Button, Event};

/// Keys that choose a menu entry at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shortcut {
    Key(Button),
    /// Ctrl, or Cmd on a Mac, and the key that shows this letter.
    Control(char),
    /// Opens the menu with this mnemonic.
    Alt(char),
    /// Opens or closes the first menu: F10, Alt by itself, or the pad's Select.
    Bar,
}

impl Shortcut {
    pub(crate) fn text(self, cx: &Context) -> Text {
        let id = if cx.platform.command_key { "shortcut-command" } else { "shortcut-control" };
        match self {
            Self::Key(button) => cx.button_name(button),
            Self::Control(letter) => Text::new(id).arg("key", letter.to_ascii_uppercase()),
            Self::Alt(letter) => Text::literal(letter),
            Self::Bar => cx.button_name(Button::F10),
        }
    }
}

/// Finds shortcuts among events. Steps are too coarse for that: they lose the order of keys.
#[derive(Default)]
pub(crate) struct Chords {
    held: Vec<Button>,
    /// Whether Alt is down and nothing else has happened since.
    lone_alt: bool,
}

impl Chords {
    pub(crate) fn read(&mut self, event: Event, cx: &Context) -> Option<Shortcut> {
        match event {
            Event::Press(button) if !self.held.contains(&button) => {
                self.lone_alt = button == Button::LeftAlt && self.held.is_empty();
                self.held.push(button);
                return Some(self.chord(button, cx));
            }
            Event::Release(button) => {
                self.held.retain(|held| *held != button);
                if std::mem::take(&mut self.lone_alt)
                    && !cx.platform.command_key
                    && is_free(button, cx)
                {
                    return Some(Shortcut::Bar);
                }
            }
            Event::FocusLost | Event::PadLost => *self = Self::default(),
            _ => {}
        }
        None
    }

    pub(crate) fn held(&self) -> impl Iterator<Item = Button> {
        self.held.iter().copied()
    }

    /// Whether what is typed now belongs to a shortcut.
    pub(crate) fn is_alt_held(&self, cx: &Context) -> bool {
        // On a Mac that key types accents.
        self.held.contains(&Button::LeftAlt) && !cx.platform.command_key
    }

    fn chord(&self, button: Button, cx: &Context) -> Shortcut {
        use Button::*;
        let any = |buttons: [Button; 2]| buttons.iter().any(|button| self.held.contains(button));
        let control = match cx.platform.command_key {
            true => any([LeftCommand, RightCommand]),
            false => any([LeftControl, RightControl]),
        };
        // By its label, or by its position on a layout that has no Latin letters.
        let label = cx.key_labels.get(&button).filter(|label| label.is_ascii());
        let letter = label.map_or(button.name(), String::as_str).to_lowercase().parse().ok();
        match (letter, control, any([LeftAlt, RightAlt])) {
            (Some(letter), true, false) => Shortcut::Control(letter),
            (Some(letter), false, true) if self.is_alt_held(cx) => Shortcut::Alt(letter),
            _ if button == F10 || button == PadSelect && is_free(button, cx) => Shortcut::Bar,
            _ => Shortcut::Key(button),
        }
    }
}

/// Whether no action of the game has this button.
fn is_free(button: Button, cx: &Context) -> bool {
    let bindings = cx.input.bindings();
    bindings.actions().all(|action| !bindings.buttons(action).contains(&button))
}
