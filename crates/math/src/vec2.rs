//! Points and directions.

use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::{atan2, cos, sin};

/// A point, a size or a direction. It converts to and from `[x, y]` and `(x, y)`.
///
/// ```
/// use coinop_math::Vec2;
///
/// let ship = Vec2::new(10.0, 10.0);
/// let target = Vec2::new(13.0, 14.0);
/// assert_eq!(ship.distance(target), 5.0);
/// assert_eq!((target - ship).normalized(), Vec2::new(0.6, 0.8));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vec2 {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The vector with these parts.
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The vector with both parts the same.
    #[inline]
    pub const fn splat(both: f32) -> Self {
        Self::new(both, both)
    }

    /// The direction of length 1 that is turned clockwise from the right by `radians`.
    #[inline]
    pub fn from_angle(radians: f32) -> Self {
        Self::new(cos(radians), sin(radians))
    }

    /// The radians from the right to this direction, clockwise, from -π to π.
    #[inline]
    pub fn angle(self) -> f32 {
        atan2(self.y, self.x)
    }

    /// The distance from the origin.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The distance to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction with length 1, or zero if there is no direction.
    #[must_use]
    #[inline]
    pub fn normalized(self) -> Self {
        let length = self.length();
        if length > 0.0 && length.is_finite() { self / length } else { Self::ZERO }
    }

    /// Turned clockwise by `radians`.
    #[must_use]
    #[inline]
    pub fn rotated(self, radians: f32) -> Self {
        let turn = Self::from_angle(radians);
        self * turn.x + self.perpendicular() * turn.y
    }

    /// Turned clockwise by a quarter.
    #[must_use]
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The point that lies `amount` of the way to `other`.
    #[must_use]
    #[inline]
    pub fn lerp(self, other: Self, amount: f32) -> Self {
        self + (other - self) * amount
    }

    /// `count` points that are `step` apart and have this one as their middle, as for a row of lives.
    pub fn spread(self, count: usize, step: impl Into<Self>) -> impl Iterator<Item = Self> {
        let step = step.into();
        let middle = (count as f32 - 1.0) / 2.0;
        (0..count).map(move |index| self + step * (index as f32 - middle))
    }

    /// With both parts rounded to whole numbers.
    #[must_use]
    #[inline]
    pub fn round(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }

    /// Whether neither part is infinite or NaN.
    #[inline]
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident, $assign_trait:ident $assign:ident: $right:ty, $parts:expr;)*) => {$(
        impl $trait<$right> for Vec2 {
            type Output = Self;

            #[inline]
            fn $method(self, right: $right) -> Self {
                let right: Self = $parts(right);
                Self::new(self.x.$method(right.x), self.y.$method(right.y))
            }
        }

        impl $assign_trait<$right> for Vec2 {
            #[inline]
            fn $assign(&mut self, right: $right) {
                *self = self.$method(right);
            }
        }
    )*};
}

operators! {
    Add add, AddAssign add_assign: Vec2, Vec2::from;
    Sub sub, SubAssign sub_assign: Vec2, Vec2::from;
    Mul mul, MulAssign mul_assign: f32,  Vec2::splat;
    Div div, DivAssign div_assign: f32,  Vec2::splat;
}

impl Mul<Vec2> for f32 {
    type Output = Vec2;

    #[inline]
    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
    }
}

impl Neg for Vec2 {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl From<[f32; 2]> for Vec2 {
    #[inline]
    fn from([x, y]: [f32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<(f32, f32)> for Vec2 {
    #[inline]
    fn from((x, y): (f32, f32)) -> Self {
        Self { x, y }
    }
}

impl From<Vec2> for [f32; 2] {
    #[inline]
    fn from(Vec2 { x, y }: Vec2) -> Self {
        [x, y]
    }
}

impl From<Vec2> for (f32, f32) {
    #[inline]
    fn from(Vec2 { x, y }: Vec2) -> Self {
        (x, y)
    }
}
