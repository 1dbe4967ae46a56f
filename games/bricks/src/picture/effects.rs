//! What answers each event in the picture: sparks, rings, flashes, rising numbers and jolts.

use std::f32::consts::FRAC_PI_2;

use coinop::prelude::*;

use super::marks::{Mark, Shape};
use super::palette::{self, DANGER, FLAME, GOLD, PAPER, RAINBOW};
use super::{hud, pieces};
use crate::rules::{Brick, Cell, Event, FIELD, Phase, Power, World};

const UPWARDS: f32 = -FRAC_PI_2;

#[derive(Default)]
pub(crate) struct Effects {
    /// How long the game has been shown.
    pub(super) seconds: f32,
    /// The score as it counts up to the real one.
    pub(super) score: u32,
    /// These jump to 1 and sink back to 0: the paddle giving way, and the multiplier swelling.
    pub(super) recoil: f32,
    pub(super) swell: f32,
    pub(super) shake: Shake,
    /// Until then, a brick that breaks counts as part of a chain of bombs.
    chain_end_seconds: f32,
    callouts: Callouts,
    debris: Particles,
    lights: Particles,
    marks: Timed<Mark>,
    random: Random,
}

impl Effects {
    pub(crate) fn new(world: &World) -> Self {
        Self { score: world.score, ..Self::default() }
    }

    pub(crate) fn update(&mut self, world: &World, events: &[Event], seconds: f32) {
        self.seconds += seconds;
        self.score += world.score.saturating_sub(self.score).div_ceil(6);
        self.recoil = (self.recoil - 6.0 * seconds).max(0.0);
        self.swell = (self.swell - 4.0 * seconds).max(0.0);
        self.shake.update(seconds);
        self.callouts.update(seconds);
        self.debris.update(seconds);
        self.lights.update(seconds);
        self.marks.update(seconds);
        for &event in events {
            self.react(event, world);
        }
        match world.phase {
            Phase::Playing => self.trail(world),
            Phase::Cleared { .. } if world.phase_steps < 110 && world.phase_steps % 11 == 1 => {
                self.firework();
            }
            _ => {}
        }
    }

    fn react(&mut self, event: Event, world: &World) {
        let neon = palette::sky(world.level).neon;
        match event {
            Event::Returned { at, is_smash: false } => {
                self.recoil = 1.0;
                self.lights.emit(at, sparks(7, neon).towards(UPWARDS, 2.4));
            }
            Event::Returned { at, is_smash: true } => {
                self.lights.emit(at, sparks(22, GOLD).speed(420.0).towards(UPWARDS, 2.6));
                self.mark(at, GOLD, Shape::Ring { radius: 64.0 });
                self.call_out(at, "smash".into(), GOLD);
                self.shake.knock(2.0);
            }
            Event::Bounced { at } => self.mark(at, neon, Shape::Flare { radius: 42.0 }),
            Event::Dented { cell, brick } => {
                self.mark(cell.rect().center(), PAPER, Shape::Flash(cell));
                self.debris
                    .emit(cell.rect().center(), shards(4, palette::of_brick(brick)).radius(2.0));
            }
            Event::Broke { cell, brick, points } => self.shatter(cell, brick, points),
            Event::Multiplied => self.swell = 1.0,
            Event::Caught { at, power } => {
                let color = palette::of_power(power);
                self.lights.emit(at, sparks(16, color));
                self.mark(at, color, Shape::Ring { radius: 48.0 });
                self.call_out(at, hud::name_of(power), color.lighter(0.4));
            }
            Event::Shielded { at } => {
                for x in (0..=26).map(|step| FIELD.x + FIELD.width * step as f32 / 26.0) {
                    self.lights.emit([x, at.y], sparks(3, palette::of_power(Power::Shield)));
                }
            }
            Event::Dropped { at } => {
                self.lights.emit(at, sparks(14, DANGER).speed(320.0).towards(UPWARDS, 1.2));
            }
            Event::LostLife => {
                let paddle = world.paddle.rect();
                for x in [paddle.x + 12.0, paddle.center().x, paddle.right() - 12.0] {
                    self.debris
                        .emit([x, paddle.y], shards(14, PAPER).speed(380.0).towards(UPWARDS, 2.2));
                }
                self.mark(paddle.center(), DANGER, Shape::Flare { radius: 150.0 });
                self.shake.knock(6.0);
            }
            Event::Served | Event::Swung | Event::Fired | Event::Cleared | Event::Checkpoint => {}
        }
    }

