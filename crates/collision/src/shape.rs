//! Overlaps and sweeps of points, boxes and circles.

use coinop_math::{Limit, Rect, Vec2};
use serde::{Deserialize, Serialize};

use crate::precise::{Point, tolerance};

/// A circle.
///
/// ```
/// use coinop_collision::{Circle, overlaps};
///
/// let blast = Circle::new([0.0, 0.0], 5.0);
/// assert!(overlaps(blast, [2.0, 4.0]));
/// assert!(!overlaps(blast, [4.0, 4.0]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    /// The middle.
    pub center: Vec2,
    /// From the middle to the edge.
    pub radius: f32,
}

impl Circle {
    /// A circle by its centre and its radius.
    pub fn new(center: impl Into<Vec2>, radius: f32) -> Self {
        Self { center: center.into(), radius }
    }

    /// The smallest rectangle around it.
    pub fn bounds(self) -> Rect {
        Rect::centered(self.center, Vec2::splat(2.0 * self.radius))
    }
}

/// What [`overlaps`], [`separation`] and [`sweep`] take. A [`Vec2`], an `[x, y]`, a [`Rect`] and a
/// [`Circle`] all convert to it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Shape {
    /// A point. Sweeping one casts a ray.
    Point(Vec2),
    /// An upright box.
    Rect(Rect),
    /// A circle.
    Circle(Circle),
}

impl From<Vec2> for Shape {
    fn from(point: Vec2) -> Self {
        Self::Point(point)
    }
}

impl From<[f32; 2]> for Shape {
    fn from(point: [f32; 2]) -> Self {
        Self::Point(point.into())
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect)
    }
}

impl From<Circle> for Shape {
    fn from(circle: Circle) -> Self {
        Self::Circle(circle)
    }
}

/// Where a moving shape first touches something.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hit {
    /// How much of the motion is free, from 0 to 1.
    pub fraction: f32,
    /// The direction of length 1 that points away from the surface that was hit.
    pub normal: Vec2,
    /// A point at which the two touch.
    pub point: Vec2,
}

impl Hit {
    /// `velocity` after a bounce off the surface. One that leads away from it is left as it is.
    pub fn bounce(self, velocity: Vec2) -> Vec2 {
        velocity - self.normal * (2.0 * velocity.dot(self.normal).at_most(0.0))
    }
}

/// Whether two shapes overlap. Shapes that only touch do not.
///
/// ```
/// use coinop_collision::math::Rect;
/// use coinop_collision::{Circle, overlaps};
///
/// let chest = Rect::new(0.0, 0.0, 10.0, 10.0);
/// assert!(overlaps(Circle::new([13.0, 14.0], 5.1), chest));
/// assert!(!overlaps(Circle::new([13.0, 14.0], 5.0), chest));
/// ```
pub fn overlaps(a: impl Into<Shape>, b: impl Into<Shape>) -> bool {
    separation(a, b).is_some()
}

/// The shortest move that takes `shape` out of `other`, if they overlap.
///
/// ```
/// use coinop_collision::math::Vec2;
/// use coinop_collision::{Circle, separation};
///
/// let push = separation(Circle::new([8.0, 0.0], 5.0), Circle::new([0.0, 0.0], 5.0));
/// assert_eq!(push, Some(Vec2::new(2.0, 0.0)));
/// ```
pub fn separation(shape: impl Into<Shape>, other: impl Into<Shape>) -> Option<Vec2> {
    let shape = RoundedBox::of(shape.into())?;
    let other = RoundedBox::of(other.into())?;
    let (gap, normal) = other.grown_by(shape).gap_to(shape.center);
    if gap < 0.0 { Some((normal * -gap).into()) } else { None }
}

/// Where `shape` first touches `target` when it moves by `motion`, however long that is.
///
/// Shapes that overlap from the start hit at the fraction 0. Shapes that only touch hit if the
/// motion leads inwards. If the target moves too, subtract its motion from `motion`.
///
/// ```
/// use coinop_collision::math::{Rect, Vec2};
/// use coinop_collision::{Circle, sweep};
///
/// let ball = Circle::new([0.0, 5.0], 2.0);
/// let brick = Rect::new(52.0, 0.0, 1.0, 10.0);
/// let hit = sweep(ball, [200.0, 0.0], brick).unwrap();
/// assert_eq!(hit.fraction, 0.25);
/// assert_eq!(hit.bounce(Vec2::new(200.0, 0.0)), Vec2::new(-200.0, 0.0));
/// ```
pub fn sweep(
    shape: impl Into<Shape>,
    motion: impl Into<Vec2>,
    target: impl Into<Shape>,
) -> Option<Hit> {
    let shape = RoundedBox::of(shape.into())?;
    let target = RoundedBox::of(target.into())?;
    let motion = Point::finite_or_zero(motion.into());
    let grown = target.grown_by(shape);
    let (gap, outwards) = grown.gap_to(shape.center);
    // Rounding leaves a shape that was moved up to a hit a hair inside. It must be free to leave.
    let is_inside = gap < -tolerance(shape.center);
    let (fraction, normal) = if is_inside || (gap < 0.0 && motion.dot(outwards) < 0.0) {
        (0.0, outwards)
    } else if gap < 0.0 {
        return None;
    } else {
        grown.cast(shape.center, motion)?
    };
    let point = target.nearest_in_box(shape.center + motion * fraction) + normal * target.radius;
    Some(Hit { fraction: fraction as f32, normal: normal.into(), point: point.into() })
}

