//! Boxes that move, carry and push.

use coinop_math::{Limit, Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::Ground;
use super::mover::Mover;
use super::piece::Piece;
use crate::precise::Point;

/// The handle of a box in a [`Ground`] that can be moved or removed: a lift, a door or a crusher.
///
/// ```
/// use coinop_collision::Ground;
/// use coinop_collision::math::Rect;
///
/// let mut ground = Ground::new();
/// let lift = ground.add_platform(Rect::new(0.0, 100.0, 48.0, 8.0));
/// let mut hero = Rect::new(10.0, 90.0, 10.0, 10.0);
///
/// let crushed = ground.move_platform(lift, [5.0, -20.0], [&mut hero]);
/// assert!(crushed.is_empty());
/// assert_eq!(hero, Rect::new(15.0, 70.0, 10.0, 10.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Platform(u32);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    /// `None` once it is removed.
    rect: Option<Rect>,
    one_way: bool,
}

impl State {
    fn piece(self) -> Option<Piece> {
        let rect = self.rect.filter(|rect| rect.bottom_right().is_finite())?;
        Some(Piece { one_way: self.one_way, ..Piece::rect(rect) })
    }
}

impl Ground {
    /// Adds a solid platform.
    pub fn add_platform(&mut self, rect: Rect) -> Platform {
        self.push_platform(State { rect: Some(rect), one_way: false })
    }

    /// Adds a platform that only holds what comes down on it from above. It crushes nothing.
    pub fn add_one_way_platform(&mut self, rect: Rect) -> Platform {
        self.push_platform(State { rect: Some(rect), one_way: true })
    }

    fn push_platform(&mut self, state: State) -> Platform {
        self.platforms.push(state);
        Platform(self.platforms.len() as u32 - 1)
    }

    /// Where a platform is, or `None` if it has been removed.
    pub fn platform(&self, platform: Platform) -> Option<Rect> {
        self.platforms.get(platform.0 as usize)?.rect
    }

    /// Puts a platform at `rect`, or removes it with `None`, and carries and pushes nothing. A
    /// removed platform can be put back.
    pub fn set_platform(&mut self, platform: Platform, rect: impl Into<Option<Rect>>) {
        if let Some(state) = self.platforms.get_mut(platform.0 as usize) {
            state.rect = rect.into();
        }
    }

    /// Moves a platform by `motion`. It carries those of `bodies` that stand on it and pushes
    /// those in its way, but nothing stops the platform itself.
    ///
    /// Returns the indices of the bodies that it has crushed against something else.
    pub fn move_platform<'a>(
        &mut self,
        platform: Platform,
        motion: impl Into<Vec2>,
        bodies: impl IntoIterator<Item = &'a mut Rect>,
    ) -> Vec<usize> {
        let mut crushed = Vec::new();
        let Some(&state) = self.platforms.get(platform.0 as usize) else { return crushed };
        let Some((from, before)) = state.rect.zip(state.piece()) else { return crushed };
        let to = from.translated(Point::finite_or_zero(motion.into()));
        self.set_platform(platform, to);
        // The bodies go exactly as far as the platform went after rounding.
        let motion = Point::from(to.top_left()) - from.top_left().into();
        for (index, body) in bodies.into_iter().enumerate() {
            let Some(mut mover) = Mover::new(self, *body) else { continue };
            if !mover.follow(platform, &before, motion) {
                crushed.push(index);
            }
            mover.finish(body);
        }
        crushed
    }

    pub(super) fn platform_pieces(&self) -> impl Iterator<Item = (Platform, Piece)> {
        let states = (0..).zip(&self.platforms);
        states.filter_map(|(index, state)| Some((Platform(index), state.piece()?)))
    }
}

impl Mover<'_> {
    /// Goes along with a platform that was at `before`, and says whether there was room.
    fn follow(&mut self, platform: Platform, before: &Piece, motion: Point) -> bool {
        if self.ground.face_under(self.body, before).is_some() {
            let shortfall = self.yield_to(platform, Point::UP, -motion.y);
            let has_room = before.one_way || self.squeeze_out(shortfall);
            self.slide(Point::RIGHT * motion.x);
            return has_room;
        }
        let Some(contact) = before.sweep(self.body, motion.normalized() * -1.0) else {
            return true;
        };
        if contact.distance >= motion.length() {
            return true;
        }
        let normal = contact.face.normal;
        let distance = motion.dot(normal) * (1.0 - contact.distance / motion.length());
        let shortfall = self.yield_to(platform, normal, distance - contact.face.gap);
        before.one_way || self.squeeze_out(shortfall)
    }

    /// Moves by `distance` along `normal`, and returns how much of that was blocked.
    fn yield_to(&mut self, platform: Platform, normal: Point, distance: f64) -> f64 {
        let start = self.body.min;
        self.ignored = Some(platform);
        self.slide(normal * distance);
        self.ignored = None;
        distance - (self.body.min - start).dot(normal)
    }

    /// Frees a body that a platform pinches at a corner or against a slant.
    fn squeeze_out(&mut self, shortfall: f64) -> bool {
        if shortfall <= self.body.tolerance() {
            return true;
        }
        let size = self.body.size();
        shortfall < size.x.at_most(size.y) && self.push_out(2.0 * shortfall)
    }
}
