use crate::{host, keys};
use coinop_shell::host::Shell;
use coinop_shell::input::{Button, Event};
use winit::event::{Ime, KeyEvent};
use winit::keyboard::{Key, ModifiersState, PhysicalKey};

/// Tells the shell of a key: its label, then its press or release, then what it typed.
pub(crate) fn handle(key: &KeyEvent, modifiers: ModifiersState, shell: &mut Shell) {
    let is_down = key.state.is_pressed();
    if !key.repeat
        && let Some(button) = button(key)
    {
        if keys::is_labelled(button)
            && let Some(character) = unshifted(key, modifiers)
        {
            shell.set_key_label(button, &keys::label(character));
        }
        shell.handle(if is_down { Event::Press(button) } else { Event::Release(button) });
        // Browsers on macOS never report the release of a letter while Cmd is down.
        if is_down && modifiers.super_key() && keys::is_labelled(button) {
            shell.handle(Event::Release(button));
        }
    }
    // Windows reports AltGr, which does type, as Ctrl and Alt together.
    let is_shortcut = modifiers.super_key() || (modifiers.control_key() && !modifiers.alt_key());
    if is_down
        && !is_shortcut
        && let Some(text) = &key.text
    {
        for character in text.chars().filter(|character| !character.is_control()) {
            shell.handle(Event::Typed(character));
        }
    }
}

/// Tells the shell what a desktop's input method has so far, or has finished.
pub(crate) fn handle_input_method(event: &Ime, shell: &mut Shell) {
    match event {
        Ime::Preedit(text, _) => shell.set_composition(text),
        Ime::Commit(text) => text.chars().for_each(|letter| shell.handle(Event::Typed(letter))),
        Ime::Enabled | Ime::Disabled => shell.set_composition(""),
    }
}

fn button(key: &KeyEvent) -> Option<Button> {
    match key.physical_key {
        PhysicalKey::Code(code) => keys::button(code),
        PhysicalKey::Unidentified(_) => None,
    }
}

/// What the key types on its own.
fn unshifted(key: &KeyEvent, modifiers: ModifiersState) -> Option<char> {
    match host::key_without_modifiers(key, modifiers)? {
        Key::Character(text) => text.chars().next(),
        Key::Dead(accent) => accent,
        Key::Named(_) | Key::Unidentified(_) => None,
    }
}
