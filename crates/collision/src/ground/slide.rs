//! Move-and-slide.

use coinop_math::{Limit, Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::mover::Mover;
use super::{Ground, Platform};
use crate::precise::Point;

/// What a body met in [`Ground::slide`].
///
/// Seen from above, the floor is what stopped it on its way down the screen, and the ceiling is
/// what stopped it on its way up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Moved {
    /// How far it really went.
    pub motion: Vec2,
    /// It stands on something now. That is never so for a body that is leaving the floor upwards.
    pub on_floor: bool,
    /// It bumped its head.
    pub on_ceiling: bool,
    /// It ran into a wall, or into a slope that is too steep to stand on.
    pub on_wall: bool,
    /// The direction away from the floor, or zero if it is on none.
    pub floor_normal: Vec2,
    /// The direction away from the wall, or zero if it met none.
    pub wall_normal: Vec2,
    /// The platform that it stands on.
    pub platform: Option<Platform>,
    /// It is too deep inside something solid to be pushed out, and has not moved.
    pub stuck: bool,
}

impl Ground {
    /// Moves `body` by `motion`, sliding along whatever is in the way.
    ///
    /// It passes through nothing, however long the motion is. On a floor it follows slopes up and
    /// down at the full sideways speed, and gravity does not make it slip. A body that starts
    /// partly inside something is first pushed out. A motion that is not finite counts as none.
    pub fn slide(&self, body: &mut Rect, motion: impl Into<Vec2>) -> Moved {
        let Some(mut mover) = Mover::new(self, *body) else { return Moved::default() };
        if mover.push_out(f64::INFINITY) {
            mover.slide(Point::finite_or_zero(motion.into()));
        } else {
            mover.moved.stuck = true;
        }
        mover.finish(body)
    }

    /// Lets `body` fall through the one-way ground that it stands on, and says whether it did.
    /// Nothing happens if it stands on something solid too.
    ///
    /// ```
    /// use coinop_collision::math::Rect;
    /// use coinop_collision::{Ground, Obstacle};
    ///
    /// let mut ground = Ground::new();
    /// ground.add(Obstacle::rect(Rect::new(0.0, 50.0, 100.0, 4.0)).one_way());
    /// let mut body = Rect::new(20.0, 40.0, 10.0, 10.0);
    /// assert!(ground.slide(&mut body, [0.0, 5.0]).on_floor);
    ///
    /// assert!(ground.drop_through(&mut body));
    /// assert!(!ground.slide(&mut body, [0.0, 5.0]).on_floor);
    /// ```
    pub fn drop_through(&self, body: &mut Rect) -> bool {
        let Some(mut mover) = Mover::new(self, *body) else { return false };
        let Some(floor) = mover.floor().filter(|floor| floor.one_way) else { return false };
        // One-way ground does not hold what has sunk into it, so nothing has to be remembered.
        let depth = 4.0 * mover.body.tolerance() / -floor.face.normal.y;
        mover.shift(Point::DOWN * depth);
        mover.finish(body);
        true
    }
}

impl Mover<'_> {
    pub(super) fn slide(&mut self, motion: Point) {
        let mut rest = motion;
        let mut has_landed = motion.y >= 0.0;
        if has_landed && self.floor().is_some() {
            rest = self.walk(rest);
        }
        // Each surface deflects what is left of the motion that was asked for, not the deflected
        // one, so that a corner that turns out to be a seam costs nothing.
        let mut heading = rest;
        let mut surfaces = Vec::new();
        while heading != Point::ZERO {
            let start = self.body.min;
            let Some(contact) = self.advance(heading) else { break };
            let normal = contact.face.normal;
            rest = rest * (1.0 - contact.distance / heading.length()).at_least(0.0);
            let is_floor = self.ground.is_floor(normal);
            if is_floor {
                has_landed = true;
                rest = self.walk(rest);
            }
            if (self.body.min - start).length() > self.body.tolerance() {
                if contact.distance > self.body.tolerance() {
                    self.note_last(&surfaces);
                }
                surfaces.clear();
            }
            if surfaces.contains(&normal) {
                self.note_corner(&surfaces, rest);
                break;
            }
            surfaces.push(normal);
            heading = if is_floor { rest } else { self.deflect(rest, normal) };
        }
        self.note_last(&surfaces);
        if has_landed && let Some(floor) = self.floor() {
            self.note_floor(floor.face.normal);
            self.moved.platform = floor.platform;
        }
    }

    /// What becomes of `motion` along a surface that is no floor.
    fn deflect(&self, motion: Point, normal: Point) -> Point {
        if !self.ground.is_top_down && normal.y < 0.0 && normal.x != 0.0 {
            // Running at a steep slope must neither lift the body nor slow its fall.
            return Point::new(-motion.y * normal.y / normal.x, motion.y);
        }
        motion - normal * motion.dot(normal)
    }

    /// Notes the surface along which the body has just slid.
    fn note_last(&mut self, surfaces: &[Point]) {
        if let Some(&normal) = surfaces.last() {
            self.note(normal);
        }
    }

    /// Notes the surfaces between which the body is caught.
    fn note_corner(&mut self, surfaces: &[Point], motion: Point) {
        for &normal in surfaces {
            self.note(normal);
        }
        // Two steep slopes hold a body as a floor does. It must be able to jump out.
        let has_side = |side: f64| surfaces.iter().any(|normal| normal.x * side > 0.0);
        if !self.ground.is_top_down && motion.y > 0.0 && has_side(-1.0) && has_side(1.0) {
            self.note_floor(Point::UP);
        }
    }

    fn note(&mut self, normal: Point) {
        let is_level = normal.y.abs() >= normal.x.abs();
        if is_level && normal.y > 0.0 {
            self.moved.on_ceiling = true;
        } else if is_level && self.ground.is_top_down {
            self.note_floor(normal);
        } else if !self.ground.is_floor(normal) {
            self.note_wall(normal);
        }
    }

    fn note_floor(&mut self, normal: Point) {
        self.moved.on_floor = true;
        self.moved.floor_normal = normal.into();
    }

    pub(super) fn note_wall(&mut self, normal: Point) {
        self.moved.on_wall = true;
        self.moved.wall_normal = normal.into();
    }
}
