//! What moves in the field: paddle, balls, capsules, bolts and the shield.

use std::f32::consts::PI;

use coinop::canvas::Path;
use coinop::prelude::*;

use super::Effects;
use super::palette::{self, DANGER, FLAME, GOLD, ICE, INK, PAPER};
use crate::rules::{Ball, Capsule, FIELD, Phase, Power, World};

pub(super) fn draw(canvas: &mut Canvas, world: &World, alpha: f32, effects: &Effects) {
    if world.has(Power::Shield) {
        shield(canvas, effects.seconds);
    }
    for bolt in &world.bolts {
        let rect = Rect::new(bolt.x - 1.5, bolt.y + World::BOLT_RISE * (1.0 - alpha), 3.0, 16.0);
        canvas.shadow(rect.inset(-1.0), 2.0, 4.0, GOLD.alpha(0.6));
        canvas.round_rect(rect, 1.5, PAPER);
    }
    for &Capsule { at, power } in &world.capsules {
        let at = at - Vec2::new(0.0, Capsule::FALL * (1.0 - alpha));
        canvas.glow(at, 36.0, palette::of_power(power).alpha(0.45 + 0.15 * (at.y * 0.08).sin()));
        capsule(canvas, at, power);
    }
    if !matches!(world.phase, Phase::Missed | Phase::Lost) {
        paddle(canvas, world, alpha, effects.recoil);
    }
    for ball in &world.balls {
        let at = ball.last_at.lerp(ball.at, alpha);
        if world.phase == Phase::Serving {
            aim(canvas, at, ball.heading);
        }
        let color = ball_color(world, ball);
        canvas.additive(|canvas| canvas.glow(at, 30.0, color.alpha(0.6)));
        let shine = Paint::radial(at - Vec2::splat(2.0), 10.0, Color::WHITE, color)
            .stop(0.45, Color::WHITE);
        canvas.circle(at, Ball::RADIUS, shine);
    }
}

pub(super) fn ball_color(world: &World, ball: &Ball) -> Color {
    match ball.force {
        _ if world.has(Power::Fire) => FLAME,
        1.. => GOLD,
        0 if world.has(Power::Slow) => palette::of_power(Power::Slow),
        0 => ICE,
    }
}

fn aim(canvas: &mut Canvas, ball: Vec2, heading: Vec2) {
    for dot in (1..=6).map(|dot| dot as f32) {
        canvas.circle(ball + heading * (8.0 + 13.0 * dot), 2.0, PAPER.alpha(0.85 - 0.12 * dot));
    }
}

fn paddle(canvas: &mut Canvas, world: &World, alpha: f32, recoil: f32) {
    let paddle = &world.paddle;
    let jump = paddle.smash().map_or(0.0, |share| (PI * share.sqrt()).sin());
    let offset = [(paddle.last_x - paddle.x) * (1.0 - alpha), 5.0 * recoil - 9.0 * jump];
    let rect = paddle.rect().translated(offset);
    let light = match paddle.smash() {
        Some(_) => GOLD,
        None if world.has(Power::Narrow) => DANGER,
        None => palette::sky(world.level).neon,
    };
    canvas.shadow(rect.inset(-2.0), 9.0, 12.0, light.alpha(0.4 + 0.4 * jump.max(recoil)));
    if world.has(Power::Laser) {
        for x in [rect.x + 9.0, rect.right() - 9.0] {
            canvas.round_rect(Rect::new(x - 2.5, rect.y - 8.0, 5.0, 12.0), 2.0, GOLD);
        }
    }
    canvas.round_rect(rect, 7.0, Paint::vertical(rect, light.lighter(0.45), light.darker(0.2)));
    let body = Rect { x: rect.x + 13.0, width: rect.width - 26.0, ..rect };
    canvas.round_rect(body, 2.0, Paint::vertical(rect, Color::WHITE, Color::hex(0x9a9cc4)));
    // The slot fills up again as the next smash gets ready.
    let slot = Rect::centered(rect.center(), [body.width - 14.0, 4.0]);
    canvas.round_rect(slot.inset(-1.0), 3.0, INK.alpha(0.85));
    let charge = Rect::centered(slot.center(), [slot.width * paddle.charge(), slot.height]);
    canvas.round_rect(charge, 2.0, if paddle.charge() < 1.0 { light.darker(0.3) } else { GOLD });
}