/// Where the ray that starts at `origin` and ends at `origin + reach` first meets `target`.
///
/// ```
/// use coinop_collision::math::Vec2;
/// use coinop_collision::{Circle, raycast};
///
/// let hit = raycast([0.0, 0.0], [100.0, 0.0], Circle::new([50.0, 0.0], 10.0)).unwrap();
/// assert_eq!(hit.point, Vec2::new(40.0, 0.0));
/// ```
pub fn raycast(
    origin: impl Into<Vec2>,
    reach: impl Into<Vec2>,
    target: impl Into<Shape>,
) -> Option<Hit> {
    sweep(origin.into(), reach, target)
}

/// All points within `radius` of a box. Every [`Shape`] is one, and so is the Minkowski sum of any
/// two, which turns each question about two shapes into one about a point.
#[derive(Clone, Copy)]
struct RoundedBox {
    center: Point,
    half_size: Point,
    radius: f64,
}

impl RoundedBox {
    /// Gives `None` for a negative size and for what is not finite.
    fn of(shape: Shape) -> Option<Self> {
        let (corner, size, radius) = match shape {
            Shape::Point(point) => (point, Vec2::ZERO, 0.0),
            Shape::Rect(rect) => (rect.top_left(), rect.size(), 0.0),
            Shape::Circle(circle) => (circle.center, Vec2::ZERO, circle.radius),
        };
        let is_length = |length: f32| length.is_finite() && length >= 0.0;
        if !corner.is_finite() || ![size.x, size.y, radius].into_iter().all(is_length) {
            return None;
        }
        let half_size = Point::from(size) * 0.5;
        Some(Self { center: Point::from(corner) + half_size, half_size, radius: radius.into() })
    }

    fn grown_by(self, other: Self) -> Self {
        let half_size = self.half_size + other.half_size;
        Self { center: self.center, half_size, radius: self.radius + other.radius }
    }

    fn nearest_in_box(self, point: Point) -> Point {
        let low = self.center - self.half_size;
        let high = self.center + self.half_size;
        Point::new(point.x.clamp(low.x, high.x), point.y.clamp(low.y, high.y))
    }

    /// The distance from the edge to `point`, negative inside, and the direction outwards.
    fn gap_to(self, point: Point) -> (f64, Point) {
        let outside = point - self.nearest_in_box(point);
        if outside.length() > 0.0 {
            return (outside.length() - self.radius, outside.normalized());
        }
        let offset = point - self.center;
        let gap_x = offset.x.abs() - self.half_size.x;
        let gap_y = offset.y.abs() - self.half_size.y;
        if gap_x > gap_y {
            (gap_x - self.radius, Point::new(offset.x.signum(), 0.0))
        } else {
            (gap_y - self.radius, Point::new(0.0, offset.y.signum()))
        }
    }

    /// The fraction and the normal at which a ray from outside enters.
    fn cast(self, origin: Point, motion: Point) -> Option<(f64, Point)> {
        let origin = origin - self.center;
        let Point { x, y } = self.half_size;
        let wide = cast_at_box(origin, motion, Point::new(x + self.radius, y));
        let tall = cast_at_box(origin, motion, Point::new(x, y + self.radius));
        let corners = [[-x, -y], [x, -y], [x, y], [-x, y]]
            .map(|[x, y]| cast_at_circle(origin - Point::new(x, y), motion, self.radius));
        let hits = [wide, tall].into_iter().chain(corners).flatten();
        hits.filter(|hit| hit.0 <= 1.0).min_by(|a, b| a.0.total_cmp(&b.0))
    }
}

/// Casts a ray at a box around (0, 0).
fn cast_at_box(origin: Point, motion: Point, half_size: Point) -> Option<(f64, Point)> {
    let mut entry = (f64::NEG_INFINITY, Point::ZERO);
    let mut exit = f64::INFINITY;
    for axis in [Point::RIGHT, Point::DOWN] {
        let start = origin.dot(axis);
        let speed = motion.dot(axis);
        let half = half_size.dot(axis);
        if speed == 0.0 {
            if start.abs() >= half {
                return None;
            }
            continue;
        }
        let near = (-half * speed.signum() - start) / speed;
        if near > entry.0 {
            entry = (near, axis * -speed.signum());
        }
        exit = exit.at_most((half * speed.signum() - start) / speed);
    }
    if (0.0..=exit).contains(&entry.0) { Some(entry) } else { None }
}

/// Casts a ray at a circle around (0, 0).
fn cast_at_circle(origin: Point, motion: Point, radius: f64) -> Option<(f64, Point)> {
    let direction = motion.normalized();
    let to_closest = -origin.dot(direction);
    let closest = origin + direction * to_closest;
    let half_chord_squared = radius * radius - closest.dot(closest);
    if to_closest <= 0.0 || half_chord_squared <= 0.0 {
        return None;
    }
    let distance = (to_closest - half_chord_squared.sqrt()).at_least(0.0);
    Some((distance / motion.length(), (origin + direction * distance).normalized()))
}