    fn shatter(&mut self, cell: Cell, brick: Brick, points: u32) {
        let at = cell.rect().center();
        let color = palette::of_brick(brick);
        for x in [-14.0, 0.0, 14.0] {
            self.debris.emit(at + Vec2::new(x, 0.0), shards(3, color));
        }
        self.lights.emit(at, sparks(4, color));
        self.mark(at, PAPER, Shape::Flash(cell));
        self.callouts.emit(at, points, 12.0, color.lighter(0.7));
        // A wall of bright bricks that trembles through a whole chain of bombs would flash.
        if self.seconds >= self.chain_end_seconds {
            self.shake.knock(if brick == Brick::Bomb { 1.5 } else { 0.6 });
        }
        if brick == Brick::Bomb {
            self.lights.emit(at, sparks(18, FLAME).speed(360.0).radius(9.0));
            self.mark(at, FLAME, Shape::Flare { radius: 110.0 });
            self.mark(at, GOLD, Shape::Ring { radius: 84.0 });
            self.chain_end_seconds = self.seconds + 1.0;
        }
    }

    fn trail(&mut self, world: &World) {
        for ball in &world.balls {
            let is_hot = ball.force > 0 || world.has(Power::Fire);
            let (alpha, radius, speed) = if is_hot { (0.6, 19.0, 45.0) } else { (0.3, 13.0, 0.0) };
            let wisp = Burst::new(1, pieces::ball_color(world, ball).alpha(alpha)).glowing();
            for at in [ball.last_at, ball.last_at.lerp(ball.at, 0.5)] {
                self.lights.emit(at, wisp.radius(radius).speed(speed).seconds(0.28));
            }
        }
    }

    fn firework(&mut self) {
        let sky = FIELD.inset(70.0);
        let at = Vec2::new(self.random.range(sky.x..sky.right()), self.random.range(sky.y..340.0));
        let color = RAINBOW[self.random.range(0..RAINBOW.len())];
        self.lights
            .emit(at, sparks(44, color).speed(260.0).radius(8.0).seconds(1.1).gravity(130.0));
        self.mark(at, color, Shape::Flare { radius: 90.0 });
    }

    fn mark(&mut self, at: Vec2, color: Color, shape: Shape) {
        let mark = Mark { at, color, shape };
        let seconds = mark.seconds();
        self.marks.start(mark, seconds);
    }

    /// A word over the paddle, kept inside the rails.
    fn call_out(&mut self, at: Vec2, text: Text, color: Color) {
        self.callouts.emit(FIELD.inset(70.0).nearest(at), text, 17.0, color);
    }

    /// What must not hide a ball.
    pub(super) fn draw_under(&self, canvas: &mut Canvas, alpha: f32) {
        self.debris.draw(canvas, alpha);
        canvas.additive(|canvas| self.lights.draw(canvas, alpha));
    }

    pub(super) fn draw_over(&self, canvas: &mut Canvas, alpha: f32, cx: &Context) {
        for (mark, timer) in self.marks.iter() {
            mark.draw(canvas, timer.advanced(alpha * cx.seconds).progress());
        }
        self.callouts.draw(canvas, alpha, cx);
    }
}

fn sparks(count: u32, color: Color) -> Burst {
    Burst::new(count, color.lighter(0.25)).glowing().speed(220.0).radius(6.0).seconds(0.5).drag(3.0)
}

fn shards(count: u32, color: Color) -> Burst {
    Burst::new(count, color).square().speed(150.0).radius(3.4).seconds(0.9).gravity(620.0).drag(0.8)
}
