use crate::Theme;
use coinop_i18n_texts::{Text, Texts};

/// What it takes to measure and draw a widget: the theme, and the texts in the player's language.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    /// The colours and the font.
    pub theme: &'a Theme,
    /// Where labels are looked up.
    pub texts: &'a Texts,
}

impl Look<'_> {
    pub(crate) fn text_width(self, text: &Text, size: f32) -> f32 {
        self.theme.style(size).measure(self.texts.get(text)).x
    }
}
