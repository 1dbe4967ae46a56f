//! How a game's picture fits into its window.

use super::Game;

/// The narrowest and the widest shape that a game may ask for.
const MIN_SHAPE: f32 = 0.25;
const MAX_SHAPE: f32 = 4.0;

impl<S> Game<S> {
    /// Keeps the pixels of the game's art square and even. The picture is scaled by a whole number
    /// where it fits, and sprites do not blend unless they were made smooth. It is still drawn at
    /// the window's resolution, so it scrolls by less than one of its own pixels.
    #[must_use]
    pub fn pixel_art(self) -> Self {
        self.change(|design| design.presentation.is_pixel_art = true)
    }

    /// Lets the picture fill any window whose width over its height lies between these two, such as
    /// `16.0 / 10.0` and `21.0 / 9.0`. They are kept between ¼ and 4, and the game's own shape
    /// always counts.
    ///
    /// [`Context::bounds`](crate::Context::bounds) stays as it is, in the middle. Only drawing sees
    /// the room around it, as `frame.canvas.visible()`.
    #[must_use]
    pub fn widen(self, narrowest: f32, widest: f32) -> Self {
        let shapes = [narrowest, widest].map(|shape| shape.clamp(MIN_SHAPE, MAX_SHAPE));
        self.change(|design| design.presentation.shapes = Some(shapes))
    }

    /// Gives the picture the whole window, as in full screen. The menu bar then lies over it, while
    /// a menu is open or the pointer is at the top.
    #[must_use]
    pub fn hide_menu_bar(self) -> Self {
        self.change(|design| design.presentation.hides_bar = true)
    }
}
