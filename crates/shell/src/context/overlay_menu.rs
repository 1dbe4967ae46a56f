use super::Context;
use coinop_i18n_texts::Text;
use coinop_input::{Action, Button, Input};
use coinop_mixer::{Bus, Playable};
use coinop_overlay_menu::{Menu, Row};

/// The game's own action, and buttons that work however it is bound.
type Controls = (Action, [Button; 2]);
const UP: Controls = (Action::UP, [Button::Up, Button::PadUp]);
const DOWN: Controls = (Action::DOWN, [Button::Down, Button::PadDown]);
const CONFIRM: Controls = (Action::FIRE, [Button::Enter, Button::PadSouth]);
const CANCEL: [Button; 3] = [Button::Escape, Button::PadEast, Button::MouseRight];
const NUMBERS: [[Button; 2]; 9] = {
    use Button::*;
    [
        [Digit1, Numpad1],
        [Digit2, Numpad2],
        [Digit3, Numpad3],
        [Digit4, Numpad4],
        [Digit5, Numpad5],
        [Digit6, Numpad6],
        [Digit7, Numpad7],
        [Digit8, Numpad8],
        [Digit9, Numpad9],
    ]
};

impl Context {
    /// Lets the player work an overlay menu for this step, by mouse, keys, pad or touch, with the menus'
    /// sounds and speech. Gives the value that they chose. A menu that closes becomes `None`.
    ///
    /// Presses that choose or cancel are used up. A click outside the menu is left for the game.
    pub fn run_menu<T: Clone, I>(&mut self, slot: &mut Option<Menu<T, I>>) -> Option<T> {
        let title = Text::literal(slot.as_ref()?.title());
        self.run_menu_spoken_as(slot, &[title], |row| Text::literal(&row.label))
    }

    /// As [`run_menu`](Self::run_menu), but spoken menus read these texts for the title and for a
    /// row's label. A menu holds only strings, whereas a text brings its message's `.phonemes`.
    pub fn run_menu_spoken_as<T: Clone, I>(
        &mut self,
        slot: &mut Option<Menu<T, I>>,
        title: &[Text],
        label: impl Fn(&Row<T, I>) -> Text,
    ) -> Option<T> {
        let menu = slot.as_mut()?;
        let is_new = menu.layout().opacity == 0.0;
        let highlighted = menu.highlighted();
        menu.advance(self.seconds);
        menu.set_mirrored(self.look().is_mirrored());
        if self.options.accessibility.high_contrast {
            menu.set_colors(self.look().theme);
        }
        // Taps can work a menu, so its keys are no reason for on-screen controls.
        let pointer = self.input.pointer();
        let choice = self.input.unnoticed(|input| operate(menu, pointer, input));

        let sounds = &self.presentation.menu_sounds;
        if !menu.is_open() {
            self.read_aloud(&[]);
            let sound = if choice.is_some() { &sounds.choose } else { &sounds.cancel };
            self.audio.play(sound.bus(Bus::Interface));
            *slot = None;
        } else if is_new || highlighted != menu.highlighted() {
            let mut words = if is_new { title.to_vec() } else { Vec::new() };
            match menu.highlighted().map(|row| &menu.rows()[row]) {
                Some(row) => {
                    words.push(label(row));
                    words.extend(row.note.iter().map(Text::literal));
                }
                None => words.push("dialog-unavailable".into()),
            }
            self.read_aloud(&words);
            self.audio.play(sounds.focus.bus(Bus::Interface));
        }
        choice
    }

    /// Cuts short what was being read.
    fn read_aloud(&self, words: &[Text]) {
        if let Some(speak) = self.menu_voice()
            && !self.is_demo
        {
            self.audio.stop(Bus::Interface);
            if let Some(speech) = speak(words, self) {
                self.audio.play(speech.bus(Bus::Interface));
            }
        }
    }
}

fn operate<T: Clone, I>(menu: &mut Menu<T, I>, pointer: [f32; 2], input: &mut Input) -> Option<T> {
    if input.pointer_moved() {
        menu.hover(pointer);
    }
    menu.scroll(-input.wheel());
    let finger = input.fingers().first().copied();
    // Before the actions, since the mouse's button may be one of theirs.
    if input.pressed(Button::MouseLeft) {
        if menu.contains(pointer) {
            input.take(Button::MouseLeft);
        }
        return match finger {
            Some(finger) if !finger.is_lifted => menu.touch(pointer),
            _ => menu.click(pointer),
        };
    }
    if let Some(finger) = finger {
        menu.drag(finger.at);
        if finger.is_lifted
            && let Some(choice) = menu.lift()
        {
            return Some(choice);
        }
    }
    if CANCEL.into_iter().any(|button| input.take(button)) {
        menu.cancel();
    }
    if let Some(row) = NUMBERS.iter().position(|keys| keys.iter().any(|&key| input.take(key))) {
        return menu.choose(row);
    }
    // Left as they are, so that a held key goes on repeating.
    let moves = |(action, buttons): Controls| {
        input.bindings().has(action) && input.repeated(action)
            || buttons.into_iter().any(|button| input.pressed(button))
    };
    if moves(UP) {
        menu.up();
    } else if moves(DOWN) {
        menu.down();
    }
    let (action, [key, pad]) = CONFIRM;
    let is_confirmed = input.bindings().has(action) && input.take(action)
        || [key, pad, Button::NumpadEnter].into_iter().any(|button| input.take(button));
    if is_confirmed { menu.confirm() } else { None }
}
