//! A body while it is being moved, and the small moves that all others are made of.

use coinop_math::{Limit, Rect, Vec2};

use super::piece::{Contact, Face, Piece};
use super::{Ground, Moved, Platform};
use crate::precise::{Bounds, Point};

pub(super) struct Mover<'a> {
    pub(super) ground: &'a Ground,
    pub(super) body: Bounds,
    /// The platform that is moving the body, and so is not in its way.
    pub(super) ignored: Option<Platform>,
    pub(super) moved: Moved,
}

/// Something that a body stands on.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    pub(super) face: Face,
    pub(super) one_way: bool,
    pub(super) platform: Option<Platform>,
}

impl<'a> Mover<'a> {
    pub(super) fn new(ground: &'a Ground, body: Rect) -> Option<Self> {
        Some(Self { ground, body: Bounds::of_body(body)?, ignored: None, moved: Moved::default() })
    }

    /// Gives the game's rectangle the place that the body has reached.
    pub(super) fn finish(self, body: &mut Rect) -> Moved {
        let start = body.top_left();
        *body = Rect::at(Vec2::from(self.body.min), body.size());
        Moved { motion: body.top_left() - start, ..self.moved }
    }

    pub(super) fn shift(&mut self, offset: Point) {
        self.body = self.body.translated(offset);
    }

    /// Moves in a straight line, up to the first contact.
    pub(super) fn advance(&mut self, motion: Point) -> Option<Contact> {
        let direction = motion.normalized();
        let nearest = self.ground.nearest(self.body, motion, |piece, platform| {
            if self.ignores(platform) { None } else { piece.sweep(self.body, direction) }
        });
        let Some((contact, _)) = nearest else {
            self.shift(motion);
            return None;
        };
        // Ending exactly on the surface keeps rounding from adding up over the steps.
        self.shift(direction * contact.distance - contact.face.normal * contact.face.gap);
        Some(contact)
    }

    /// Visits every piece that `body` may touch.
    pub(super) fn visit_near(&self, body: Bounds, mut visit: impl FnMut(Piece, Option<Platform>)) {
        self.ground.visit(body, Point::ZERO, |piece, platform| {
            if !self.ignores(platform) {
                visit(piece, platform);
            }
        });
    }

    fn ignores(&self, platform: Option<Platform>) -> bool {
        platform.is_some() && platform == self.ignored
    }

    /// What the body stands on. Of several things, a solid one comes first, and then a platform.
    pub(super) fn floor(&self) -> Option<Floor> {
        let rank = |floor: Floor| (!floor.one_way, floor.platform.is_some());
        let mut best = None::<Floor>;
        self.visit_near(self.body, |piece, platform| {
            if let Some(face) = self.ground.face_under(self.body, &piece) {
                let floor = Floor { face, one_way: piece.one_way, platform };
                if best.is_none_or(|best| rank(floor) > rank(best)) {
                    best = Some(floor);
                }
            }
        });
        best
    }

    /// Moves a body that is inside something out by the shortest way up, left, right or down, and
    /// says whether it is free. It goes no farther than `limit` or its own size, so it cannot pass
    /// through anything else.
    pub(super) fn push_out(&mut self, limit: f64) -> bool {
        let mut shortest = None::<Point>;
        for direction in [Point::UP, Point::LEFT, Point::RIGHT, Point::DOWN] {
            let size = self.body.size().dot(direction).abs();
            let limit = shortest.map_or(limit, Point::length).at_most(size);
            match self.way_out(direction, limit) {
                Some(0.0) => return true,
                Some(distance) if shortest.is_none_or(|it| distance < it.length()) => {
                    shortest = Some(direction * distance);
                }
                _ => {}
            }
        }
        let Some(way_out) = shortest else { return false };
        self.shift(way_out);
        true
    }

    fn way_out(&self, direction: Point, limit: f64) -> Option<f64> {
        let mut distance = 0.0;
        while distance <= limit {
            let body = self.body.translated(direction * distance);
            let mut farther = 0.0_f64;
            self.visit_near(body, |piece, _| {
                if piece.overlaps(body) {
                    farther = farther.at_least(piece.exit_distance(body, direction));
                }
            });
            if farther == 0.0 {
                return Some(distance);
            }
            distance += farther;
        }
        None
    }
}

impl Ground {
    /// The face of `piece` on which `body` stands. It cannot stand on the very corner of a wall.
    pub(super) fn face_under(&self, body: Bounds, piece: &Piece) -> Option<Face> {
        let mut floor = None;
        for face in piece.touching_faces(body) {
            if !self.is_floor(face.normal) {
                return None;
            }
            floor = Some(face);
        }
        floor
    }
}
