//! The cab and the other cars. Each is drawn about its own middle, facing right.

use coinop::canvas::{Canvas, Color, Paint, Path, Rect, Transform, Vec2};

use super::palette::{DANGER, FLAME, INK, LAMP, PAPER, STEEL, TAXI};
use super::people::{Face, draw_head};
use crate::rules::{Cab, Controls, Person};

const GLASS: Color = Color::hex(0xa8e4f4);
const PAINTS: [u32; 5] = [0xe0564c, 0x4c8fe0, 0xe8e4d8, 0x58b878, 0xc068d0];

/// How a vehicle lies in the air.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub(super) position: Vec2,
    /// From −1 (facing left) to 1; in between, it is turning.
    pub(super) facing: f32,
    pub(super) tilt: f32,
}

impl Pose {
    fn transform(self) -> Transform {
        let width = self.facing.signum() * (0.45 + 0.55 * self.facing.abs());
        let lying = Transform::stretch(width, 1.0).then(Transform::rotate(self.tilt));
        lying.then(Transform::translate(self.position))
    }
}

/// Drawn before the rock, which cuts it off.
pub(super) fn draw_headlight(canvas: &mut Canvas, pose: Pose) {
    canvas.transformed(pose.transform(), |canvas| {
        let light = Paint::linear([24.0, 0.0], [170.0, 0.0], LAMP.alpha(0.3), LAMP.alpha(0.0));
        canvas.polygon([[24.0, 0.0], [170.0, -22.0], [170.0, 44.0], [24.0, 5.0]], light);
    });
}

fn draw_flame(canvas: &mut Canvas, nozzle: Vec2, along: Vec2, width: f32) {
    let across = along.normalized().perpendicular() * width;
    canvas.additive(|canvas| canvas.glow(nozzle + along * 0.35, along.length(), FLAME.alpha(0.45)));
    for (share, color) in [(1.0, FLAME.alpha(0.85)), (0.55, Color::WHITE)] {
        let side = across * share;
        let tip = nozzle + along * share;
        let flame = Path::new().move_to(nozzle - side).quad_to(nozzle - side + along * 0.3, tip);
        canvas.path(&flame.quad_to(nozzle + side + along * 0.3, nozzle + side).close(), color);
    }
}

/// `jets` are the engines, smoothed; `lamp` is the colour of the skids' lights.
pub(super) fn draw_cab(
    canvas: &mut Canvas,
    pose: Pose,
    jets: Controls,
    rider: Option<Person>,
    lamp: Color,
    seconds: f32,
) {
    canvas.transformed(pose.transform(), |canvas| {
        let flicker = |phase: f32| 1.0 + 0.16 * (seconds * 47.0 + phase).sin();
        if jets.steer.abs() > 0.1 {
            let length = -22.0 * jets.steer.abs() * flicker(1.0);
            draw_flame(canvas, Vec2::new(-26.0, 2.0), Vec2::new(length, 0.0), 3.2);
        }
        for x in [-13.0, 13.0] {
            if jets.lift > 0.05 {
                let length = 5.0 + 25.0 * jets.lift * flicker(x);
                draw_flame(canvas, Vec2::new(x, 13.0), Vec2::new(0.0, length), 4.4);
            }
            let nozzle = [[x - 4.0, 8.0], [x + 4.0, 8.0], [x + 5.5, 14.0], [x - 5.5, 14.0]];
            canvas.polygon(nozzle, STEEL);
            let foot = Vec2::new(x * 1.7, Cab::HEIGHT - 1.0);
            canvas.line([x * 1.45, 8.0], foot, 2.0, STEEL.lighter(0.3));
            canvas.line(foot - Vec2::new(3.0, 0.0), foot + Vec2::new(3.0, 0.0), 2.2, lamp);
        }
        draw_cab_body(canvas, rider);
    });
}

