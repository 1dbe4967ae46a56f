/// One thing to choose: a label, and the value `T` that choosing it gives.
///
/// `I` is whatever the game draws its icons from: a sprite, a texture's handle or an enum.
///
/// ```
/// use coinop_overlay_menu::Row;
///
/// let gold = 60;
/// let row = Row::new("Cannon", 'c').note("80").enabled(gold >= 80);
/// assert!(!row.enabled);
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Row<T, I = ()> {
    /// What the row says.
    pub label: String,
    /// What the game gets when the row is chosen.
    pub value: T,
    /// A picture before the label.
    pub icon: Option<I>,
    /// A remark at the right edge, such as a cost.
    pub note: Option<String>,
    /// A row that is not enabled is greyed, and can be neither highlighted nor chosen.
    pub enabled: bool,
}

impl<T> Row<T> {
    /// An enabled row with no icon and no note.
    pub fn new(label: impl Into<String>, value: T) -> Self {
        Self { label: label.into(), value, icon: None, note: None, enabled: true }
    }

    /// Gives the row an icon. Among rows that have icons, one without takes `None`.
    pub fn icon<I>(self, icon: impl Into<Option<I>>) -> Row<T, I> {
        let Self { label, value, note, enabled, .. } = self;
        Row { label, value, icon: icon.into(), note, enabled }
    }
}

impl<T, I> Row<T, I> {
    /// Gives the row a note.
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    /// Says whether the row can be chosen.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
