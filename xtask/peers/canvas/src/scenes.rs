//! What the three scenes show, and Coinop's way to draw them. This file needs only the canvas and
//! fastrand, so it also builds for the web.
//!
//! A canvas draws when it is read, so each `draw` ends by reading it.

use std::f32::consts::TAU;

use coinop_canvas::{Anchor, Canvas, Color, Rect, Sprite, TextStyle, Vec2};

pub const BACKGROUND: Color = Color::hex(0x141c3a);
pub const SHEET: Color = Color::rgba(20, 10, 40, 90);
pub const SPRITE_SIDE: u32 = 32;
pub const TILE_SIDE: i32 = 108;

/// A picture of a sprite: its colour at each x and y.
pub type Art = fn(u32, u32) -> Color;

/// Shapes, unscaled sprites and text.
pub struct Busy {
    pub size: [u32; 2],
    /// Each with its corners' radius.
    pub rects: Vec<(Rect, f32, Color)>,
    pub circles: Vec<(Vec2, f32, Color)>,
    pub sprites: Vec<Vec2>,
    /// Each with the start of its baseline.
    pub lines: Vec<(String, Vec2)>,
    pub text_size: f32,
    ball: Sprite,
}

impl Busy {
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
            ball: sprite(ball),
        }
    }

    pub fn style(&self) -> TextStyle {
        TextStyle::new(self.text_size).anchor(Anchor::Baseline)
    }

    pub fn draw<'a>(&self, canvas: &'a mut Canvas) -> &'a [u8] {
        canvas.clear(BACKGROUND);
        for &(rect, radius, color) in &self.rects {
            canvas.round_rect(rect, radius, color);
        }
        for &(center, radius, color) in &self.circles {
            canvas.circle(center, radius, color);
        }
        for &corner in &self.sprites {
            canvas.sprite(&self.ball, corner);
        }
        let style = self.style();
        for (text, start) in &self.lines {
            canvas.text(text, *start, &style);
        }
        canvas.fill(SHEET);
        canvas.pixels()
    }
}

/// Three layers of smooth, enlarged tiles that fill the screen.
pub struct Tiles {
    pub size: [u32; 2],
    sprites: [Sprite; 3],
}

impl Tiles {
    pub const LAYERS: [Art; 3] = [ground, disc, disc];

    pub fn new(width: u32, height: u32) -> Self {
        Self { size: [width, height], sprites: Self::LAYERS.map(sprite) }
    }

    /// How far a layer has scrolled to the left and up.
    pub fn scroll(layer: usize, frame: i32) -> [i32; 2] {
        [3, 1].map(|speed| (11 + frame) * speed * (layer as i32 + 1) % TILE_SIDE)
    }

    /// The top left corner of each tile of a layer.
    pub fn corners(&self, layer: usize, frame: i32) -> impl Iterator<Item = [i32; 2]> {
        let [left, top] = Self::scroll(layer, frame);
        let edges = |start: i32, end: u32| (-start..end as i32).step_by(TILE_SIDE as usize);
        edges(top, self.size[1]).flat_map(move |y| edges(left, self.size[0]).map(move |x| [x, y]))
    }

    pub fn draw<'a>(&self, canvas: &'a mut Canvas, frame: i32) -> &'a [u8] {
        for (layer, sprite) in self.sprites.iter().enumerate() {
            for [x, y] in self.corners(layer, frame) {
                let tile = Rect::at([x as f32, y as f32], Vec2::splat(TILE_SIDE as f32));
                canvas.sprite_in(sprite, tile);
            }
        }
        canvas.pixels()
    }
}

/// 2,000 smooth, translucent sprites, each at its own size and angle.
pub struct Turned {
    /// Each with the radians by which it is turned about its centre.
    pub squares: Vec<(Rect, f32)>,
    disc: Sprite,
}

impl Turned {
    pub fn new(width: u32, height: u32) -> Self {
        let mut random = fastrand::Rng::with_seed(2);
        let square = |_| {
            let center = [random.f32() * width as f32, random.f32() * height as f32];
            (Rect::centered(center, Vec2::splat(40.0 + 24.0 * random.f32())), TAU * random.f32())
        };
        Self { squares: (0..2000).map(square).collect(), disc: sprite(disc) }
    }

    pub fn draw<'a>(&self, canvas: &'a mut Canvas) -> &'a [u8] {
        canvas.clear(BACKGROUND);
        for &(square, radians) in &self.squares {
            canvas.rotated(square.center(), radians, |canvas| canvas.sprite_in(&self.disc, square));
        }
        canvas.pixels()
    }
}

pub fn sprite(art: Art) -> Sprite {
    Sprite::from_fn(SPRITE_SIDE, SPRITE_SIDE, art).unwrap()
}

/// Opaque all over.
pub fn ground(x: u32, y: u32) -> Color {
    Color::rgb(8 * x as u8, 8 * y as u8, if (x / 4 + y / 4).is_multiple_of(2) { 200 } else { 140 })
}

/// Opaque in the middle, with a soft edge and clear corners.
pub fn ball(x: u32, y: u32) -> Color {
    Color::rgb(8 * x as u8, 8 * y as u8, 200).alpha(depth(x, y) / 3.0)
}

/// Translucent in the middle, and fading to nothing at its rim.
pub fn disc(x: u32, y: u32) -> Color {
    ground(y, x).alpha((depth(x, y) / 10.0).min(0.8))
}

/// How far a pixel lies within the circle that fills a sprite.
fn depth(x: u32, y: u32) -> f32 {
    16.0 - Vec2::new(x as f32, y as f32).distance(Vec2::splat(15.5))
}
