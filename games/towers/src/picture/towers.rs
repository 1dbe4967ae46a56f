//! The towers, each drawn about the middle of its tile.

use coinop::prelude::*;

use super::{SHADOW, square};
use crate::rules::{Tower, TowerKind};

pub(super) const ICE: Color = Color::hex(0x9fe6ff);
const WOOD: Color = Color::hex(0xa9713a);
const STONE: Color = Color::hex(0xa8a6ab);
const INK: Color = Color::hex(0x2a2026);
/// Iron, silver and gold: the metal tells the level.
const METALS: [Color; 3] = [Color::hex(0x4a4e5c), Color::hex(0xc4d0de), Color::hex(0xffc93c)];

/// How far above the middle of its tile a tower's weapon is.
pub(super) fn height(kind: TowerKind, level: usize) -> f32 {
    let (least, per_level) = match kind {
        TowerKind::Cannon => (3.0, 1.5),
        TowerKind::Archer => (7.0, 1.5),
        TowerKind::Frost => (9.0, 1.5),
    };
    least + per_level * level as f32
}

pub(super) fn draw(canvas: &mut Canvas, tower: &Tower, seconds: f32) {
    let kind = tower.kind;
    let level = tower.level.min(METALS.len() - 1);
    let loaded = 1.0 - tower.reloading as f32 / tower.stats().reload as f32;
    let top = Vec2::new(0.0, -height(kind, level));
    let aimed = Transform::rotate(tower.aim.angle()).then(Transform::translate(top));
    canvas.translated(square(tower.tile).center(), |canvas| {
        let area = Rect::new(-18.0, -26.0, 38.0, 44.0);
        canvas.cached((kind as u8, level), area, |canvas| base(canvas, kind, level));
        match kind {
            TowerKind::Cannon => canvas.transformed(aimed, |canvas| barrel(canvas, level, loaded)),
            TowerKind::Archer => {
                canvas.transformed(aimed, |canvas| crossbow(canvas, level, loaded));
            }
            TowerKind::Frost => {
                let seconds = seconds + tower.tile.x as f32;
                canvas.translated(top, |canvas| crystals(canvas, level, loaded, seconds));
            }
        }
    });
}

fn base(canvas: &mut Canvas, kind: TowerKind, level: usize) {
    let top = -height(kind, level);
    canvas.ellipse([3.0, 10.0], [15.0, 6.5], SHADOW);
    match kind {
        TowerKind::Cannon => {
            drum(canvas, 13.0, top + 1.0, 8.0, STONE);
            canvas.ellipse([0.0, top + 1.0], [10.0, 5.0], STONE.darker(0.35));
        }
        TowerKind::Archer => {
            drum(canvas, 10.5, 5.0, 9.0, STONE);
            drum(canvas, 8.0, top + 4.0, 5.0, WOOD.darker(0.15));
            drum(canvas, 11.5, top + 1.0, top + 5.0, WOOD.lighter(0.1));
            canvas.ellipse([0.0, top + 1.0], [9.3, 4.4], WOOD.darker(0.3));
        }
        TowerKind::Frost => {
            drum(canvas, 12.5, 5.0, 8.5, Color::hex(0x8c9fc4));
            drum(canvas, 8.0, 1.0, 5.0, Color::hex(0xc3d8f0));
        }
    }
    for pip in 0..=level {
        let at = [6.0 * (pip as f32 - level as f32 / 2.0), 12.0];
        canvas.circle(at, 2.7, INK);
        canvas.circle(at, 1.8, METALS[2]);
    }
}

/// An upright cylinder, lit from the left.
fn drum(canvas: &mut Canvas, radius: f32, top: f32, bottom: f32, color: Color) {
    let radii = Vec2::new(radius, radius * 0.52);
    let side = Rect::new(-radius, top, 2.0 * radius, bottom - top);
    let lit = || Paint::horizontal(side, color, color.darker(0.45));
    for (grow, paint) in [(0.8, INK.into()), (0.0, lit())] {
        canvas.ellipse([0.0, bottom], radii + Vec2::splat(grow), Paint::clone(&paint));
        canvas.rect(Rect::centered(side.center(), side.size() + Vec2::new(2.0 * grow, 0.0)), paint);
        canvas.ellipse(
            [0.0, top],
            radii + Vec2::splat(grow),
            color.lighter(0.28).mix(INK, grow / 0.8),
        );
    }
}

fn barrel(canvas: &mut Canvas, level: usize, loaded: f32) {
    let metal = METALS[level];
    let girth = 7.0 + level as f32;
    let recoil = 4.5 * (1.0 - 3.0 * loaded).max(0.0);
    let tube = Rect::new(-7.0 - recoil, -girth / 2.0, 20.0 + level as f32, girth);
    let muzzle = Rect::new(tube.right() - 3.0, tube.y - 0.8, 3.5, girth + 1.6);
    canvas.round_rect(Rect::centered(Vec2::ZERO, [8.0, girth + 6.0]), 1.5, WOOD.darker(0.2));
    canvas.round_rect(tube.inset(-0.9), girth / 2.0, INK);
    canvas.round_rect(muzzle.inset(-0.9), 1.8, INK);
    let shine = Paint::vertical(tube, metal.darker(0.25), metal.darker(0.3));
    canvas.round_rect(tube, girth / 2.0, shine.stop(0.45, metal.lighter(0.3)));
    canvas.round_rect(muzzle, 1.0, metal);
}

fn crossbow(canvas: &mut Canvas, level: usize, loaded: f32) {
    let span = 7.5 + level as f32;
    let bow = [[1.0, -span], [5.0, -span / 2.0], [6.0, 0.0], [5.0, span / 2.0], [1.0, span]];
    canvas.polyline([bow[0], [1.0 - 6.0 * loaded, 0.0], bow[4]], 0.7, Color::hex(0xfff3d6));
    canvas.line([-6.0, 0.0], [8.0, 0.0], 4.0, INK);
    canvas.polyline(bow, 3.6, INK);
    canvas.line([-6.0, 0.0], [8.0, 0.0], 2.4, Color::hex(0xe6bd7c));
    canvas.polyline(bow, 2.0, if level == 0 { Color::hex(0xd8503c) } else { METALS[level] });
}

fn crystals(canvas: &mut Canvas, level: usize, loaded: f32, seconds: f32) {
    let at = Vec2::new(0.0, 1.3 * (seconds * 2.2).sin());
    canvas.additive(|canvas| canvas.glow(at, 18.0, Color::hex(0x3070c0).alpha(0.3 + 0.4 * loaded)));
    for shard in 0..2 * level {
        let angle = seconds * 1.4 + shard as f32 * std::f32::consts::PI / level as f32;
        crystal(canvas, Vec2::new(11.0 * angle.cos(), 4.0 + 4.5 * angle.sin()), 4.0);
    }
    crystal(canvas, at, 10.0 + 1.5 * level as f32);
}

fn crystal(canvas: &mut Canvas, at: Vec2, size: f32) {
    let [top, right, bottom, left, front] =
        [[0.0, -1.0], [0.55, 0.1], [0.0, 0.8], [-0.55, 0.1], [-0.08, 0.22]]
            .map(|corner| at + Vec2::from(corner) * size);
    canvas.stroke_polygon([top, right, bottom, left], 1.5, Color::hex(0x1d3c78));
    canvas.polygon([top, right, bottom, left], Color::hex(0x3f96e0));
    canvas.polygon([top, right, front, bottom, left], ICE.darker(0.12));
    canvas.polygon([top, front, left], Color::hex(0xf0fcff));
}
