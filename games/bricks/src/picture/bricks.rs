//! The wall.

use coinop::prelude::*;

use super::palette::{self, FLAME, GOLD, INK, RAINBOW};
use crate::rules::{BUILDING_STEPS, Brick, Cell, World};

pub(super) const CORNER: f32 = 4.0;
const FALLING_STEPS: f32 = 18.0;

/// A brick's face: a little smaller than its cell.
pub(super) fn face(cell: Cell) -> Rect {
    cell.rect().inset(1.5)
}

pub(super) fn draw_wall(canvas: &mut Canvas, world: &World, alpha: f32) {
    let steps = world.level_steps as f32 + alpha;
    for (cell, brick) in world.wall.bricks() {
        // They drop into place from the middle outwards.
        let turn = (cell.column - 6).abs() as f32 / 12.0 + (10 - cell.row) as f32 / 20.0;
        let landed = ease::out_cubic(
            (steps - turn * (BUILDING_STEPS as f32 - FALLING_STEPS)) / FALLING_STEPS,
        );
        let rect = face(cell).translated([0.0, -40.0 * (1.0 - landed)]);
        let with_shadow = Rect { height: rect.height + 2.0, ..rect };
        canvas.faded(landed, |canvas| {
            canvas.cached(brick, with_shadow, |canvas| draw_brick(canvas, rect, brick));
            animate(canvas, rect, brick, steps / 60.0);
        });
    }
}

pub(super) fn draw_brick(canvas: &mut Canvas, rect: Rect, brick: Brick) {
    let color = palette::of_brick(brick);
    canvas.round_rect(rect.translated([0.0, 2.0]), CORNER, color.mix(INK, 0.68));
    canvas.round_rect(rect, CORNER, Paint::vertical(rect, color.lighter(0.16), color.darker(0.2)));
    let gloss = Rect { height: 0.42 * rect.height, ..rect.inset(2.0) };
    canvas.round_rect(
        gloss,
        CORNER - 1.5,
        Paint::vertical(gloss, Color::WHITE.alpha(0.34), Color::WHITE.alpha(0.05)),
    );
    let rim = Paint::vertical(rect, Color::WHITE.alpha(0.45), Color::WHITE.alpha(0.04));
    canvas.stroke_round_rect(rect.inset(0.5), CORNER - 0.5, 1.0, rim);
    canvas.translated(rect.center(), |canvas| mark(canvas, brick, color));
}

/// What tells the kinds apart without their colours, drawn around the origin.
fn mark(canvas: &mut Canvas, brick: Brick, color: Color) {
    const CRACKS: [[[f32; 2]; 5]; 2] = [
        [[-13.0, -9.0], [-9.0, -3.0], [-13.0, 1.0], [-7.0, 4.0], [-9.0, 9.0]],
        [[15.0, -9.0], [10.0, -4.0], [14.0, 0.0], [8.0, 3.0], [11.0, 9.0]],
    ];
    match brick {
        Brick::Plain(_) => {}
        Brick::Tough { strength, cracks } => {
            let plate = Rect::centered(Vec2::ZERO, [37.0, 11.0]);
            canvas.stroke_round_rect(plate, 2.0, 1.0, color.darker(0.4).alpha(0.6));
            let left = strength - cracks;
            for pip in 0..left {
                let x = 6.0 * f32::from(pip) - 3.0 * f32::from(left - 1);
                canvas.circle([x, 0.0], 1.9, color.darker(0.62));
            }
            for crack in &CRACKS[..usize::from(cracks)] {
                canvas.translated([0.8, 0.0], |canvas| {
                    canvas.polyline(*crack, 1.2, color.lighter(0.7));
                });
                canvas.polyline(*crack, 1.5, color.darker(0.75));
            }
        }
        Brick::Steel => {
            for rivet in Rect::centered(Vec2::ZERO, [35.0, 10.0]).corners() {
                canvas.circle(rivet, 1.6, color.lighter(0.5));
            }
            for x in [-8.0, 0.0, 8.0] {
                canvas.line([x - 3.0, 4.0], [x + 3.0, -4.0], 2.5, color.darker(0.45));
            }
        }
        Brick::Bomb => {
            canvas.stroke_round_rect(Rect::centered(Vec2::ZERO, [43.0, 17.0]), 3.0, 1.5, FLAME);
            let spike = |n: u8| {
                Vec2::from_angle(f32::from(n) * 22.5_f32.to_radians())
                    * [8.0, 4.0][usize::from(n % 2)]
            };
            canvas.polygon((0..16).map(spike), FLAME);
            canvas.circle(Vec2::ZERO, 2.8, GOLD.lighter(0.5));
        }
        Brick::Gift => {
            canvas.text(
                "★",
                [0.0, 0.0],
                &TextStyle::new(15.0).centered().color(RAINBOW[6].darker(0.2)),
            );
        }
    }
}

/// The moving light on the bricks that are worth aiming at.
fn animate(canvas: &mut Canvas, rect: Rect, brick: Brick, seconds: f32) {
    let pulse = 0.5 + 0.5 * (5.0 * seconds - 0.02 * rect.x).sin();
    match brick {
        Brick::Bomb => canvas.glow(rect.center(), 15.0, GOLD.alpha(0.15 + 0.5 * pulse)),
        Brick::Gift => {
            let hue = Color::hsv(140.0 * seconds + rect.x, 0.65, 1.0);
            canvas.stroke_round_rect(rect.inset(1.0), CORNER - 1.0, 2.0, hue);
        }
        _ => {}
    }
}
