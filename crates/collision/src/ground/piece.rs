//! The one shape that all ground is cut into, and how a box meets it.

use coinop_math::{Limit, Rect};
use serde::{Deserialize, Serialize};

use crate::precise::{Bounds, Point};

/// A direction that approaches a face more slowly than this runs along it.
const PARALLEL: f64 = 1e-9;

/// A trapezoid whose left and right sides are upright. It may be as thin as a line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Piece {
    /// The left and the right side.
    pub(super) x: [f64; 2],
    /// The top at the left and at the right side.
    pub(super) top: [f64; 2],
    /// The bottom at the left and at the right side.
    pub(super) bottom: [f64; 2],
    pub(super) one_way: bool,
}

/// A separating axis of a piece and a box. They overlap if the gap is negative on all of them.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub(super) normal: Point,
    pub(super) gap: f64,
}

/// Where a moving box meets a piece.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub(super) distance: f64,
    /// Its gap is the one that is left there: 0, or less by no more than the tolerance.
    pub(super) face: Face,
}

impl Piece {
    pub(super) fn rect(rect: Rect) -> Self {
        let min = Point::from(rect.top_left());
        let max = min + rect.size().into();
        Self { x: [min.x, max.x], top: [min.y; 2], bottom: [max.y; 2], one_way: false }
    }

    pub(super) fn translated(self, offset: Point) -> Self {
        Self {
            x: self.x.map(|x| x + offset.x),
            top: self.top.map(|y| y + offset.y),
            bottom: self.bottom.map(|y| y + offset.y),
            one_way: self.one_way,
        }
    }

    pub(super) fn bounds(&self) -> Bounds {
        let min = Point::new(self.x[0], self.top[0].at_most(self.top[1]));
        let max = Point::new(self.x[1], self.bottom[0].at_least(self.bottom[1]));
        Bounds { min, max }
    }

    pub(super) fn faces(&self, body: Bounds) -> [Face; 6] {
        let Bounds { min, max } = self.bounds();
        let face = |normal: Point, through: Point| {
            let gap = normal.dot(body.leading_point(normal) - through);
            Face { normal, gap }
        };
        let width = max.x - min.x;
        let slanted = |outwards: Point, [left, right]: [f64; 2]| {
            let normal = Point::new(left - right, width).normalized() * outwards.y;
            face(if left == right { outwards } else { normal }, Point::new(min.x, left))
        };
        [
            face(Point::UP, min),
            face(Point::LEFT, min),
            face(Point::RIGHT, max),
            face(Point::DOWN, max),
            slanted(Point::UP, self.top),
            slanted(Point::DOWN, self.bottom),
        ]
    }

    /// Whether `body` is in it by more than the tolerance.
    pub(super) fn overlaps(&self, body: Bounds) -> bool {
        let tolerance = body.tolerance();
        !self.one_way && self.faces(body).iter().all(|face| face.gap < -tolerance)
    }

    /// Where `body` meets it on the way along `direction`. Grazing it is no contact, which is why
    /// nothing catches on the seam between two pieces. Neither is starting inside it.
    pub(super) fn sweep(&self, body: Bounds, direction: Point) -> Option<Contact> {
        let tolerance = body.tolerance();
        let faces = self.faces(body);
        let mut entry = None::<f64>;
        let mut exit = f64::INFINITY;
        for face in faces {
            let rate = face.normal.dot(direction);
            if face.gap >= -tolerance {
                if rate > -PARALLEL {
                    return None;
                }
                entry = Some(entry.unwrap_or(0.0).at_least(face.gap / -rate));
            } else if rate > PARALLEL {
                exit = exit.at_most((-tolerance - face.gap) / rate);
            }
        }
        let distance = entry.filter(|&entry| entry < exit)?;
        // A corner counts as its most upright face, since it may be a seam in a wall, on which
        // nothing may stand. If it is a seam in a floor, the slide finds that floor next.
        let face = faces
            .into_iter()
            .filter(|face| face.gap >= -tolerance && (!self.one_way || face.normal.y < 0.0))
            .map(|face| Face { gap: face.gap + face.normal.dot(direction) * distance, ..face })
            .filter(|face| face.gap >= -tolerance.at_least(distance * PARALLEL))
            .max_by(|a, b| a.normal.x.abs().total_cmp(&b.normal.x.abs()))?;
        Some(Contact { distance, face })
    }

    /// The distance and the normal at which a ray meets it, which is at once if it starts inside.
    pub(super) fn raycast(&self, origin: Point, direction: Point) -> Option<Contact> {
        let point = Bounds { min: origin, max: origin };
        let tolerance = point.tolerance();
        let mut entry = f64::NEG_INFINITY;
        let mut exit = f64::INFINITY;
        let mut normal = direction * -1.0;
        for face in self.faces(point) {
            let rate = face.normal.dot(direction);
            if rate < -PARALLEL {
                if face.gap >= -tolerance && face.gap / -rate > entry {
                    entry = face.gap / -rate;
                    normal = face.normal;
                }
            } else if rate > PARALLEL {
                if face.gap >= -tolerance {
                    return None;
                }
                exit = exit.at_most(-face.gap / rate);
            } else if face.gap > 0.0 {
                return None;
            }
        }
        let is_from_above = entry.is_finite() && normal.y < 0.0;
        if entry > exit + PARALLEL || (self.one_way && !is_from_above) {
            return None;
        }
        Some(Contact { distance: entry.at_least(0.0), face: Face { normal, gap: 0.0 } })
    }

    /// How far `body`, which touches it or is in it, goes along `direction` until it leaves.
    pub(super) fn exit_distance(&self, body: Bounds, direction: Point) -> f64 {
        let mut exit = f64::INFINITY;
        for face in self.faces(body) {
            let rate = face.normal.dot(direction);
            if rate > PARALLEL {
                exit = exit.at_most(-face.gap / rate);
            }
        }
        exit
    }

    /// The faces on which `body` lies.
    pub(super) fn touching_faces(&self, body: Bounds) -> impl Iterator<Item = Face> + use<> {
        let tolerance = body.tolerance();
        let faces = self.faces(body);
        let is_near = faces.iter().all(|face| face.gap <= tolerance);
        faces.into_iter().filter(move |face| is_near && face.gap >= -tolerance)
    }
}
