//! Sparks, dust and debris.

use std::f32::consts::TAU;

use coinop_canvas::{Canvas, Color};
use coinop_math::{Random, Rect, Vec2};

const MAX_PARTICLES: usize = 4096;

/// How particles fly from one point. Each gets between half and all of the speed, size and life.
///
/// ```
/// use std::f32::consts::FRAC_PI_2;
///
/// use coinop_effects::Burst;
/// use coinop_effects::canvas::Color;
///
/// const FOUNTAIN: Burst = Burst::new(20, Color::WHITE).towards(-FRAC_PI_2, 0.5).gravity(300.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Burst {
    count: u32,
    color: Color,
    speed: f32,
    radius: f32,
    seconds: f32,
    direction: f32,
    spread: f32,
    drift: Vec2,
    gravity: f32,
    drag: f32,
    look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Look {
    Round,
    Square,
    Glow,
}

impl Burst {
    /// Round dots that fly every way at 120 units a second, and fade within 0.6 s.
    pub const fn new(count: u32, color: Color) -> Self {
        Self {
            count,
            color,
            speed: 120.0,
            radius: 3.0,
            seconds: 0.6,
            direction: 0.0,
            spread: TAU,
            drift: Vec2::ZERO,
            gravity: 0.0,
            drag: 2.0,
            look: Look::Round,
        }
    }

    /// Sets the speed at the start, in units a second.
    pub const fn speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// Sets the size.
    pub const fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// Sets how long they last.
    pub const fn seconds(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    /// Sends them in a fan, `spread` radians wide, around an angle.
    pub const fn towards(self, radians: f32, spread: f32) -> Self {
        Self { direction: radians, spread, ..self }
    }

    /// Adds the velocity of what they come from.
    pub const fn drift(self, velocity: Vec2) -> Self {
        Self { drift: velocity, ..self }
    }

    /// Pulls them down, in units a second squared.
    pub const fn gravity(self, gravity: f32) -> Self {
        Self { gravity, ..self }
    }

    /// Sets how quickly they slow down: 0 is not at all, and the default is 2.
    pub const fn drag(self, drag: f32) -> Self {
        Self { drag, ..self }
    }

    /// Makes them squares, as suits debris and pixel art.
    pub const fn square(self) -> Self {
        Self { look: Look::Square, ..self }
    }

    /// Makes them soft lights.
    pub const fn glowing(self) -> Self {
        Self { look: Look::Glow, ..self }
    }
}

/// Sparks, dust and debris: up to 4,096 at once. They have random numbers of their own, so they
/// never change how a game goes.
///
/// ```
/// use coinop_effects::canvas::{Canvas, Color};
/// use coinop_effects::{Burst, Particles};
///
/// let mut debris = Particles::default();
/// debris.emit([50.0, 50.0], Burst::new(12, Color::RED).square());
/// debris.update(1.0 / 60.0);
/// debris.draw(&mut Canvas::new(100, 100), 1.0);
/// assert_eq!(debris.count(), 12);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Particles {
    flying: Vec<Particle>,
    random: Random,
}

#[derive(Clone, Debug)]
struct Particle {
    burst: Burst,
    previous: Vec2,
    at: Vec2,
    velocity: Vec2,
    /// From 1 down to 0.
    life: f32,
}

impl Particles {
    /// Sends a burst off.
    pub fn emit(&mut self, at: impl Into<Vec2>, burst: Burst) {
        let at = at.into();
        for _ in 0..(burst.count as usize).min(MAX_PARTICLES - self.flying.len()) {
            let angle = burst.direction + burst.spread * self.random.range(-0.5..0.5);
            let speed = burst.speed * self.random.range(0.5..1.0);
            let radius = burst.radius * self.random.range(0.5..1.0);
            let seconds = burst.seconds * self.random.range(0.5..1.0);
            let velocity = Vec2::from_angle(angle) * speed + burst.drift;
            let burst = Burst { radius, seconds: seconds.max(0.0), ..burst };
            self.flying.push(Particle { burst, previous: at, at, velocity, life: 1.0 });
        }
    }

    /// Moves them on by a step.
    pub fn update(&mut self, seconds: f32) {
        self.flying.retain_mut(|Particle { burst, previous, at, velocity, life }| {
            velocity.y += burst.gravity * seconds;
            *velocity /= 1.0 + burst.drag * seconds;
            *previous = *at;
            *at += *velocity * seconds;
            *life -= seconds / burst.seconds;
            *life > 0.0
        });
    }

    /// Draws them, shrinking and fading as they age. `alpha` is how far the frame lies between the
    /// previous step (0) and the current one (1).
    pub fn draw(&self, canvas: &mut Canvas, alpha: f32) {
        for Particle { burst, previous, at, life, .. } in &self.flying {
            let at = previous.lerp(*at, alpha);
            let radius = burst.radius * (0.4 + 0.6 * life);
            let color = burst.color.faded((life * 2.0).min(1.0));
            match burst.look {
                Look::Round => canvas.circle(at, radius, color),
                Look::Square => canvas.rect(Rect::centered(at, Vec2::splat(2.0 * radius)), color),
                Look::Glow => canvas.glow(at, radius, color),
            }
        }
    }

    /// How many are in flight.
    pub fn count(&self) -> usize {
        self.flying.len()
    }
}
