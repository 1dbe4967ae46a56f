use super::Context;
use coinop_canvas::{Canvas, Rect, TextStyle, Vec2};
use coinop_effects::Camera;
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
    /// Cleared to the theme's background, and clipped to the game's picture. That is
    /// `canvas.visible()`, which is larger than `cx.bounds()` if the picture has widened.
    pub canvas: &'a mut Canvas,
    /// How far the frame lies between the previous step (0) and the current one (1).
    pub alpha: f32,
    /// The texts, options and scores, to be read.
    pub cx: &'a Context,
    /// How far the first camera has moved the bounds from the middle of a widened picture, to keep
    /// that picture within the world.
    pub(crate) camera_shift: Option<Vec2>,
}

impl Frame<'_> {
    /// Draws in the world's coordinates, as `camera` sees them between its last two steps. Inside,
    /// `canvas.visible()` is the part of the world that shows.
    ///
    /// ```
    /// # use coinop_shell::{Camera, Frame, canvas::{Color, Rect}};
    /// fn draw(hero: Rect, camera: &Camera, frame: &mut Frame) {
    ///     frame.through(camera, |canvas| canvas.rect(hero, Color::GOLD));
    /// }
    /// ```
    pub fn through<T>(&mut self, camera: &Camera, draw: impl FnOnce(&mut Canvas) -> T) -> T {
        let origin = |visible| camera.transform(visible, self.alpha).origin;
        let no_room = Rect::at(camera.to_screen(camera.center()), Vec2::ZERO);
        self.camera_shift.get_or_insert(origin(self.canvas.visible()) - origin(no_room));

        let is_pixel_art = self.cx.presentation.is_pixel_art;
        let camera = if is_pixel_art { camera.snap_to_pixels() } else { *camera };
        camera.draw(self.canvas, self.alpha, draw)
    }

    /// Draws a message, a number or a date in the player's language, and gives its box. It is in
    /// that language's font if the game gives one, as far as the style has no font of its own.
    pub fn text(&mut self, text: impl Into<Text>, at: impl Into<Vec2>, style: &TextStyle) -> Rect {
        let text = self.cx.texts.get(text);
        match self.cx.fonts.choice(self.cx.texts.language()) {
            Some(choice) => self.canvas.text(text, at, &style.clone().fallback(&choice.font)),
            None => self.canvas.text(text, at, style),
        }
    }
}
