//! What stands on the land: trees, rocks, flowers and the castle.

use coinop::noise::{Kind, Noise};
use coinop::prelude::*;

use super::{SHADOW, square};
use crate::rules::{Ground, Map, Tile};

const STONE: Color = Color::hex(0xc9c4bd);
const ROOF: Color = Color::hex(0xc8473c);
const FLOWERS: [Color; 3] = [Color::hex(0xfff6dc), Color::hex(0xffd95a), Color::hex(0xf7a8c8)];

pub(super) fn draw(canvas: &mut Canvas, map: &Map) {
    let dice = Noise::new(Kind::White, map.seed);
    for tile in Tile::all() {
        let roll = |number: i32| dice.at([tile.x, tile.y, number]);
        let near = |number: i32, [x, y]: [f32; 2], spread: f32| {
            let scatter = Vec2::new(roll(number) - 0.5, roll(number + 10) - 0.5) * spread;
            square(tile).center() + Vec2::new(x, y) + scatter
        };
        match map.ground(tile) {
            Some(Ground::Forest) if roll(0) < 0.6 => {
                fir(canvas, near(1, [-7.0, 2.0], 6.0), 0.75 + 0.3 * roll(2));
                fir(canvas, near(3, [6.0, 12.0], 6.0), 0.85 + 0.3 * roll(4));
            }
            Some(Ground::Forest) => oak(canvas, near(1, [0.0, 11.0], 6.0), roll(2)),
            Some(Ground::Rock) => {
                boulder(canvas, near(1, [-2.0, 5.0], 6.0), 0.9 + 0.4 * roll(2));
                boulder(canvas, near(3, [8.0, 11.0], 6.0), 0.4 + 0.2 * roll(4));
            }
            Some(Ground::Grass) if roll(0) < 0.14 => {
                let color = FLOWERS[(roll(5) * 2.99) as usize];
                for flower in 1..4 {
                    canvas.circle(near(flower, [0.0; 2], 18.0), 1.3, color);
                }
            }
            Some(Ground::Grass) if roll(0) < 0.5 => tuft(canvas, near(1, [0.0; 2], 18.0)),
            _ => {}
        }
    }
}

fn tuft(canvas: &mut Canvas, foot: Vec2) {
    for lean in [-1.0, 0.0, 1.0] {
        let tip = Vec2::new(2.6 * lean, lean * lean - 4.0);
        canvas.line(foot + Vec2::new(lean, 0.0), foot + tip, 0.9, Color::hex(0x578f3c));
    }
}

/// Draws with the origin at `foot`, over a shadow.
fn standing(canvas: &mut Canvas, foot: Vec2, size: f32, draw: impl FnOnce(&mut Canvas)) {
    canvas.translated(foot, |canvas| {
        canvas.scaled(Vec2::ZERO, size, |canvas| {
            canvas.ellipse([3.0, 0.0], [12.0, 4.5], SHADOW);
            draw(canvas);
        });
    });
}

fn fir(canvas: &mut Canvas, foot: Vec2, size: f32) {
    standing(canvas, foot, size, |canvas| {
        canvas.rect(Rect::new(-1.5, -5.0, 3.0, 5.0), Color::hex(0x5a3c24));
        for (tier, (y, width)) in [(-3.0, 10.0), (-9.5, 8.0), (-15.5, 5.8)].into_iter().enumerate()
        {
            let green = Color::hex(0x2a6e48).mix(Color::hex(0x4c9a54), tier as f32 * 0.35);
            let top = [0.0, y - 12.0];
            let hem = [0.0, y + 1.5];
            canvas.polygon([top, [width, y], hem, [-width, y]], green.darker(0.22));
            canvas.polygon([top, hem, [-width, y]], green);
        }
    });
}

fn oak(canvas: &mut Canvas, foot: Vec2, roll: f32) {
    let leaves = if roll > 0.85 { Color::hex(0xd9963a) } else { Color::hex(0x4f9a3e) };
    standing(canvas, foot, 0.95 + 0.25 * roll, |canvas| {
        canvas.rect(Rect::new(-2.0, -8.0, 4.0, 8.0), Color::hex(0x5a3c24));
        for (lift, color) in [(0.0, leaves.darker(0.3)), (1.8, leaves)] {
            for (x, y) in [(-5.5, -11.0), (5.5, -11.0), (0.0, -17.0)] {
                canvas.circle([x - 0.6 * lift, y - lift], 8.0 - 0.7 * lift, color);
            }
        }
        canvas.circle([-3.0, -20.5], 3.4, leaves.mix(Color::hex(0xf0f080), 0.3));
    });
}

