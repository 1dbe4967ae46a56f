//! Everything is laid out from left to right, and mirrored only on its way to and from the screen.

use crate::Look;
use coinop_canvas::{Align, Rect, Vec2};

/// Swaps left and right about an x, or else changes nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mirror(Option<f32>);

impl Mirror {
    pub(crate) fn new(area: Rect, look: Look) -> Self {
        Self(look.is_mirrored().then_some(area.center().x))
    }

    pub(crate) fn point(self, point: Vec2) -> Vec2 {
        Vec2::new(self.0.map_or(point.x, |axis| 2.0 * axis - point.x), point.y)
    }

    pub(crate) fn rect(self, rect: Rect) -> Rect {
        Rect { x: self.0.map_or(rect.x, |axis| 2.0 * axis - rect.right()), ..rect }
    }

    pub(crate) fn align(self, align: Align) -> Align {
        match (self.0, align) {
            (Some(_), Align::Left) => Align::Right,
            (Some(_), Align::Right) => Align::Left,
            _ => align,
        }
    }

    /// Whether a text runs against the layout, as a Latin name does in an Arabic menu.
    pub(crate) fn is_against(self, text: &str) -> bool {
        // Unicode's blocks from Hebrew to Arabic's extensions.
        let is_right_to_left = |letter| matches!(letter, '\u{590}'..='\u{8ff}');
        let first_letter = text.chars().find(|letter| letter.is_alphabetic());
        first_letter.is_some_and(|letter| is_right_to_left(letter) != self.0.is_some())
    }

    pub(crate) fn direction(self, direction: i32) -> i32 {
        if self.0.is_some() { -direction } else { direction }
    }
}
