//! Rings, flares and flashes: what shows for a moment in one place.

use coinop::prelude::*;

use super::bricks;
use crate::rules::Cell;

pub(super) struct Mark {
    pub at: Vec2,
    pub color: Color,
    pub shape: Shape,
}

pub(super) enum Shape {
    Ring { radius: f32 },
    Flare { radius: f32 },
    Flash(Cell),
}

impl Mark {
    pub(super) fn seconds(&self) -> f32 {
        match self.shape {
            Shape::Ring { .. } | Shape::Flare { .. } => 0.4,
            Shape::Flash(_) => 0.16,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, progress: f32) {
        let at = self.at;
        let grown = ease::out_cubic(progress);
        let left = 1.0 - progress;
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
