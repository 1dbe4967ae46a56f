//! What the busy frame shows, and Coinop's way to draw it.

use coinop_canvas::{Anchor, Canvas, Color, Rect, Sprite, TextStyle, Vec2};

pub const BACKGROUND: Color = Color::hex(0x141c3a);
pub const SHEET: Color = Color::rgba(20, 10, 40, 90);
pub const SPRITE_SIDE: u32 = 32;

pub struct Frame {
    pub size: [u32; 2],
    /// Each with its corners' radius.
    pub rects: Vec<(Rect, f32, Color)>,
    pub circles: Vec<(Vec2, f32, Color)>,
    pub sprites: Vec<Vec2>,
    /// Each with the start of its baseline.
    pub lines: Vec<(String, Vec2)>,
    pub text_size: f32,
}

impl Frame {
    /// Shapes and text grow with the frame, as a game's do. Sprites keep their size.
    pub fn new(width: u32, height: u32) -> Self {
        let scale = height as f32 / 720.0;
        let random = &mut fastrand::Rng::with_seed(1);
        let place = |random: &mut fastrand::Rng| {
            Vec2::new(random.f32() * width as f32, random.f32() * height as f32)
        };
        let length = |random: &mut fastrand::Rng, low: f32, high: f32| {
            (low + random.f32() * (high - low)) * scale
        };
        let color = |random: &mut fastrand::Rng| {
            Color::hsv(random.f32() * 360.0, 0.7, 0.9).alpha(if random.bool() { 1.0 } else { 0.7 })
        };
        let rect = |random: &mut fastrand::Rng| {
            Rect::centered(place(random), [length(random, 40.0, 120.0), length(random, 20.0, 60.0)])
        };
        let line = |row: u32| {
            let text =
                format!("{row}: The quick brown fox jumps over the lazy dog, and scores 1,250");
            (text, (Vec2::new(20.0, 20.0 + 17.5 * row as f32) * scale).round())
        };
        Self {
            size: [width, height],
            rects: (0..200).map(|_| (rect(random), 8.0 * scale, color(random))).collect(),
            circles: (0..300)
                .map(|_| (place(random), length(random, 4.0, 24.0), color(random)))
                .collect(),
            sprites: (0..500).map(|_| place(random).round()).collect(),
            lines: (0..40).map(line).collect(),
            text_size: 16.0 * scale,
        }
    }

    pub fn style(&self) -> TextStyle {
        TextStyle::new(self.text_size).anchor(Anchor::Baseline)
    }

    pub fn draw(&self, canvas: &mut Canvas, sprite: &Sprite) {
        canvas.clear(BACKGROUND);
        for &(rect, radius, color) in &self.rects {
            canvas.round_rect(rect, radius, color);
        }
        for &(center, radius, color) in &self.circles {
            canvas.circle(center, radius, color);
        }
        for &corner in &self.sprites {
            canvas.sprite(sprite, corner);
        }
        let style = self.style();
        for (text, start) in &self.lines {
            canvas.text(text, *start, &style);
        }
        canvas.fill(SHEET);
    }
}

/// A ball: opaque in the middle, with a soft edge and clear corners.
pub fn sprite_color(x: u32, y: u32) -> Color {
    let distance = Vec2::new(x as f32, y as f32).distance(Vec2::splat(15.5));
    Color::rgb(8 * x as u8, 8 * y as u8, 200).alpha((16.0 - distance) / 3.0)
}
