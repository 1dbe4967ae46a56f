//! Rectangles, polygons and lines that block the way.

use coinop_math::{Limit, Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::piece::Piece;
use crate::precise::Point;

/// A shape that blocks the way, on its own or as part of a [`Tile`](crate::Tile). A [`Rect`]
/// converts to one. A shape with a number that is not finite blocks nothing.
///
/// ```
/// use coinop_collision::math::Rect;
/// use coinop_collision::{Ground, Obstacle};
///
/// let mut ground = Ground::new();
/// ground.add(Obstacle::polygon([[0.0, 100.0], [80.0, 60.0], [160.0, 100.0]]));
/// ground.add(Obstacle::rect(Rect::new(60.0, 20.0, 40.0, 4.0)).one_way());
/// assert!(ground.overlaps(Rect::new(75.0, 70.0, 10.0, 10.0)));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Obstacle {
    pub(super) pieces: Vec<Piece>,
}

impl Obstacle {
    /// An upright box. One with no width or no height is a line, and still blocks.
    pub fn rect(rect: Rect) -> Self {
        let is_finite = rect.top_left().is_finite() && rect.size().is_finite();
        if !is_finite || rect.width < 0.0 || rect.height < 0.0 {
            return Self::default();
        }
        Self { pieces: vec![Piece::rect(rect)] }
    }

    /// The inside of an outline, which may run either way round and may be concave.
    pub fn polygon(corners: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        let corners = finite_points(corners);
        let mut cuts: Vec<f64> = corners.iter().map(|corner| corner.x).collect();
        cuts.sort_by(f64::total_cmp);
        cuts.dedup();
        let mut pieces = Vec::new();
        for &x in cuts.array_windows::<2>() {
            // Between two cuts the inside lies between the first edge and the second, the third
            // and the fourth, and so on.
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut heights: Vec<_> = edges.filter_map(|(&a, &b)| heights_at(x, a, b)).collect();
            heights.sort_by(|a, b| (a[0] + a[1]).total_cmp(&(b[0] + b[1])));
            for [upper, lower] in heights.as_chunks::<2>().0 {
                let top = [0, 1].map(|side| upper[side].at_most(lower[side]));
                let bottom = [0, 1].map(|side| upper[side].at_least(lower[side]));
                pieces.push(Piece { x, top, bottom, one_way: false });
            }
        }
        Self { pieces }
    }

    /// Thin lines from each point to the next.
    pub fn polyline(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        let line = |&[a, b]: &[Point; 2]| {
            let (left, right) = if a.x <= b.x { (a, b) } else { (b, a) };
            let x = [left.x, right.x];
            if a.x == b.x {
                return Piece::rect(Rect::between(a, b));
            }
            Piece { x, top: [left.y, right.y], bottom: [left.y, right.y], one_way: false }
        };
        Self { pieces: finite_points(points).array_windows().map(line).collect() }
    }

    /// The same shape, which only blocks what comes down on it from above.
    #[must_use]
    pub fn one_way(mut self) -> Self {
        for piece in &mut self.pieces {
            piece.one_way = true;
        }
        self
    }
}

impl From<Rect> for Obstacle {
    fn from(rect: Rect) -> Self {
        Self::rect(rect)
    }
}

/// All of the points, or none if one is not finite.
fn finite_points(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Vec<Point> {
    let points: Vec<Vec2> = points.into_iter().map(Into::into).collect();
    if !points.iter().all(|point| point.is_finite()) {
        return Vec::new();
    }
    points.into_iter().map(Point::from).collect()
}

/// The heights of the edge from `a` to `b` at two cuts, if it reaches from one to the other.
fn heights_at(cuts: [f64; 2], a: Point, b: Point) -> Option<[f64; 2]> {
    if a.x.at_most(b.x) > cuts[0] || a.x.at_least(b.x) < cuts[1] {
        return None;
    }
    Some(cuts.map(|x| a.y + (b.y - a.y) * ((x - a.x) / (b.x - a.x))))
}
