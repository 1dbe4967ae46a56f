//! Arithmetic in `f64`, so that the only rounding that matters is that of the result to `f32`.
//! It uses nothing but the operations that IEEE 754 defines to the last bit.

use std::ops::{Add, Mul, Sub};

use coinop_math::{Limit, Rect, Vec2};

/// How far apart or how deep in each other two things near `point` may be and still count as
/// touching. It is eight times what rounding to `f32` can do there, or more.
pub(crate) fn tolerance(point: Point) -> f64 {
    1e-4 + point.x.abs().at_least(point.y.abs()) * 4.0 * f64::from(f32::EPSILON)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl Point {
    pub(crate) const ZERO: Self = Self::new(0.0, 0.0);
    pub(crate) const UP: Self = Self::new(0.0, -1.0);
    pub(crate) const DOWN: Self = Self::new(0.0, 1.0);
    pub(crate) const LEFT: Self = Self::new(-1.0, 0.0);
    pub(crate) const RIGHT: Self = Self::new(1.0, 0.0);

    pub(crate) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(crate) fn finite_or_zero(vector: Vec2) -> Self {
        if vector.is_finite() { vector.into() } else { Self::ZERO }
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub(crate) fn normalized(self) -> Self {
        let length = self.length();
        if length > 0.0 { Self::new(self.x / length, self.y / length) } else { Self::ZERO }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<Vec2> for Point {
    fn from(vector: Vec2) -> Self {
        Self::new(vector.x.into(), vector.y.into())
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        Self::new(point.x as f32, point.y as f32)
    }
}

/// An upright box by its top left and bottom right corners.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(crate) min: Point,
    pub(crate) max: Point,
}

impl Bounds {
    /// The box of a body, if it is finite. It has some thickness, or it would fit between tiles.
    pub(crate) fn of_body(body: Rect) -> Option<Self> {
        if !body.top_left().is_finite() || !body.size().is_finite() {
            return None;
        }
        let min = Point::from(body.top_left());
        let size = Point::from(body.size());
        let thinnest = 8.0 * tolerance(min);
        Some(Self {
            min,
            max: min + Point::new(size.x.at_least(thinnest), size.y.at_least(thinnest)),
        })
    }

    pub(crate) fn size(self) -> Point {
        self.max - self.min
    }

    pub(crate) fn translated(self, offset: Point) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    pub(crate) fn grown(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let min = Point::new(self.min.x.at_most(other.min.x), self.min.y.at_most(other.min.y));
        let max = Point::new(self.max.x.at_least(other.max.x), self.max.y.at_least(other.max.y));
        Self { min, max }
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    pub(crate) fn tolerance(self) -> f64 {
        tolerance(self.min)
    }

    /// The corner that lies farthest against `normal`, or the middle of such a side.
    pub(crate) fn leading_point(self, normal: Point) -> Point {
        let pick = |normal: f64, min: f64, max: f64| {
            if normal > 0.0 {
                min
            } else if normal < 0.0 {
                max
            } else {
                (min + max) / 2.0
            }
        };
        Point::new(pick(normal.x, self.min.x, self.max.x), pick(normal.y, self.min.y, self.max.y))
    }
}
