use crate::Button;
use coinop_math::Limit;
use serde::{Deserialize, Serialize};

/// A worn stick rests up to about this far from its centre.
const DEAD_ZONE: f32 = 0.2;

/// A direction goes down at the first leaning and comes up at the second, so that a trembling
/// thumb is one press.
pub(crate) const PRESS_LEANING: f32 = 0.5;
pub(crate) const RELEASE_LEANING: f32 = 0.35;

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stick {
    /// The left one.
    Left,
    /// The right one.
    Right,
}

impl Stick {
    /// How far the stick leans towards each of its directions, from 0 at the edge of the dead zone.
    pub(crate) fn leanings(self, [x, y]: [f32; 2]) -> [(Button, f32); 4] {
        use Button::*;
        let [left, right, up, down] = match self {
            Self::Left => [LeftStickLeft, LeftStickRight, LeftStickUp, LeftStickDown],
            Self::Right => [RightStickLeft, RightStickRight, RightStickUp, RightStickDown],
        };
        let length = (x * x + y * y).sqrt();
        let outside = length > DEAD_ZONE && length.is_finite();
        let scale = (length.at_most(1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE) / length;
        let [x, y] = if outside { [x * scale, y * scale] } else { [0.0; 2] };
        [(left, -x), (right, x), (up, -y), (down, y)]
            .map(|(button, lean)| (button, lean.at_least(0.0)))
    }

    /// For each direction, which of the two thresholds the stick is past.
    pub(crate) fn zones(self, at: [f32; 2]) -> [[bool; 2]; 4] {
        self.leanings(at).map(|(_, leaning)| [leaning > RELEASE_LEANING, leaning > PRESS_LEANING])
    }
}
