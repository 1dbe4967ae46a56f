//! Rings, flares and flashes: what shows for a moment in one place.

use coinop::prelude::*;

use super::{bricks, ease_out};
use crate::rules::Cell;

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
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, alpha: f32, cx: &Context) {
        let age = (self.seconds + alpha * cx.seconds) / self.lifetime();
        let (at, grown, left) = (self.at, ease_out(age), 1.0 - age);
        let fading = self.color.alpha(left);
        match self.shape {
            Shape::Ring { radius } => canvas.stroke_circle(at, radius * grown, 5.0 * left, fading),
            Shape::Flare { radius } => {
                canvas.additive(|it| it.glow(at, radius, fading.faded(left)));
            }
            Shape::Flash(cell) => {
                canvas.round_rect(bricks::face(cell).inset(-3.0 * grown), bricks::CORNER, fading);
            }
        }
    }
}
