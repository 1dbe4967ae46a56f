//! Cutting rectangles into strips, and keeping their numbers in range.

use crate::Rect;

/// Large enough for any game, and small enough that sums of lengths stay finite.
const MAX_LENGTH: f32 = 1e9;

/// `value` clamped to a length from 0 to [`MAX_LENGTH`]. NaN counts as 0.
pub(crate) fn clamp_length(value: f32) -> f32 {
    if value > 0.0 { value.min(MAX_LENGTH) } else { 0.0 }
}

/// The nearest rectangle that has finite edges and no negative side.
pub(crate) fn clamp_rect(rect: Rect) -> Rect {
    let coordinate = |value: f32| clamp_length(value.abs()).copysign(value);
    Rect {
        x: coordinate(rect.x),
        y: coordinate(rect.y),
        width: clamp_length(rect.width),
        height: clamp_length(rect.height),
    }
}

/// Cuts a strip off the left of `rect`, no wider than `rect` is, and returns it.
pub(crate) fn cut_left(rect: &mut Rect, width: f32) -> Rect {
    let strip = Rect { width: width.min(rect.width), ..*rect };
    rect.x = strip.right();
    rect.width -= strip.width;
    strip
}

/// Cuts a strip off the right of `rect`, no wider than `rect` is, and returns it.
pub(crate) fn cut_right(rect: &mut Rect, width: f32) -> Rect {
    let width = width.min(rect.width);
    rect.width -= width;
    Rect { x: rect.right(), width, ..*rect }
}

/// Cuts a strip off the top of `rect`, no taller than `rect` is, and returns it.
pub(crate) fn cut_top(rect: &mut Rect, height: f32) -> Rect {
    let strip = Rect { height: height.min(rect.height), ..*rect };
    rect.y = strip.bottom();
    rect.height -= strip.height;
    strip
}
