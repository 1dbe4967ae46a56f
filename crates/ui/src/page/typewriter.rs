//! Types a dialogue's text out.

use crate::form::Cell;
use crate::{Look, Widget};
use coinop_i18n_texts::Text;

const LETTERS_A_SECOND: f32 = 45.0;

#[derive(Default)]
pub(super) struct Typewriter {
    /// That of the form's dialogue, if it has one.
    text: Option<Text>,
    letters: f32,
}

impl Typewriter {
    /// Starts again if the dialogue has a new text.
    pub(super) fn follow(&mut self, cells: &[Cell]) {
        let text = cells.iter().find_map(|cell| match &cell.widget {
            Widget::Dialogue(text) => Some(text),
            _ => None,
        });
        if text != self.text.as_ref() {
            *self = Self { text: text.cloned(), letters: 0.0 };
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.letters += LETTERS_A_SECOND * seconds.max(0.0);
    }

    pub(super) fn finish(&mut self) {
        self.letters = f32::INFINITY;
    }

    /// How many letters show, while that is not all of them.
    pub(super) fn letters(&self, look: Look) -> Option<usize> {
        let count = look.texts.get(self.text.as_ref()?).chars().count();
        Some(self.letters as usize).filter(|&letters| letters < count)
    }
}
