//! The landscape behind each level, and the field's glass and rails.

use coinop::prelude::*;

use super::SCREEN;
use super::palette::{self, INK, Sky};
use crate::rules::{FIELD, World};

const HORIZON: f32 = 440.0;
const FADE_IN_STEPS: f32 = 24.0;

pub(super) fn draw(canvas: &mut Canvas, world: &World, seconds: f32) {
    let arrival = if world.level > 0 { world.level_steps as f32 / FADE_IN_STEPS } else { 1.0 };
    if arrival < 1.0 {
        still(canvas, world.level - 1);
    }
    canvas.faded(arrival, |canvas| still(canvas, world.level));
    twinkle(canvas, seconds);
}

fn still(canvas: &mut Canvas, level: usize) {
    canvas.cached(level, SCREEN, |canvas| {
        let sky = palette::sky(level);
        let random = &mut Random::new(level as u64 + 11);
        draw_sky(canvas, sky, random);
        sun(canvas, sky, Vec2::new(480.0 + [0.0, -170.0, 150.0][level % 3], HORIZON - 52.0));
        mountains(canvas, sky, random);
        field(canvas, sky);
    });
}

fn draw_sky(canvas: &mut Canvas, sky: Sky, random: &mut Random) {
    let air = Paint::linear([0.0, 0.0], [0.0, HORIZON], sky.zenith, sky.horizon);
    canvas.fill(air.stop(0.55, sky.zenith.mix(sky.horizon, 0.25)));
    for _ in 0..5 {
        let at = [random.range(0.0..SCREEN.width), random.range(20.0..260.0)];
        canvas.glow(at, random.range(120.0..220.0), sky.neon.alpha(0.08));
    }
    for _ in 0..260 {
        let at = Vec2::new(random.range(0.0..SCREEN.width), random.range(0.0..HORIZON));
        let brightness = random.range(0.25..0.9) * (1.0 - at.y / HORIZON);
        // Beside the panels' letters a bright star would read as an accent.
        let brightness = if FIELD.contains(at) { brightness } else { 0.4 * brightness };
        canvas.circle(at, random.range(0.5..1.2), Color::WHITE.alpha(brightness));
    }
}

fn sun(canvas: &mut Canvas, sky: Sky, center: Vec2) {
    const RADIUS: f32 = 92.0;
    canvas.glow(center, 3.2 * RADIUS, sky.sun.alpha(0.45));
    let disc = Rect::centered(center, Vec2::splat(2.0 * RADIUS));
    let paint = Paint::vertical(disc, sky.sun, sky.horizon.mix(sky.sun, 0.05));
    // Haze cuts it into bands, further apart towards the horizon.
    let mut top = disc.y;
    for band in 0..8 {
        let bottom = disc.y + 62.0 + 15.0 * band as f32;
        let strip = Rect::between([disc.x, top], [disc.right(), bottom]);
        canvas.clipped(strip, |canvas| canvas.circle(center, RADIUS, &paint));
        top = bottom + 1.5 + band as f32;
    }
}

fn mountains(canvas: &mut Canvas, sky: Sky, random: &mut Random) {
    for (foot, height, nearness) in
        [(HORIZON, 105.0, 0.5), (HORIZON + 35.0, 85.0, 0.72), (HORIZON + 78.0, 60.0, 0.9)]
    {
        let mut ridge = vec![Vec2::new(SCREEN.width, SCREEN.height), Vec2::new(0.0, SCREEN.height)];
        for step in 0..=24 {
            let x = SCREEN.width * step as f32 / 24.0;
            // A valley in the middle keeps the paddle's ground calm.
            let side = 0.2 + 0.8 * (2.0 * x / SCREEN.width - 1.0).abs();
            let peak =
                if step % 2 == 0 { random.range(0.6..1.0) } else { random.range(0.25..0.65) };
            let stagger = if step % 24 == 0 { 0.0 } else { random.range(-12.0..12.0) };
            ridge.push(Vec2::new(x + stagger, foot - height * side * peak));
        }
        let rock = sky.horizon.mix(sky.zenith, nearness);
        let slope =
            Paint::linear([0.0, foot - height], [0.0, foot + 40.0], rock, rock.mix(INK, 0.45));
        canvas.polygon(ridge.clone(), slope);
        canvas.polyline(ridge.split_off(2), 1.0, sky.neon.alpha(0.22));
    }
}

fn field(canvas: &mut Canvas, sky: Sky) {
    // It runs on below the screen, so that it is open at the bottom.
    let glass = Rect { height: FIELD.height + 40.0, ..FIELD }.inset(-2.0);
    canvas.round_rect(
        glass,
        8.0,
        Paint::vertical(glass, INK.alpha(0.5), INK.alpha(0.6)).stop(0.62, INK.alpha(0.32)),
    );
    for (width, alpha) in [(18.0, 0.04), (12.0, 0.06), (7.0, 0.14), (3.5, 1.0)] {
        canvas.stroke_round_rect(glass, 8.0, width, sky.neon.alpha(alpha));
    }
    canvas.stroke_round_rect(glass, 8.0, 1.2, sky.neon.lighter(0.75));
}

/// A few stars beside the field, where none can be taken for a ball.
fn twinkle(canvas: &mut Canvas, seconds: f32) {
    let random = &mut Random::new(5);
    for side in [0.0, FIELD.right() + 12.0].repeat(4) {
        let at = [side + random.range(4.0..150.0), random.range(250.0..335.0)];
        let phase = seconds * random.range(0.7..1.8) + random.range(0.0..6.0);
        canvas.glow(at, 4.5, Color::WHITE.alpha(phase.sin() * 0.8));
    }
}
