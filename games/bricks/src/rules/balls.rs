//! How balls fly and what they come off.

use coinop::math::{Rect, Vec2, sin};
use serde::{Deserialize, Serialize};

use super::wall::{BLAST, MELT};
use super::{Brick, Event, FIELD, Paddle, Phase, Power, STEP_SECONDS, World};

/// Units a second: at first, for each level, and for each return up to `MAX_RETURNS`.
const FIRST_SPEED: f32 = 330.0;
const SPEED_A_LEVEL: f32 = 16.0;
const SPEED_A_RETURN: f32 = 4.5;
const MAX_RETURNS: u32 = 36;
const SMASH_SPEEDUP: f32 = 1.45;
const SLOW_SPEEDUP: f32 = 0.68;
/// A smashed ball goes through this many bricks.
const SMASH_BRICKS: u8 = 3;
/// No ball flies flatter than this, in radians from upright, or it would take ages to come down.
const FLATTEST: f32 = 1.2;
/// A ball moves at most this far between two looks at what it touches.
const STRIDE: f32 = 3.0;
const UP: Vec2 = Vec2::new(0.0, -1.0);

/// A ball.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    /// Its centre.
    pub at: Vec2,
    /// Its centre a step ago.
    pub last_at: Vec2,
    /// Its direction, of length 1.
    pub heading: Vec2,
    /// How many more bricks it goes through after a smash.
    pub force: u8,
}

impl Ball {
    /// Half its width.
    pub const RADIUS: f32 = 7.0;
    /// The radians from upright at which it leaves the paddle's very end.
    pub const WIDEST_RETURN: f32 = 1.08;

    pub(super) fn on(paddle: &Paddle) -> Self {
        let above = |x| Vec2::new(x, paddle.rect().y - Self::RADIUS);
        Self { at: above(paddle.x), last_at: above(paddle.last_x), heading: UP, force: 0 }
    }

    /// Turned by `radians`, but never too flat.
    pub(super) fn turned(self, radians: f32) -> Self {
        let turned = self.heading.rotated(radians);
        let x = turned.x.clamp(-sin(FLATTEST), sin(FLATTEST));
        Self { heading: Vec2::new(x, (1.0 - x * x).sqrt().copysign(turned.y)), ..self }
    }

    /// A square a little smaller than the ball, so that it never comes off a corner that it missed.
    fn body(&self) -> Rect {
        Rect::centered(self.at, Vec2::splat(1.7 * Self::RADIUS))
    }
}

impl World {
    /// The height of the shield.
    pub const SHIELD_Y: f32 = 526.0;

    /// How fast a ball flies now, in units a second.
    pub fn speed(&self, ball: &Ball) -> f32 {
        let returns = self.returns.min(MAX_RETURNS) as f32;
        let speed = FIRST_SPEED + SPEED_A_LEVEL * self.level as f32 + SPEED_A_RETURN * returns;
        let slowed = if self.has(Power::Slow) { SLOW_SPEEDUP } else { 1.0 };
        speed * slowed * if ball.force > 0 { SMASH_SPEEDUP } else { 1.0 }
    }

    /// Keeps the ball on the paddle, with its aim swaying from side to side.
    pub(super) fn hold_ball(&mut self, serve: bool, events: &mut Vec<Event>) {
        let sway = 0.6 * sin(self.phase_steps as f32 * 0.035 + 0.6);
        self.balls = vec![Ball::on(&self.paddle).turned(sway)];
        if serve {
            self.phase = Phase::Playing;
            self.phase_steps = 0;
            events.push(Event::Served);
        }
    }

    pub(super) fn move_balls(&mut self, events: &mut Vec<Event>) {
        for mut ball in std::mem::take(&mut self.balls) {
            ball.last_at = ball.at;
            let distance = self.speed(&ball) * STEP_SECONDS;
            let strides = (distance / STRIDE).ceil();
            for _ in 0..strides as u32 {
                self.stride(&mut ball, distance / strides, events);
            }
            if ball.at.y < FIELD.bottom() + Ball::RADIUS {
                self.balls.push(ball);
            } else {
                events.push(Event::Dropped { at: ball.at });
            }
        }
    }

    /// Moves along one axis and then the other, so that it is plain which way to bounce.
    fn stride(&mut self, ball: &mut Ball, distance: f32, events: &mut Vec<Event>) {
        for axis in [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)] {
            let before = ball.at;
            let along = axis * ball.heading.dot(axis);
            ball.at += along * distance;
            if let Some(skew) = self.obstacle(ball, events) {
                *ball =
                    Ball { at: before, heading: ball.heading - along * 2.0, ..*ball }.turned(skew);
            }
        }
        if ball.heading.y > 0.0 {
            self.catch(ball, events);
        }
    }

    /// Hits what the ball touches. If that stops it, gives the radians by which it comes off askew.
    fn obstacle(&mut self, ball: &mut Ball, events: &mut Vec<Event>) -> Option<f32> {
        let room = FIELD.inset(Ball::RADIUS);
        if ball.at.y < room.y || !(room.x..=room.right()).contains(&ball.at.x) {
            ball.force = if ball.at.y < room.y { 0 } else { ball.force };
            events.push(Event::Bounced { at: ball.at });
            return Some(0.0);
        }
        let (cell, brick) = self.wall.touching(ball.body())?;
        if self.has(Power::Fire) {
            self.strike(cell, MELT, events);
            return None;
        }
        let broke = self.strike(cell, if ball.force > 0 { BLAST } else { 1 }, events);
        ball.force = if broke { ball.force.saturating_sub(1) } else { 0 };
        // Steel never gives way, so without a skew a ball could loop between it for ever.
        let skew = if brick == Brick::Steel { self.random.range(-0.07..0.07) } else { 0.0 };
        if ball.force == 0 { Some(skew) } else { None }
    }

    /// Turns a falling ball back if the paddle or the shield is under it.
    fn catch(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        let paddle = self.paddle.rect();
        if paddle.nearest(ball.at).distance(ball.at) <= Ball::RADIUS + 1.0 {
            let is_smash = self.paddle.smash().is_some();
            let side = ((ball.at.x - self.paddle.x) / (paddle.width / 2.0)).clamp(-1.0, 1.0);
            ball.heading = UP.rotated(side * Ball::WIDEST_RETURN);
            ball.force = if is_smash { SMASH_BRICKS } else { 0 };
            self.chain = if is_smash { self.chain } else { 0 };
            self.returns += 1;
            events.push(Event::Returned { at: ball.at, is_smash });
        } else if ball.at.y + Ball::RADIUS >= Self::SHIELD_Y && self.has(Power::Shield) {
            ball.heading.y = -ball.heading.y;
            self.end(Power::Shield);
            events.push(Event::Shielded { at: ball.at });
        }
    }
}
