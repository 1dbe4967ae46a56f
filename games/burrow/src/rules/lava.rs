//! The lava that chases the rabbit up a shaft.

use coinop::prelude::*;
use serde::Serialize;

use super::{Event, approach};

const SPEED: f32 = 15.0;
/// Further below the rabbit than this it hurries, so that it stays in sight.
const LEASH: f32 = 84.0;
const HURRIED_SPEED: f32 = 42.0;

/// A lake as wide as the level.
#[derive(Clone, Debug, Serialize)]
pub struct Lava {
    /// The height of its surface.
    pub y: f32,
    /// Whether it has begun to rise.
    pub is_rising: bool,
    /// It rises to this point, once the rabbit is to the right of it.
    peak: Vec2,
}

impl Lava {
    pub(super) fn new(y: f32, peak: Vec2) -> Self {
        Self { y, is_rising: false, peak }
    }

    /// Puts it a fair way below a rabbit that starts part of the way up.
    pub(super) fn start_below(&mut self, rabbit: Rect) {
        self.y = self.y.at_most(rabbit.bottom() + LEASH).at_least(self.peak.y);
    }

    pub(super) fn step(&mut self, rabbit: Rect, seconds: f32, events: &mut Vec<Event>) {
        if self.is_rising {
            let speed = if self.y - rabbit.bottom() > LEASH { HURRIED_SPEED } else { SPEED };
            self.y = approach(self.y, self.peak.y, speed * seconds);
        } else if rabbit.x > self.peak.x {
            self.is_rising = true;
            events.push(Event::Erupted);
        }
    }
}