pub(super) fn draw_cab_body(canvas: &mut Canvas, rider: Option<Person>) {
    let sign = Rect::new(-7.0, -20.5, 11.0, 5.0);
    canvas.glow(sign.center(), 15.0, LAMP.alpha(if rider.is_none() { 0.6 } else { 0.0 }));
    canvas.round_rect(sign, 1.5, if rider.is_none() { PAPER } else { STEEL });
    let cabin =
        Path::new().move_to([-19.0, -2.0]).cubic_to([-17.0, -20.0], [9.0, -22.0], [17.0, -2.0]);
    canvas.path(&cabin, Paint::linear([0.0, -16.0], [0.0, -2.0], GLASS, GLASS.darker(0.45)));
    draw_head(canvas, Face::Driver, Vec2::new(5.0, -7.0), 4.2, 0.0);
    if let Some(rider) = rider {
        draw_head(canvas, Face::Of(rider), Vec2::new(-9.0, -7.0), 4.2, 0.0);
    }
    canvas.stroke_path(&cabin, 2.2, TAXI);
    canvas.line([-2.0, -15.5], [-2.0, -2.0], 2.0, TAXI);

    let body = Rect::new(-26.0, -4.0, 52.0, 14.0);
    canvas.polygon([[-27.0, -10.0], [-17.0, -3.0], [-25.0, 1.0]], TAXI.darker(0.15));
    canvas.round_rect(body, 6.0, Paint::vertical(body, TAXI.lighter(0.25), TAXI.mix(DANGER, 0.25)));
    for square in 0..12 {
        let corner = [-17.0 + square as f32 * 2.8, 0.4 + (square % 2) as f32 * 2.8];
        canvas.rect(Rect::at(corner, [2.8, 2.8]), INK);
    }
    canvas.ellipse([24.0, 2.0], [2.4, 3.0], Color::WHITE);
    canvas.ellipse([-25.0, 1.5], [1.6, 2.6], DANGER);
}

pub(super) fn draw_car(canvas: &mut Canvas, pose: Pose, number: u32, seconds: f32) {
    let paint = Color::hex(PAINTS[number as usize % PAINTS.len()]);
    canvas.transformed(pose.transform(), |canvas| {
        let trail =
            Paint::linear([-28.0, 0.0], [-150.0, 0.0], DANGER.alpha(0.55), DANGER.alpha(0.0));
        canvas.rect(Rect::new(-150.0, -3.0, 122.0, 3.0), trail);
        let length = -28.0 - 4.0 * (seconds * 53.0).sin();
        draw_flame(canvas, Vec2::new(-28.0, 4.0), Vec2::new(length, 0.0), 3.6);
        if number % 3 == 2 {
            canvas.round_rect(Rect::new(-29.0, -14.0, 52.0, 18.0), 6.0, paint.darker(0.1));
            for x in [-23.0, -11.0, 1.0, 12.0] {
                canvas.round_rect(Rect::new(x, -10.5, 8.5, 6.0), 1.5, LAMP);
            }
        } else {
            canvas.ellipse([-1.0, -4.0], [17.0, 9.5], GLASS.darker(0.3));
            canvas.circle([3.0, -6.0], 3.6, INK.alpha(0.8));
            canvas.polygon([[-31.0, -13.0], [-16.0, -3.0], [-28.0, 0.0]], paint.darker(0.2));
        }
        let body = Path::new().move_to([-29.0, -4.0]).line_to([14.0, -4.0]);
        let body = body.cubic_to([36.0, -2.0], [34.0, 10.0], [16.0, 10.0]).line_to([-25.0, 10.0]);
        canvas.path(
            &body.close(),
            Paint::linear([0.0, -4.0], [0.0, 10.0], paint, paint.darker(0.45)),
        );
        canvas.line([-24.0, 2.0], [20.0, 2.0], 1.2, PAPER.alpha(0.7));
        canvas.circle([28.0, 2.5], 2.2, Color::WHITE);
    });
}
