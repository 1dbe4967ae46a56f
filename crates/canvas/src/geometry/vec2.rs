//! Points and directions.

use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A point, a size or a direction. It converts to and from `[x, y]` and `(x, y)`.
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
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The vector with both parts the same.
    pub const fn splat(both: f32) -> Self {
        Self::new(both, both)
    }

    /// The direction of length 1 that is turned clockwise from the right by `radians`.
    pub fn from_angle(radians: f32) -> Self {
        let (sin, cos) = radians.sin_cos();
        Self::new(cos, sin)
    }

    /// The radians from the right to this direction, clockwise, from -π to π.
    pub fn angle(self) -> f32 {
        self.y.atan2(self.x)
    }

    /// The distance from the origin.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The distance to `other`.
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction with length 1, or zero if there is no direction.
    #[must_use]
    pub fn normalized(self) -> Self {
        let length = self.length();
        if length > 0.0 && length.is_finite() { self / length } else { Self::ZERO }
    }

    /// Turned clockwise by `radians`.
    #[must_use]
    pub fn rotated(self, radians: f32) -> Self {
        let turn = Self::from_angle(radians);
        self * turn.x + self.perpendicular() * turn.y
    }

    /// Turned clockwise by a quarter.
    #[must_use]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The point that lies `amount` of the way to `other`.
    #[must_use]
    pub fn lerp(self, other: Self, amount: f32) -> Self {
        self + (other - self) * amount
    }

    /// With both parts rounded to whole numbers.
    #[must_use]
    pub fn round(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }

    /// Whether neither part is infinite or NaN.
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

    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
    }
}

impl Neg for Vec2 {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl From<[f32; 2]> for Vec2 {
    fn from([x, y]: [f32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<(f32, f32)> for Vec2 {
    fn from((x, y): (f32, f32)) -> Self {
        Self { x, y }
    }
}

impl From<Vec2> for [f32; 2] {
    fn from(Vec2 { x, y }: Vec2) -> Self {
        [x, y]
    }
}

impl From<Vec2> for (f32, f32) {
    fn from(Vec2 { x, y }: Vec2) -> Self {
        (x, y)
    }
}
