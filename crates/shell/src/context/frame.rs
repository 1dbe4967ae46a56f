use super::Context;
use coinop_canvas::{Canvas, Rect, TextStyle, Vec2};
use coinop_i18n_texts::Text;

/// What a scene draws on, in the game's logical units.
///
/// ```
/// # use coinop_shell::{Frame, canvas::{Color, TextStyle}};
/// fn draw(points: u32, frame: &mut Frame) {
///     frame.canvas.circle([400.0, 300.0], 20.0, Color::GOLD);
///     frame.text(points, [20.0, 12.0], &TextStyle::new(36.0));
/// }
/// ```
#[non_exhaustive]
pub struct Frame<'a> {
    /// Cleared to the theme's background, and clipped to the game's picture.
    pub canvas: &'a mut Canvas,
    /// How far the frame lies between the previous step (0) and the current one (1).
    pub alpha: f32,
    /// The texts, options and scores, to be read.
    pub cx: &'a Context,
}

impl Frame<'_> {
    /// Draws a message, a number or a date in the player's language, and gives its box.
    pub fn text(&mut self, text: impl Into<Text>, at: impl Into<Vec2>, style: &TextStyle) -> Rect {
        self.canvas.text(self.cx.texts.get(text), at, style)
    }
}