fn shield(canvas: &mut Canvas, seconds: f32) {
    let color = palette::of_power(Power::Shield);
    let haze = Rect::between([FIELD.x, World::SHIELD_Y], FIELD.bottom_right());
    let strength = 0.4 + 0.12 * (6.0 * seconds).sin();
    canvas.rect(haze, Paint::vertical(haze, color.alpha(strength), color.alpha(0.0)));
    canvas.rect(Rect { height: 2.0, ..haze }, color.lighter(0.4));
}

/// Good ones are bright pills. The bad one is dark and square.
pub(super) fn capsule(canvas: &mut Canvas, at: Vec2, power: Power) {
    let rect = Capsule { at, power }.rect();
    let color = palette::of_power(power);
    let (body, rim, sign, radius) = match power {
        Power::Narrow => (INK, color, color.lighter(0.3), 3.0),
        _ => (color, color.lighter(0.75), INK, 10.0),
    };
    canvas.round_rect(rect, radius, Paint::vertical(rect, body.lighter(0.3), body));
    canvas.stroke_round_rect(rect, radius, 1.5, rim);
    canvas.translated(at, |canvas| symbol(canvas, power, sign));
}

/// A power's sign, around the origin. None is a letter, so all serve every language.
fn symbol(canvas: &mut Canvas, power: Power, color: Color) {
    let mut arrows = |tail: f32, tip: f32| {
        for side in [-1.0, 1.0] {
            let barb = side * (tip + 4.0 * (tail - tip).signum());
            canvas.line([side * tail, 0.0], [side * tip, 0.0], 2.0, color);
            canvas.polyline([[barb, -4.0], [side * tip, 0.0], [barb, 4.0]], 2.0, color);
        }
    };
    match power {
        Power::Wide => arrows(0.0, 11.0),
        Power::Narrow => arrows(12.0, 2.5),
        Power::Split => {
            for at in [[-7.5, 2.0], [0.0, -2.5], [7.5, 2.0]] {
                canvas.circle(at, 3.1, color);
            }
        }
        Power::Laser => {
            let bolt =
                [[3.0, -8.0], [-5.5, 1.5], [-0.8, 1.5], [-3.0, 8.0], [5.5, -1.5], [0.8, -1.5]];
            canvas.polygon(bolt, color);
        }
        Power::Fire => {
            let flame = Path::new().move_to([1.0, -8.0]).quad_to([1.0, -4.0], [4.0, -1.5]);
            let flame = flame.arc([0.0, 2.0], 5.2, -0.6, PI + 1.0).line_to([-3.0, -4.0]);
            canvas.path(&flame.line_to([-1.8, -1.5]).quad_to([-2.5, -5.5], [1.0, -8.0]), color);
        }
        Power::Slow => {
            canvas.stroke_circle(Vec2::ZERO, 6.2, 1.8, color);
            canvas.polyline([[0.0, -3.3], [0.0, 0.3], [2.6, 1.8]], 1.6, color);
        }
        Power::Shield => {
            let top = Path::polyline([[-6.0, -5.0], [0.0, -7.0], [6.0, -5.0]]);
            canvas.path(
                &top.quad_to([6.5, 4.0], [0.0, 7.5]).quad_to([-6.5, 4.0], [-6.0, -5.0]),
                color,
            );
        }
        Power::Life => {
            _ = canvas.text("♥", Vec2::ZERO, &TextStyle::new(15.0).centered().color(color));
        }
    }
}
