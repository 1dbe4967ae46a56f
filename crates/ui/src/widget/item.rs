use coinop_canvas::Sprite;
use coinop_i18n_texts::Text;

/// One thing in a list or a grid, such as a ware in a shop.
/// [`Form::item`](crate::Form::item) adds it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Item {
    /// Its name.
    pub label: Text,
    /// A picture, which is scaled to 32 units in a list and to 48 in a grid.
    pub icon: Option<Sprite>,
    /// A short remark in the accent colour, such as a price or a count.
    pub note: Option<Text>,
    /// A description in smaller letters.
    pub detail: Option<Text>,
    /// An item that is not enabled is greyed. It can have the focus, but cannot be chosen.
    pub enabled: bool,
}

impl Item {
    /// An enabled item with only a name.
    pub fn new(label: impl Into<Text>) -> Self {
        Self { label: label.into(), icon: None, note: None, detail: None, enabled: true }
    }

    /// Gives it a picture.
    pub fn icon(self, icon: &Sprite) -> Self {
        Self { icon: Some(icon.clone()), ..self }
    }

    /// Gives it a note.
    pub fn note(self, note: impl Into<Text>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    /// Gives it a description.
    pub fn detail(self, detail: impl Into<Text>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    /// Says whether it can be chosen.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(super) fn words(self) -> Vec<Text> {
        let state = (!self.enabled).then(|| "dialog-unavailable".into());
        [Some(self.label), self.note, state, self.detail].into_iter().flatten().collect()
    }
}
