//! The paddle: how it moves, grows and swings.

use coinop::math::Rect;
use serde::{Deserialize, Serialize};

use super::{FIELD, STEP_SECONDS, Steer};

const TOP: f32 = 494.0;
const HEIGHT: f32 = 14.0;
/// Units a second, by keys and by mouse.
const PUSH_SPEED: f32 = 720.0;
const POINTER_SPEED: f32 = 3000.0;
/// The share of the missing speed that a step makes up. Starting gently lets a tap aim finely;
/// stopping hard keeps the paddle from sliding.
const STARTING: f32 = 0.2;
const STOPPING: f32 = 0.6;
/// A ball that arrives this many steps after a swing began is smashed.
const SMASH_STEPS: u32 = 11;
/// The next swing has to wait, so that hammering the button is worse than timing it.
const SWING_STEPS: u32 = 34;

/// What the player steers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paddle {
    /// Its middle.
    pub x: f32,
    /// Its middle a step ago.
    pub last_x: f32,
    /// Its width now, which eases towards what the powers make it.
    pub width: f32,
    speed: f32,
    steps_since_swing: u32,
}

impl Paddle {
    /// Its width with no power at work.
    pub const WIDTH: f32 = 92.0;

    /// Where it stops a ball.
    pub fn rect(&self) -> Rect {
        Rect::new(self.x - self.width / 2.0, TOP, self.width, HEIGHT)
    }

    /// How much of the time for a smash has gone by, from 0 to 1, while it lasts.
    pub fn smash(&self) -> Option<f32> {
        (self.steps_since_swing < SMASH_STEPS)
            .then(|| self.steps_since_swing as f32 / SMASH_STEPS as f32)
    }

    /// How ready it is for the next swing, from 0 to 1.
    pub fn charge(&self) -> f32 {
        self.steps_since_swing as f32 / SWING_STEPS as f32
    }

    pub(super) fn step(&mut self, steer: Steer, width: f32) {
        self.steps_since_swing = (self.steps_since_swing + 1).min(SWING_STEPS);
        self.width += (width - self.width).clamp(-4.0, 4.0);
        let speed = match steer {
            Steer::Push(push) => {
                let wanted = push * PUSH_SPEED;
                let grip = if wanted * self.speed > 0.0 || self.speed == 0.0 {
                    STARTING
                } else {
                    STOPPING
                };
                self.speed += (wanted - self.speed) * grip;
                self.speed = if self.speed.abs() < 5.0 { 0.0 } else { self.speed };
                self.speed
            }
            Steer::To(x) => {
                self.speed = 0.0;
                ((x - self.x) / STEP_SECONDS).clamp(-POINTER_SPEED, POINTER_SPEED)
            }
        };
        let half = self.width / 2.0;
        self.last_x = self.x;
        self.x = (self.x + speed * STEP_SECONDS).clamp(FIELD.x + half, FIELD.right() - half);
    }

    /// Swings if it is ready, and tells whether it did.
    pub(super) fn swing(&mut self) -> bool {
        let is_ready = self.steps_since_swing == SWING_STEPS;
        if is_ready {
            self.steps_since_swing = 0;
        }
        is_ready
    }
}

impl Default for Paddle {
    fn default() -> Self {
        let x = FIELD.center().x;
        Self { x, last_x: x, width: Self::WIDTH, speed: 0.0, steps_since_swing: SWING_STEPS }
    }
}
