use crate::Theme;
use coinop_i18n_texts::{Text, Texts};

/// The languages and the scripts that are written from right to left.
const RIGHT_TO_LEFT_LANGUAGES: [&str; 10] =
    ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"];
const RIGHT_TO_LEFT_SCRIPTS: [&str; 2] = ["Arab", "Hebr"];

/// What it takes to measure and draw a widget: the theme, and the texts in the player's language.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Look<'a> {
    /// The colours and the font.
    pub theme: &'a Theme,
    /// Where labels are looked up.
    pub texts: &'a Texts,
    /// The least width and height of whatever can be clicked: 0 at first, and 44 points for a finger.
    pub min_target: f32,
    /// Whether the layout is the same for every text: nothing wraps or is mirrored, and a press
    /// chooses at once. That is for playing back clicks that were recorded by pixel.
    pub is_fixed: bool,
}

impl<'a> Look<'a> {
    /// The look for a mouse.
    pub fn new(theme: &'a Theme, texts: &'a Texts) -> Self {
        Self { theme, texts, min_target: 0.0, is_fixed: false }
    }

    /// Whether left and right change places, because the language is written from right to left.
    pub fn is_mirrored(self) -> bool {
        let mut subtags = self.texts.language().split('-');
        let language = subtags.next().unwrap_or_default();
        let is_right_to_left = match subtags.find(|subtag| subtag.len() == 4) {
            Some(script) => RIGHT_TO_LEFT_SCRIPTS.contains(&script),
            None => RIGHT_TO_LEFT_LANGUAGES.contains(&language),
        };
        is_right_to_left && !self.is_fixed
    }

    pub(crate) fn text_width(self, text: &Text, size: f32) -> f32 {
        self.theme.style(size).measure(self.texts.get(text)).x
    }
}