fn boulder(canvas: &mut Canvas, foot: Vec2, size: f32) {
    standing(canvas, foot, size, |canvas| {
        let left = [-11.0, 0.0];
        let top = [-3.0, -15.0];
        let ridge = [2.0, -8.0];
        let front = [0.0, 3.0];
        let outline = [left, [-9.0, -9.0], top, [6.0, -13.0], [11.0, -5.0], [10.0, 1.0], front];
        canvas.polygon(outline, Color::hex(0x70727f));
        canvas.polygon([left, [-9.0, -9.0], ridge, front], Color::hex(0x9597a0));
        canvas.polygon([[-9.0, -9.0], top, [6.0, -13.0], ridge], Color::hex(0xbcbdc0));
    });
}

/// It is drawn after the bugs, which vanish into its gate.
pub(super) fn draw_castle(canvas: &mut Canvas, map: &Map, seconds: f32) {
    canvas.translated(square(map.road.end()).center(), |canvas| {
        canvas.cached((), Rect::new(-24.0, -76.0, 44.0, 132.0), |canvas| {
            canvas.round_rect(Rect::new(-10.0, -30.0, 30.0, 80.0), 8.0, SHADOW);
            canvas.rect(Rect::new(-6.0, -40.0, 16.0, 76.0), STONE.darker(0.2));
            turret(canvas, Vec2::new(0.0, -24.0));
            keep(canvas);
            turret(canvas, Vec2::new(2.0, 50.0));
        });
        let top = Vec2::new(0.0, -76.0);
        let edge = |y: f32| {
            (0..6).map(move |x| {
                let x = x as f32;
                let narrowing = 1.0 - x / 5.0;
                top + Vec2::new(-2.6 * x, 3.5 + y * narrowing + (seconds * 6.0 - x).sin() * 0.3 * x)
            })
        };
        canvas.line(top, [0.0, -64.0], 1.0, Color::hex(0x40342c));
        canvas.polygon(edge(-3.5).chain(edge(3.5).rev()), Color::hex(0xffd04a));
    });
}

fn keep(canvas: &mut Canvas) {
    let wall = Rect::new(-17.0, -18.0, 33.0, 32.0);
    canvas.rect(wall, Paint::horizontal(wall, STONE.lighter(0.15), STONE.darker(0.3)));
    canvas.rect(Rect::new(-17.0, -25.0, 33.0, 8.0), STONE.darker(0.42));
    for merlon in 0..4 {
        let x = -17.0 + 9.0 * merlon as f32;
        canvas.rect(Rect::new(x, -28.0, 6.0, 4.0), STONE.darker(0.12));
        canvas.rect(Rect::new(x, -21.5, 6.0, 4.0), STONE.lighter(0.3));
    }
    let gate = Rect::new(-14.0, -9.0, 15.0, 32.0);
    canvas.clipped(wall, |canvas| {
        canvas.round_rect(gate.inset(-1.5), 9.0, STONE.darker(0.4));
        canvas.round_rect(
            gate,
            7.5,
            Paint::vertical(gate, Color::hex(0x241812), Color::hex(0xb8702c)),
        );
    });
}

fn turret(canvas: &mut Canvas, foot: Vec2) {
    canvas.translated(foot, |canvas| {
        let body = Rect::new(-11.0, -22.0, 22.0, 22.0);
        let stone = || Paint::horizontal(body, STONE.lighter(0.2), STONE.darker(0.38));
        canvas.ellipse(Vec2::ZERO, [11.0, 4.5], stone());
        canvas.rect(body, stone());
        canvas.round_rect(Rect::new(-4.0, -11.0, 3.5, 7.0), 1.7, Color::hex(0x3a3038));
        let roof = || Paint::horizontal(body, ROOF.lighter(0.15), ROOF.darker(0.35));
        canvas.ellipse([0.0, -21.0], [14.0, 5.0], roof());
        canvas.polygon([[-13.8, -22.0], [0.0, -42.0], [13.8, -22.0]], roof());
    });
}
