//! Following the floor, from one straight stretch to the next.

use coinop_math::Limit;

use super::mover::Mover;
use super::piece::Face;
use crate::precise::Point;

/// A straight part of the floor that starts under the body.
#[derive(Clone, Copy)]
struct Stretch {
    face: Face,
    direction: Point,
    length: f64,
}

impl Mover<'_> {
    /// Walks sideways by `motion.x`. If the floor ends first, it returns what is left of `motion`.
    pub(super) fn walk(&mut self, motion: Point) -> Point {
        let side = motion.x.signum();
        let mut remaining = motion.x.abs();
        while remaining > 0.0 {
            let Some(stretch) = self.stretch(side) else {
                if self.step_down() {
                    continue;
                }
                return motion * (remaining / motion.x.abs());
            };
            self.shift(Point::DOWN * (stretch.face.gap / -stretch.face.normal.y));
            let run = stretch.direction.x.abs();
            let length = stretch.length.at_most(remaining / run);
            match self.advance(stretch.direction * length) {
                None if length < stretch.length => break,
                None => remaining -= length * run,
                Some(contact) if contact.distance > self.body.tolerance() => {
                    remaining -= contact.distance * run;
                }
                Some(contact) => {
                    let Some(forwards) = self.step_up(side) else {
                        self.note_wall(contact.face.normal);
                        break;
                    };
                    remaining -= forwards;
                }
            }
        }
        if self.floor().is_none() {
            self.step_down();
        }
        Point::ZERO
    }

    /// Of the floors that lead to this side, the one that rises most.
    fn stretch(&self, side: f64) -> Option<Stretch> {
        let mut best = None::<Stretch>;
        self.visit_near(self.body, |piece, _| {
            for face in piece.touching_faces(self.body) {
                let direction = Point::new(-face.normal.y, face.normal.x) * side;
                if !self.ground.is_floor(face.normal)
                    || best.is_some_and(|best| best.direction.y <= direction.y)
                {
                    continue;
                }
                let length = piece.exit_distance(self.body, direction);
                if length > self.body.tolerance() {
                    best = Some(Stretch { face, direction, length });
                }
            }
        });
        best
    }

    fn step_height(&self) -> f64 {
        let height = self.ground.step_height.map_or(self.body.size().y / 10.0, f64::from);
        height.at_least(0.0).at_most(f32::MAX.into()) + 4.0 * self.body.tolerance()
    }

    /// Climbs onto the edge of a low step, and returns how far forwards that took the body.
    fn step_up(&mut self, side: f64) -> Option<f64> {
        let start = self.body;
        let forwards = 4.0 * start.tolerance();
        self.advance(Point::UP * self.step_height());
        if self.advance(Point::RIGHT * (side * forwards)).is_none() {
            self.advance(Point::DOWN * self.step_height());
            if self.floor().is_some() {
                return Some(forwards);
            }
        }
        self.body = start;
        None
    }

    /// Drops onto a floor that is no more than a step below, if there is one.
    fn step_down(&mut self) -> bool {
        let start = self.body;
        let contact = self.advance(Point::DOWN * self.step_height());
        if contact.is_some_and(|it| it.distance > start.tolerance()) && self.floor().is_some() {
            return true;
        }
        self.body = start;
        false
    }
}
