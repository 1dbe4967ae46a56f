//! Rings, flares, flashes and labels: what shows for a moment in one place.

use coinop::prelude::*;

use super::palette::INK;
use super::{bricks, ease_out};
use crate::rules::{Cell, FIELD};

pub(super) struct Mark {
    at: Vec2,
    color: Color,
    shape: Shape,
    seconds: f32,
}

pub(super) enum Shape {
    Ring { radius: f32 },
    Flare { radius: f32 },
    Flash(Cell),
    Label { text: Text, size: f32 },
}

impl Mark {
    pub(super) fn new(at: Vec2, color: Color, shape: Shape) -> Self {
        Self { at, color, shape, seconds: 0.0 }
    }

    /// Lets time pass, and tells whether it still shows.
    pub(super) fn update(&mut self, seconds: f32) -> bool {
        self.seconds += seconds;
        self.seconds < self.lifetime()
    }

    fn lifetime(&self) -> f32 {
        match self.shape {
            Shape::Ring { .. } | Shape::Flare { .. } => 0.4,
            Shape::Flash(_) => 0.16,
            Shape::Label { .. } => 0.9,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, alpha: f32, cx: &Context) {
        let age = (self.seconds + alpha * cx.seconds) / self.lifetime();
        let (at, grown, left) = (self.at, ease_out(age), 1.0 - age);
        let fading = self.color.alpha(left);
        match self.shape {
            Shape::Ring { radius } => canvas.stroke_circle(at, radius * grown, 5.0 * left, fading),
            Shape::Flare { radius } => {
                canvas.additive(|it| it.glow(at, radius, fading.faded(left)))
            }
            Shape::Flash(cell) => {
                canvas.round_rect(bricks::face(cell).inset(-3.0 * grown), bricks::CORNER, fading);
            }
            Shape::Label { ref text, size } => canvas.faded(3.0 * left, |canvas| {
                let (text, style) = (cx.texts.get(text), TextStyle::new(size).bold().centered());
                let room = FIELD.inset(style.measure(&text).x / 2.0 + 6.0);
                let at = Vec2::new(room.nearest(at).x, at.y - 24.0 * grown);
                canvas.text(&text, at + Vec2::new(0.0, 1.2), &style.clone().color(INK));
                canvas.text(&text, at, &style.color(self.color));
            }),
        }
    }
}
