//! The part of the cave that shows. It belongs to the rules, since the pointer steers through it.

use coinop::math::{Rect, Vec2};
use serde::Serialize;

use super::{Cab, Cave};

/// The picture.
pub const SCREEN: Rect = Rect::new(0.0, 0.0, 960.0, 540.0);

/// Looks ahead of the cab, and stays inside the cave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct View {
    /// The place in the cave that is at the picture's top left.
    pub corner: Vec2,
}

impl View {
    pub(super) fn new(cab: &Cab, cave: &Cave) -> Self {
        let corner = cab.position + cab.velocity * 0.75 - SCREEN.center();
        Self { corner: Rect::at(Vec2::ZERO, cave.size - SCREEN.size()).nearest(corner) }
    }

    pub(super) fn follow(&mut self, cab: &Cab, cave: &Cave, seconds: f32) {
        self.corner = self.corner.lerp(Self::new(cab, cave).corner, seconds * 2.6);
    }
}
