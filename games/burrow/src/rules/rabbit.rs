//! How the rabbit runs, jumps and glides.

use coinop::prelude::*;
use serde::Serialize;

use super::{Controls, Event, GRAVITY, Level, approach};

const SIZE: Vec2 = Vec2::new(10.0, 14.0);

const RUN_SPEED: f32 = 120.0;
const ICE_SPEED: f32 = 175.0;
const FLOOR_GRIP: f32 = 1200.0;
const AIR_GRIP: f32 = 850.0;
const ICE_GRIP: f32 = 300.0;

/// This clears three tiles, and not four.
const JUMP_SPEED: f32 = 315.0;
/// What is left of the upward speed when the button is let go.
const JUMP_CUT: f32 = 0.45;
/// A jump still works this long after the floor has ended.
const COYOTE_SECONDS: f32 = 0.1;
/// A press this long before landing is kept for the landing.
const BUFFER_SECONDS: f32 = 0.12;
/// Below this speed a held jump has half the gravity, which gives time to aim at its top.
const HANG_SPEED: f32 = 40.0;
const MAX_FALL_SPEED: f32 = 330.0;
const HARD_LANDING_SPEED: f32 = 150.0;

const WIND_SPEED: f32 = 150.0;
const WIND_PUSH: f32 = 1500.0;
const GLIDE_SECONDS: f32 = 0.9;
const GLIDE_FALL_SPEED: f32 = 70.0;

const KNOCK: Vec2 = Vec2::new(110.0, -190.0);
const STUN_SECONDS: f32 = 0.25;
const SAFE_SECONDS: f32 = 1.6;

/// The player's figure.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Rabbit {
    /// Its box, without the ears.
    pub body: Rect,
    /// Its box a step ago.
    pub previous: Rect,
    /// In pixels a second.
    pub velocity: Vec2,
    /// Negative if the player last steered left, positive if right.
    pub facing: f32,
    /// Whether it stands on something.
    pub is_on_floor: bool,
    /// Whether it is pushing into loose earth.
    pub is_digging: bool,
    /// The hits that it can still take, the last of which makes it faint.
    pub hearts: u32,
    /// Runs while its ears carry it.
    pub glide: Countdown,
    /// Runs while it reels from a hit.
    pub stun: Countdown,
    /// Runs while it cannot be hit again.
    pub safety: Countdown,
    coyote: Countdown,
    buffer: Countdown,
    /// Whether letting go of the button still shortens the jump.
    is_jumping: bool,
}

impl Rabbit {
    /// The hearts that it starts with.
    pub const HEARTS: u32 = 3;

    /// A rabbit that stands at the bottom of `place`.
    pub fn new(place: Rect) -> Self {
        let body = Rect::at([place.center().x - SIZE.x / 2.0, place.bottom() - SIZE.y], SIZE);
        Self { body, previous: body, hearts: Self::HEARTS, is_on_floor: true, ..Self::default() }
    }

    /// The middle of its soles.
    pub fn feet(&self) -> Vec2 {
        Vec2::new(self.body.center().x, self.body.bottom())
    }

    /// Whether it stands on `floor`.
    pub(super) fn stands_on(&self, floor: Rect) -> bool {
        let soles = Rect::new(self.body.x, self.body.bottom(), self.body.width, 1.0);
        self.is_on_floor && soles.overlaps(floor)
    }

    /// Whether it has come down on `target` from above.
    pub(super) fn lands_on(&self, target: Rect) -> bool {
        !self.is_on_floor && self.previous.bottom() <= target.center().y
    }

    pub(super) fn step(
        &mut self,
        controls: Controls,
        level: &Level,
        ground: &Ground,
        seconds: f32,
        events: &mut Vec<Event>,
    ) {
        let Self { glide, stun, safety, coyote, buffer, .. } = self;
        for countdown in [glide, stun, safety, coyote, buffer] {
            countdown.update(seconds);
        }
        if !self.stun.is_running() {
            self.run(controls.run, level, seconds);
        }
        self.jump(controls, events);
        if level.winds.iter().any(|wind| wind.overlaps(self.body)) {
            self.soar(seconds, events);
        } else {
            self.fall(controls.holds_jump, seconds);
        }
        // A stick that leans a little downwards in a run must not drop the rabbit off a plank.
        if controls.holds_down && controls.run.abs() < 0.5 && self.is_on_floor {
            ground.drop_through(&mut self.body);
        }
        self.slide(ground, seconds, events);
    }

