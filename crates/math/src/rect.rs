//! Upright rectangles.

use serde::{Deserialize, Serialize};

use crate::{Limit, Vec2};

/// An upright rectangle. One whose width or height is not positive is empty, and draws nothing.
///
/// ```
/// use coinop_math::Rect;
///
/// let paddle = Rect::centered([50.0, 90.0], [20.0, 4.0]);
/// assert!(paddle.contains([45.0, 90.0]));
/// assert!(paddle.overlaps(Rect::new(58.0, 86.0, 4.0, 4.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// From the left edge to the right.
    pub width: f32,
    /// From the top edge to the bottom.
    pub height: f32,
}

impl Rect {
    /// A rectangle by its top left corner and its size.
    #[inline]
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// A rectangle by its top left corner and its size, as vectors.
    #[inline]
    pub fn at(top_left: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let corner = top_left.into();
        let size = size.into();
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    /// A rectangle by its centre and its size.
    #[inline]
    pub fn centered(center: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let size = size.into();
        Self::at(center.into() - size / 2.0, size)
    }

    /// The rectangle between two opposite corners, in any order.
    #[inline]
    pub fn between(a: impl Into<Vec2>, b: impl Into<Vec2>) -> Self {
        let a = a.into();
        let b = b.into();
        Self::new(a.x.at_most(b.x), a.y.at_most(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    /// The right edge.
    #[inline]
    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    /// The bottom edge.
    #[inline]
    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The top left corner.
    #[inline]
    pub const fn top_left(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    /// The bottom right corner.
    #[inline]
    pub const fn bottom_right(self) -> Vec2 {
        Vec2::new(self.right(), self.bottom())
    }

    /// The corners, clockwise from the top left.
    #[inline]
    pub const fn corners(self) -> [Vec2; 4] {
        let top_right = Vec2::new(self.right(), self.y);
        let bottom_left = Vec2::new(self.x, self.bottom());
        [self.top_left(), top_right, self.bottom_right(), bottom_left]
    }

    /// The middle.
    #[inline]
    pub const fn center(self) -> Vec2 {
        Vec2::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// The width and height.
    #[inline]
    pub const fn size(self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }

    /// Whether it has no area.
    #[inline]
    pub const fn is_empty(self) -> bool {
        !(self.width > 0.0 && self.height > 0.0)
    }

    /// Whether `point` is inside. The right and bottom edges are not, so that a point is in just
    /// one of two rectangles that touch.
    #[inline]
    pub fn contains(self, point: impl Into<Vec2>) -> bool {
        let point = point.into();
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Whether the two share some area.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.intersection(other).is_some()
    }

    /// The area that the two share, if any.
    #[inline]
    pub fn intersection(self, other: Self) -> Option<Self> {
        if self.is_empty() || other.is_empty() {
            return None;
        }
        let x = self.x.at_least(other.x);
        let y = self.y.at_least(other.y);
        let right = self.right().at_most(other.right());
        let bottom = self.bottom().at_most(other.bottom());
        let shared = Self::new(x, y, right - x, bottom - y);
        if shared.is_empty() { None } else { Some(shared) }
    }

    /// The point inside or on the edge that is nearest to `point`.
    #[inline]
    pub fn nearest(self, point: impl Into<Vec2>) -> Vec2 {
        let point = point.into();
        Vec2::new(
            point.x.at_most(self.right()).at_least(self.x),
            point.y.at_most(self.bottom()).at_least(self.y),
        )
    }

    /// With every edge moved inwards by `margin`, or outwards if that is negative.
    #[must_use]
    #[inline]
    pub const fn inset(self, margin: f32) -> Self {
        let both = 2.0 * margin;
        Self::new(self.x + margin, self.y + margin, self.width - both, self.height - both)
    }

    /// Moved by `offset`.
    #[must_use]
    #[inline]
    pub fn translated(self, offset: impl Into<Vec2>) -> Self {
        Self::at(self.top_left() + offset.into(), self.size())
    }
}

impl From<[f32; 4]> for Rect {
    #[inline]
    fn from([x, y, width, height]: [f32; 4]) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Rect> for [f32; 4] {
    #[inline]
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        [x, y, width, height]
    }
}
