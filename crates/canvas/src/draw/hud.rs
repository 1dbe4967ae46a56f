//! Pieces that most games show over their picture.

use crate::{Canvas, Color, Paint, Rect};

impl Canvas {
    /// A bar with round ends for health, fuel or time, filled from the left by `share`, from 0 to 1.
    ///
    /// ```
    /// use coinop_canvas::{Canvas, Color, Rect};
    ///
    /// let mut canvas = Canvas::new(100, 8);
    /// canvas.progress_bar(Rect::new(0.0, 0.0, 100.0, 8.0), 0.3, Color::RED, Color::BLACK);
    /// assert_eq!(canvas.pixel(25, 4), Some(Color::RED));
    /// assert_eq!(canvas.pixel(35, 4), Some(Color::BLACK));
    /// ```
    pub fn progress_bar(&mut self, rect: Rect, share: f32, fill: Color, track: Color) {
        let filled = Rect { width: rect.width * share.clamp(0.0, 1.0), ..rect };
        self.round_rect(rect, rect.height / 2.0, track);
        self.round_rect(filled, rect.height / 2.0, fill);
    }

    /// A background for a headline. It fades out at either side, over the share `fade` of its width.
    ///
    /// ```
    /// use coinop_canvas::{Canvas, Color, Rect};
    ///
    /// let mut canvas = Canvas::new(100, 20);
    /// canvas.fill(Color::WHITE);
    /// canvas.banner(Rect::new(0.0, 0.0, 100.0, 20.0), 0.25, Color::BLACK);
    /// assert_eq!(canvas.pixel(30, 10), Some(Color::BLACK));
    /// assert!(canvas.pixel(0, 10).unwrap().r > 240);
    /// ```
    pub fn banner(&mut self, rect: Rect, fade: f32, color: Color) {
        let clear = color.alpha(0.0);
        let paint = Paint::horizontal(rect, clear, clear).stop(fade, color).stop(1.0 - fade, color);
        self.rect(rect, paint);
    }
}
