use coinop_canvas::{Borders, Color, Sprite};

/// The sprites that a [`Theme`](crate::Theme) draws as nine-slices, in place of flat shapes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Skin {
    /// Behind a dialog. Its contents start 12 to 18 units from its edge.
    pub panel: NineSlice,
    /// A button or a key.
    pub button: NineSlice,
    /// A button or a key that has the focus.
    pub focused: NineSlice,
    /// Behind a text field, a saved game, or an item of a list or a grid.
    pub slot: Option<NineSlice>,
    /// Text on [`focused`](Self::focused), if not the colour that goes with the accent.
    pub focused_text: Option<Color>,
}

impl Skin {
    /// A skin of the three pictures that it needs.
    pub fn new(panel: NineSlice, button: NineSlice, focused: NineSlice) -> Self {
        Self { panel, button, focused, slot: None, focused_text: None }
    }
}

/// A sprite that stretches to any size while its borders keep theirs.
#[derive(Clone, Debug)]
pub struct NineSlice {
    /// The picture.
    pub sprite: Sprite,
    /// In the picture's pixels.
    pub borders: Borders,
}

impl NineSlice {
    /// `borders` is one width for all four, or `[left, top, right, bottom]`.
    pub fn new(sprite: Sprite, borders: impl Into<Borders>) -> Self {
        Self { sprite, borders: borders.into() }
    }
}
