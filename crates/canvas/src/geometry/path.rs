//! Outlines of lines and curves.

use std::f32::consts::{FRAC_PI_2, TAU};

use crate::{Rect, Vec2};

/// The most lines that one curve is cut into, however large it is drawn.
const MAX_PIECES: f32 = 256.0;

/// An outline of lines and curves, to fill, stroke or clip to.
///
/// A contour that runs the other way round inside another cuts a hole in it. The ready-made
/// shapes run clockwise.
///
/// ```
/// use coinop_canvas::{Canvas, Color, Path};
///
/// let hill = Path::new().move_to([0.0, 100.0]).quad_to([50.0, 0.0], [100.0, 100.0]).close();
/// let mut canvas = Canvas::new(100, 100);
/// canvas.path(&hill, Color::GREEN);
/// assert_eq!(canvas.pixel(50, 55), Some(Color::GREEN));
/// assert_eq!(canvas.pixel(50, 45), Some(Color::TRANSPARENT));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    segments: Vec<Segment>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Segment {
    Move(Vec2),
    Line(Vec2),
    Cubic([Vec2; 3]),
    Close,
}

/// One contour of a path, with its curves cut into lines.
#[derive(Default)]
pub(crate) struct Polyline {
    pub(crate) points: Vec<Vec2>,
    pub(crate) closed: bool,
}

impl Path {
    /// An empty path.
    pub fn new() -> Self {
        Self::default()
    }

    /// Straight lines through `points`.
    pub fn polyline(points: impl IntoIterator<Item: Into<Vec2>>) -> Self {
        Self { segments: points.into_iter().map(|point| Segment::Line(point.into())).collect() }
    }

    /// Straight lines through `points` and back to the first.
    pub fn polygon(points: impl IntoIterator<Item: Into<Vec2>>) -> Self {
        Self::polyline(points).close()
    }

    /// A rectangle with rounded corners. The radius is limited to half of the shorter side.
    pub fn round_rect(rect: Rect, radius: f32) -> Self {
        let radius = radius.min(rect.width.min(rect.height) / 2.0).max(0.0);
        // The arc of the top left corner starts half a turn from the right.
        let start_quarters = [2.0, 3.0, 0.0, 1.0];
        let mut path = Self::new();
        for (center, quarters) in rect.inset(radius).corners().into_iter().zip(start_quarters) {
            path = path.arc(center, radius, quarters * FRAC_PI_2, FRAC_PI_2);
        }
        path.close()
    }

    /// An ellipse with these horizontal and vertical radii.
    pub fn ellipse(center: impl Into<Vec2>, radii: impl Into<Vec2>) -> Self {
        Self::new().elliptic_arc(center.into(), radii.into(), 0.0, TAU).close()
    }

    /// Starts a new contour at `point`.
    #[must_use]
    pub fn move_to(self, point: impl Into<Vec2>) -> Self {
        self.push(Segment::Move(point.into()))
    }

    /// Adds a straight line to `point`. With no contour open, it starts one there.
    #[must_use]
    pub fn line_to(self, point: impl Into<Vec2>) -> Self {
        self.push(Segment::Line(point.into()))
    }

    /// Adds a quadratic Bézier curve.
    #[must_use]
    pub fn quad_to(self, control: impl Into<Vec2>, end: impl Into<Vec2>) -> Self {
        let control = control.into();
        let end = end.into();
        let start = match self.segments.last() {
            Some(
                &(Segment::Move(point) | Segment::Line(point) | Segment::Cubic([_, _, point])),
            ) => point,
            Some(Segment::Close) | None => return self.line_to(control).line_to(end),
        };
        self.cubic_to(control.lerp(start, 1.0 / 3.0), control.lerp(end, 1.0 / 3.0), end)
    }

    /// Adds a cubic Bézier curve.
    #[must_use]
    pub fn cubic_to(
        self,
        first_control: impl Into<Vec2>,
        second_control: impl Into<Vec2>,
        end: impl Into<Vec2>,
    ) -> Self {
        self.push(Segment::Cubic([first_control.into(), second_control.into(), end.into()]))
    }

    /// Adds a line to the start of an arc, and the arc. Angles go clockwise from the right, and a
    /// negative sweep runs the other way.
    #[must_use]
    pub fn arc(
        self,
        center: impl Into<Vec2>,
        radius: f32,
        start_radians: f32,
        sweep_radians: f32,
    ) -> Self {
        self.elliptic_arc(center.into(), Vec2::splat(radius), start_radians, sweep_radians)
    }

    /// Joins the contour's end to its start, and ends it.
    #[must_use]
    pub fn close(self) -> Self {
        self.push(Segment::Close)
    }

    fn push(mut self, segment: Segment) -> Self {
        self.segments.push(segment);
        self
    }

    fn elliptic_arc(self, center: Vec2, radii: Vec2, start: f32, sweep: f32) -> Self {
        let on_ellipse = |unit: Vec2| center + Vec2::new(unit.x * radii.x, unit.y * radii.y);
        let sweep = sweep.clamp(-TAU, TAU);
        let curves = (sweep.abs() / FRAC_PI_2).ceil();
        let turn = sweep / curves;
        // With handles this long, the middle of each curve lies on the circle.
        let handle = 4.0 / 3.0 * coinop_math::tan(turn / 4.0);
        let mut from = Vec2::from_angle(start);
        let mut path = self.line_to(on_ellipse(from));
        for curve in 1..=curves as u32 {
            let to = Vec2::from_angle(start + turn * curve as f32);
            let first_control = from + from.perpendicular() * handle;
            let second_control = to - to.perpendicular() * handle;
            path = path.cubic_to(
                on_ellipse(first_control),
                on_ellipse(second_control),
                on_ellipse(to),
            );
            from = to;
        }
        path
    }

    /// The contours as lines that stray from the curves by at most `tolerance`.
    pub(crate) fn flatten(&self, tolerance: f32) -> Vec<Polyline> {
        let mut contours = Vec::new();
        let mut points = Vec::new();
        let mut finish = |points: &mut Vec<Vec2>, closed| {
            if !points.is_empty() {
                contours.push(Polyline { points: std::mem::take(points), closed });
            }
        };
        for &segment in &self.segments {
            match segment {
                Segment::Move(point) => {
                    finish(&mut points, false);
                    points.push(point);
                }
                Segment::Line(point) => points.push(point),
                Segment::Cubic([b, c, d]) => {
                    let a = points.pop().unwrap_or(b);
                    points.extend(flatten_cubic([a, b, c, d], tolerance));
                }
                Segment::Close => finish(&mut points, true),
            }
        }
        finish(&mut points, false);
        contours
    }
}

fn flatten_cubic([a, b, c, d]: [Vec2; 4], tolerance: f32) -> impl Iterator<Item = Vec2> {
    // A chord strays by at most an eighth of the second derivative times its share squared.
    let bend = 6.0 * (a - b * 2.0 + c).length().max((b - c * 2.0 + d).length());
    let pieces = (bend / (8.0 * tolerance)).sqrt().ceil().clamp(1.0, MAX_PIECES);
    (0..=pieces as u32).map(move |piece| {
        let t = piece as f32 / pieces;
        let u = 1.0 - t;
        a * (u * u * u) + b * (3.0 * u * u * t) + c * (3.0 * u * t * t) + d * (t * t * t)
    })
}
