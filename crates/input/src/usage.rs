//! Notes what a game asks about, which tells whether it needs on-screen controls.

use crate::{Button, Control, Device, Input};
use std::ops::Deref;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Something that a tap can answer.
const POINTER: u8 = 1;
/// An action that no tap does.
const OTHER_ACTION: u8 = 2;

/// Atomic, since a question only borrows the input, which other engines share between threads.
#[derive(Debug, Default)]
pub(crate) struct Usage(AtomicU8);

impl Usage {
    pub(crate) fn note_pointer(&self) {
        self.0.fetch_or(POINTER, Relaxed);
    }
}

impl Clone for Usage {
    fn clone(&self) -> Self {
        Self(self.0.load(Relaxed).into())
    }
}

/// Forgets what `ask` asks. It takes a shared or a mutable reference to the input.
pub(crate) fn unnoticed<R: Deref<Target = Input>, T>(
    mut input: R,
    ask: impl FnOnce(&mut R) -> T,
) -> T {
    let earlier = input.usage.0.load(Relaxed);
    let answer = ask(&mut input);
    input.usage.0.store(earlier, Relaxed);
    answer
}

impl Input {
    /// Whether it has been asked about the pointer since the last [`reset`](Self::reset), and about
    /// no action but those of the left mouse button. Such a game needs no on-screen controls.
    pub fn is_asked_only_about_pointer(&self) -> bool {
        self.usage.0.load(Relaxed) == POINTER
    }

    /// Asks questions that are not the game's own, and so do not count for
    /// [`is_asked_only_about_pointer`](Self::is_asked_only_about_pointer).
    pub fn unnoticed<T>(&mut self, ask: impl FnOnce(&mut Self) -> T) -> T {
        unnoticed(self, |input| ask(input))
    }

    pub(crate) fn note_question(&self, control: Control) {
        let is_tap = |action| self.bindings().buttons(action).contains(&Button::MouseLeft);
        match control {
            Control::Action(action) if !is_tap(action) => {
                self.usage.0.fetch_or(OTHER_ACTION, Relaxed);
            }
            Control::Button(button) if button.device() != Device::Mouse => {}
            _ => self.usage.note_pointer(),
        }
    }
}
