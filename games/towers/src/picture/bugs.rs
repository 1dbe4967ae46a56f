//! The bugs, seen from above. Each is drawn about its middle, facing right.

use coinop::prelude::*;

use super::towers::ICE;
use super::{SHADOW, TILE};
use crate::rules::{Bug, BugKind, Road};

const INK: Color = Color::hex(0x24161c);
/// How far above its shadow a wasp flies.
const ALTITUDE: f32 = 10.0;

/// A kind's build.
struct Body {
    color: Color,
    scale: f32,
    leg_pairs: i32,
    leg_length: f32,
    /// From the tail to the head: each part's place and radii.
    parts: &'static [(f32, [f32; 2])],
}

fn body(kind: BugKind) -> Body {
    #[rustfmt::skip]
    let (color, scale, leg_pairs, leg_length, parts): (_, _, _, _, &[_]) = match kind {
        BugKind::Ant    => (0xd8482c, 1.0,  3,  6.5, &[(-5.0, [4.2, 3.2]), (0.3, [2.6, 2.0]), (4.8, [2.8, 2.6])]),
        BugKind::Spider => (0x7a48b8, 1.0,  4, 10.0, &[(-3.5, [5.0, 4.4]), (3.0, [3.2, 2.9])]),
        BugKind::Beetle => (0x2f7fc4, 1.15, 3,  9.0, &[(6.8, [3.2, 3.4]), (-1.0, [8.0, 6.4])]),
        BugKind::Wasp   => (0xffc81e, 1.1,  0,  0.0, &[(-5.0, [5.4, 3.2]), (1.4, [2.8, 2.5]), (5.4, [2.3, 2.5])]),
        BugKind::Queen  => (0xb02458, 1.9,  3,  8.0, &[(-5.5, [6.0, 4.5]), (1.6, [2.9, 2.4]), (6.0, [2.9, 2.9])]),
    };
    Body { color: Color::hex(color), scale, leg_pairs, leg_length, parts }
}

pub(super) fn color(kind: BugKind) -> Color {
    body(kind).color
}

/// How far above the road a kind's body is.
pub(super) fn lift(kind: BugKind) -> Vec2 {
    Vec2::new(0.0, if kind.flies() { -ALTITUDE } else { 0.0 })
}

/// Draws a bug where it was `lag` steps ago.
pub(super) fn draw(canvas: &mut Canvas, bug: &Bug, road: &Road, lag: f32) {
    let distance = bug.distance - bug.stride() * lag;
    let heading = (road.point(distance + 0.2) - road.point(distance - 0.2)).normalized();
    // Each keeps to a lane of its own, so that a crowd is not a string of beads.
    let lane = if bug.kind == BugKind::Queen { 0.0 } else { (bug.id * 2 % 5) as f32 - 2.0 };
    let ground = road.point(distance) * TILE + heading.perpendicular() * (2.2 * lane);
    let at = ground + lift(bug.kind);
    let scale = body(bug.kind).scale;
    canvas.ellipse(ground + Vec2::new(1.0, 2.5), [7.5 * scale, 5.5 * scale], SHADOW.faded(0.7));

    let frozen = color(bug.kind).mix(ICE, if bug.chill > 0.0 { 0.6 } else { 0.0 });
    let flash = 0.8 - f32::from(bug.since_hit) / 6.0;
    let facing = Transform::new(heading * scale, heading.perpendicular() * scale, at);
    let gait = distance * 16.0 / scale + bug.id as f32;
    canvas.transformed(facing, |canvas| {
        figure(canvas, bug.kind, frozen.lighter(flash.max(0.0)), gait);
    });

    let health = bug.health / bug.full_health;
    if health < 1.0 {
        let bar = Rect::centered(at - Vec2::new(0.0, 10.0 * scale), [15.0 * scale, 2.2]);
        canvas.rect(bar.inset(-0.8), INK);
        let fill = Color::hsv(115.0 * health, 0.75, 0.95);
        canvas.rect(Rect { width: bar.width * health, ..bar }, fill);
    }
}

/// Draws a bug of a kind at its usual size, whatever the kind's own.
pub(super) fn figure(canvas: &mut Canvas, kind: BugKind, color: Color, gait: f32) {
    let Body { leg_pairs, leg_length, parts, .. } = body(kind);
    for side in [-1.0, 1.0] {
        for pair in 0..leg_pairs {
            let splay = pair as f32 - (leg_pairs - 1) as f32 / 2.0;
            let swing = side * (gait + 3.1 * pair as f32).sin() * 2.0;
            let knee = [splay * 3.0 + swing / 2.0, side * leg_length * 0.7];
            let foot = [splay * 5.5 + swing, side * (leg_length - splay.abs())];
            canvas.polyline([[splay, 0.0], knee, foot], 1.1, INK);
        }
        if kind != BugKind::Spider {
            canvas.polyline([[6.0, side], [10.0, side * 3.2], [12.0, side * 2.0]], 0.9, INK);
        }
    }
    for &(x, [length, width]) in parts {
        canvas.ellipse([x, 0.0], [length + 0.8, width + 0.8], INK);
        canvas.ellipse([x, 0.0], [length, width], color);
        canvas.ellipse([x + 0.3, -0.35 * width], [0.55 * length, 0.3 * width], color.lighter(0.35));
    }
    markings(canvas, kind, gait);
}

fn markings(canvas: &mut Canvas, kind: BugKind, gait: f32) {
    match kind {
        BugKind::Ant => {}
        BugKind::Spider => {
            canvas.polygon(
                [[-6.5, 0.0], [-4.0, -1.8], [-1.5, 0.0], [-4.0, 1.8]],
                Color::hex(0xffe9a8),
            );
        }
        BugKind::Beetle => {
            canvas.line([-9.0, 0.0], [3.0, 0.0], 0.8, INK);
            canvas.polyline([[4.0, -5.0], [3.0, 0.0], [4.0, 5.0]], 0.8, INK);
        }
        BugKind::Wasp => {
            for (x, reach) in [(-3.2, 2.4), (-6.4, 2.4)] {
                canvas.line([x, -reach], [x, reach], 1.6, INK);
            }
            for side in [-1.0, 1.0] {
                let beat = side * (2.0 + 0.35 * (gait * 2.3).sin());
                canvas.rotated([1.5, 0.0], beat, |canvas| {
                    canvas.ellipse([8.0, 0.0], [6.0, 2.3], Color::WHITE.alpha(0.7));
                });
            }
        }
        BugKind::Queen => {
            let gold = Color::hex(0xffd04a);
            canvas.line([-4.0, -3.6], [-4.0, 3.6], 1.0, gold);
            canvas.line([-7.5, -3.4], [-7.5, 3.4], 1.0, gold);
            let crown = [
                [4.6, -2.0],
                [8.6, -2.6],
                [7.0, -1.0],
                [9.2, 0.0],
                [7.0, 1.0],
                [8.6, 2.6],
                [4.6, 2.0],
            ];
            canvas.polygon(crown, gold);
        }
    }
}
