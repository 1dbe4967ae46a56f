//! Moving, scaling, turning and slanting.

use crate::{Limit, Rect, Vec2};

/// A mapping of points that keeps parallel lines parallel.
///
/// ```
/// use coinop_math::{Transform, Vec2};
///
/// let zoom = Transform::scale(2.0).about([100.0, 100.0]);
/// assert_eq!(zoom.apply([110.0, 100.0]), Vec2::new(120.0, 100.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// What a step of 1 to the right becomes.
    pub x_axis: Vec2,
    /// What a step of 1 downwards becomes.
    pub y_axis: Vec2,
    /// Where the point (0, 0) ends up.
    pub origin: Vec2,
}

impl Transform {
    /// Leaves every point where it is.
    pub const IDENTITY: Self = Self::new(Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0), Vec2::ZERO);

    /// Maps (x, y) to `origin + x_axis * x + y_axis * y`.
    #[inline]
    pub const fn new(x_axis: Vec2, y_axis: Vec2, origin: Vec2) -> Self {
        Self { x_axis, y_axis, origin }
    }

    /// Moves by `offset`.
    #[inline]
    pub fn translate(offset: impl Into<Vec2>) -> Self {
        Self { origin: offset.into(), ..Self::IDENTITY }
    }

    /// Scales about the origin.
    #[inline]
    pub const fn scale(factor: f32) -> Self {
        Self::stretch(factor, factor)
    }

    /// Scales each axis by its own factor. A negative one mirrors.
    #[inline]
    pub const fn stretch(x: f32, y: f32) -> Self {
        Self::new(Vec2::new(x, 0.0), Vec2::new(0.0, y), Vec2::ZERO)
    }

    /// Turns clockwise about the origin.
    #[inline]
    pub fn rotate(radians: f32) -> Self {
        let x_axis = Vec2::from_angle(radians);
        Self::new(x_axis, x_axis.perpendicular(), Vec2::ZERO)
    }

    /// Maps the rectangle `from` onto the rectangle `to`.
    #[inline]
    pub fn mapping(from: Rect, to: Rect) -> Self {
        Self::translate(-from.top_left())
            .then(Self::stretch(to.width / from.width, to.height / from.height))
            .then(Self::translate(to.top_left()))
    }

    /// This transform, and after it `next`.
    #[must_use]
    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self::new(next.direction(self.x_axis), next.direction(self.y_axis), next.apply(self.origin))
    }

    /// This transform with `pivot` in the place of the origin.
    #[must_use]
    #[inline]
    pub fn about(self, pivot: impl Into<Vec2>) -> Self {
        let pivot = pivot.into();
        Self::translate(-pivot).then(self).then(Self::translate(pivot))
    }

    /// The transform that undoes this one, unless this one flattens the plane.
    #[inline]
    pub fn inverse(self) -> Option<Self> {
        let area = self.x_axis.perpendicular().dot(self.y_axis);
        let x_axis = Vec2::new(self.y_axis.y, -self.x_axis.y) / area;
        let y_axis = Vec2::new(-self.y_axis.x, self.x_axis.x) / area;
        let origin = -(x_axis * self.origin.x + y_axis * self.origin.y);
        if origin.is_finite() { Some(Self { x_axis, y_axis, origin }) } else { None }
    }

    /// Where `point` ends up.
    #[inline]
    pub fn apply(self, point: impl Into<Vec2>) -> Vec2 {
        self.direction(point.into()) + self.origin
    }

    #[inline]
    fn direction(self, direction: Vec2) -> Vec2 {
        self.x_axis * direction.x + self.y_axis * direction.y
    }

    /// How long the longer of the two unit axes becomes.
    #[inline]
    pub fn magnification(self) -> f32 {
        self.x_axis.length().at_least(self.y_axis.length())
    }

    /// Where `rect` ends up, if it is still upright there.
    #[inline]
    pub fn upright(self, rect: Rect) -> Option<Rect> {
        if self.x_axis.y != 0.0 || self.y_axis.x != 0.0 {
            return None;
        }
        Some(Rect::between(self.apply(rect.top_left()), self.apply(rect.bottom_right())))
    }

    /// Whether circles stay circles, to within a thousandth.
    #[inline]
    pub fn keeps_shapes(self) -> bool {
        let turned = self.x_axis.perpendicular();
        let error = turned.distance(self.y_axis).at_most(turned.distance(-self.y_axis));
        error <= 1e-3 * turned.length()
    }

    /// Whether it neither turns, slants nor mirrors.
    #[inline]
    pub fn keeps_directions(self) -> bool {
        self.x_axis.y == 0.0 && self.y_axis.x == 0.0 && self.x_axis.x > 0.0 && self.y_axis.y > 0.0
    }
}

impl Default for Transform {
    #[inline]
    fn default() -> Self {
        Self::IDENTITY
    }
}