    fn run(&mut self, direction: f32, level: &Level, seconds: f32) {
        if direction != 0.0 {
            self.facing = direction;
        }
        let (speed, grip) = if !self.is_on_floor {
            // The speed from a run on ice lasts through the jump.
            (RUN_SPEED.at_least(self.velocity.x * direction), AIR_GRIP)
        } else if level.ice.iter().any(|&ice| self.stands_on(ice)) {
            (ICE_SPEED, ICE_GRIP)
        } else {
            (RUN_SPEED, FLOOR_GRIP)
        };
        self.velocity.x = approach(self.velocity.x, direction * speed, grip * seconds);
    }

    fn jump(&mut self, controls: Controls, events: &mut Vec<Event>) {
        if self.is_on_floor {
            self.coyote = Countdown::new(COYOTE_SECONDS);
        }
        if controls.presses_jump {
            self.buffer = Countdown::new(BUFFER_SECONDS);
        }
        if self.buffer.is_running() && self.coyote.is_running() {
            self.launch(JUMP_SPEED);
            self.is_jumping = true;
            events.push(Event::Jumped);
        } else if self.is_jumping && !controls.holds_jump && self.velocity.y < 0.0 {
            self.velocity.y *= JUMP_CUT;
            self.is_jumping = false;
        }
    }

    fn soar(&mut self, seconds: f32, events: &mut Vec<Event>) {
        if !self.glide.is_running() {
            events.push(Event::Lifted);
        }
        self.glide = Countdown::new(GLIDE_SECONDS);
        self.is_jumping = false;
        self.velocity.y = approach(self.velocity.y, -WIND_SPEED, WIND_PUSH * seconds);
    }

    fn fall(&mut self, holds_jump: bool, seconds: f32) {
        let is_hanging = self.is_jumping && holds_jump && self.velocity.y.abs() < HANG_SPEED;
        let gravity = if is_hanging { GRAVITY / 2.0 } else { GRAVITY };
        let limit = if self.glide.is_running() { GLIDE_FALL_SPEED } else { MAX_FALL_SPEED };
        self.velocity.y = (self.velocity.y + gravity * seconds).at_most(limit);
    }

    fn slide(&mut self, ground: &Ground, seconds: f32, events: &mut Vec<Event>) {
        let moved = ground.slide(&mut self.body, self.velocity * seconds);
        self.is_on_floor = moved.on_floor && self.velocity.y >= 0.0;
        if self.is_on_floor {
            if self.velocity.y > HARD_LANDING_SPEED {
                events.push(Event::Landed);
            }
            self.is_jumping = false;
            self.glide.stop();
        }
        if self.is_on_floor || moved.on_ceiling {
            self.velocity.y = 0.0;
        }
        if moved.on_wall {
            self.velocity.x = 0.0;
        }
    }

    /// Throws it upwards.
    pub(super) fn launch(&mut self, speed: f32) {
        self.velocity.y = -speed;
        self.is_on_floor = false;
        self.is_jumping = false;
        self.coyote.stop();
        self.buffer.stop();
        self.glide.stop();
    }

    /// Springs off something that it has stomped: as high as a jump if the button is held.
    pub(super) fn rebound(&mut self, holds_jump: bool) {
        self.launch(if holds_jump { JUMP_SPEED } else { 0.7 * JUMP_SPEED });
    }

    /// Takes a heart and knocks it away from `attacker`, unless it has just been hit.
    pub(super) fn hurt(&mut self, attacker: Rect, events: &mut Vec<Event>) {
        if self.safety.is_running() {
            return;
        }
        self.hearts -= 1;
        self.launch(-KNOCK.y);
        self.velocity.x = KNOCK.x.copysign(self.body.center().x - attacker.center().x);
        self.stun = Countdown::new(STUN_SECONDS);
        self.safety = Countdown::new(SAFE_SECONDS);
        if self.hearts > 0 {
            events.push(Event::Hurt);
        }
    }
}
