//! How the cab flies, lands and gets hurt.

use coinop::math::{Limit, Vec2};
use serde::Serialize;

use super::{Cave, Event, Pad};

const LIFT: f32 = 430.0;
const PUSH: f32 = 300.0;
const DIVE: f32 = 160.0;
/// The share of its speed that the air takes in a second, across and down.
const DRAG: Vec2 = Vec2::new(1.0, 0.55);
/// How long a tank lasts with the main engine on.
const TANK_SECONDS: f32 = 42.0;

/// Its body is two circles of this radius, this far to either side.
const RADIUS: f32 = 13.0;
const AXLE: f32 = 12.0;

/// What the driver does in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Controls {
    /// From −1 (left) to 1 (right).
    pub steer: f32,
    /// From −1 (dive) to 1 (climb).
    pub lift: f32,
}

/// The hover cab.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cab {
    /// Its middle.
    pub position: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    /// What its engines do: the controls, while there is fuel.
    pub engines: Controls,
    /// From 1 (full) to 0.
    pub fuel: f32,
    /// From 1 (sound) to 0 (wrecked).
    pub hull: f32,
    /// The index of the pad that it stands on.
    pub pad: Option<usize>,
}

impl Cab {
    /// From its middle down to its skids.
    pub const HEIGHT: f32 = 18.0;
    /// The fastest touch that passengers call soft.
    pub const SOFT_SPEED: f32 = 75.0;

    /// A new cab on a pad.
    pub fn parked(cave: &Cave, pad: usize) -> Self {
        let position = cave.pads[pad].position - Vec2::new(0.0, Self::HEIGHT);
        let engines = Controls::default();
        Self { position, velocity: Vec2::ZERO, engines, fuel: 1.0, hull: 1.0, pad: Some(pad) }
    }

    /// How hard it would land just now. Sliding sideways counts too, but less.
    pub fn landing_speed(&self) -> f32 {
        self.velocity.y.at_least(self.velocity.x.abs() * 0.6)
    }

    /// The controls that take it to a place and hold it there: for a pointer.
    pub fn towards(&self, position: Vec2) -> Controls {
        let change = (position - self.position) * 1.4 - self.velocity;
        let lift = (0.4 - change.y / 50.0).clamp(0.0, 1.0);
        Controls { steer: (change.x / 50.0).clamp(-1.0, 1.0), lift }
    }

    pub(super) fn fly(&mut self, controls: Controls, gravity: f32, seconds: f32) {
        self.engines = if self.fuel > 0.0 { controls } else { Controls::default() };
        let Controls { steer, lift } = self.engines;
        let upwards = lift * if lift > 0.0 { LIFT } else { DIVE };
        if self.pad.is_some() && upwards <= gravity {
            self.engines = Controls::default();
            return;
        }
        self.pad = None;
        self.fuel =
            (self.fuel - (lift.abs() + steer.abs() * 0.3) * seconds / TANK_SECONDS).at_least(0.0);
        let drag = Vec2::new(self.velocity.x * DRAG.x, self.velocity.y * DRAG.y);
        self.velocity += (Vec2::new(steer * PUSH, gravity - upwards) - drag) * seconds;
        self.position += self.velocity * seconds;
    }

    /// Lands on a pad, or bounces off the rock.
    pub(super) fn touch(&mut self, cave: &Cave, events: &mut Vec<Event>) {
        if self.pad.is_some() {
            return;
        }
        let is_on = |pad: &Pad| {
            let offset = self.position + Vec2::new(0.0, Self::HEIGHT) - pad.position;
            offset.x.abs() <= Pad::REACH - AXLE && (0.0..10.0).contains(&offset.y)
        };
        if self.velocity.y >= 0.0
            && let Some(pad) = cave.pads.iter().position(is_on)
        {
            let speed = self.landing_speed();
            self.hurt(speed - Self::SOFT_SPEED);
            self.position.y = cave.pads[pad].position.y - Self::HEIGHT;
            self.velocity = Vec2::ZERO;
            self.pad = Some(pad);
            return events.push(Event::Landed { speed });
        }
        for axle in [-AXLE, AXLE] {
            let centre = self.position + Vec2::new(axle, 0.0);
            let depth = RADIUS - cave.clearance.at(centre);
            if depth > 0.0 {
                let away = cave.normal(centre);
                self.position += away * depth;
                self.bounce(away, Vec2::ZERO, centre - away * RADIUS, events);
                self.velocity *= 0.97;
            }
        }
        // Lanes lead out of the cave, and the cab is not licensed there.
        let inside = self.position.x.clamp(40.0, cave.size.x - 40.0);
        if inside != self.position.x {
            self.position.x = inside;
            self.velocity.x *= -0.3;
        }
    }

    /// Rebounds in the direction `away` from something at `position` that moves with `velocity`.
    pub(super) fn bounce(
        &mut self,
        away: Vec2,
        velocity: Vec2,
        position: Vec2,
        events: &mut Vec<Event>,
    ) {
        let speed = (velocity - self.velocity).dot(away).at_least(0.0);
        self.velocity += away * speed * 1.4;
        if speed > 30.0 {
            self.hurt(speed.at_most(200.0) - 30.0);
            events.push(Event::Bumped { position, speed });
        }
    }

    fn hurt(&mut self, excess_speed: f32) {
        let share = excess_speed.at_least(0.0) / 220.0;
        self.hull = (self.hull - share * (0.25 + 0.25 * share)).at_least(0.0);
    }
}
