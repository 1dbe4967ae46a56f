//! The ground, the water and the road: all that never moves, drawn once.

use coinop::canvas::{Canvas, Color, Paint, Path, Rect, Vec2};
use coinop::math::ScalarField;
use coinop::noise::{Kind, Noise};

use super::{FIELD, TILE, scenery, square};
use crate::rules::{Ground, Map, Tile};

/// The side of the squares in which outlines are traced.
const GRAIN: f32 = 8.0;

const MEADOW: [(f32, Color); 3] =
    [(0.36, Color::hex(0x76ad4c)), (0.56, Color::hex(0x80b651)), (0.74, Color::hex(0x8cbf58))];
const LAKE: [(f32, Color); 6] = [
    (0.20, Color::hex(0xa9c46a)),
    (0.30, Color::hex(0xe3d29a)),
    (0.43, Color::hex(0xd5f1ee)),
    (0.48, Color::hex(0x66c0d0)),
    (0.68, Color::hex(0x4aa6c6)),
    (0.90, Color::hex(0x3b8db8)),
];

pub(super) fn draw(canvas: &mut Canvas, map: &Map, seconds: f32) {
    canvas.cached(map.seed, FIELD, |canvas| {
        draw_ground(canvas, map);
        draw_road(canvas, map);
        scenery::draw(canvas, map);
        let dusk = Color::hex(0x14203c);
        let shade = Paint::radial(FIELD.center(), 520.0, dusk.alpha(0.0), dusk.alpha(0.4));
        canvas.rect(FIELD, shade.stop(0.55, dusk.alpha(0.0)));
    });
    for tile in Tile::all().filter(|&tile| map.ground(tile) == Some(Ground::Water)) {
        let phase = seconds * 1.3 + (tile.x * 17 + tile.y * tile.x * 5 + tile.y * 29) as f32;
        let at = square(tile).center() + Vec2::new(phase.cos() * 3.0, (tile.x * 7 % 11 - 5) as f32);
        let glint = Color::WHITE.alpha(0.45 * phase.sin());
        canvas.round_rect(Rect::centered(at, [8.0, 1.4]), 0.7, glint);
    }
}

fn draw_ground(canvas: &mut Canvas, map: &Map) {
    let rough = Noise::new(Kind::Simplex, map.seed);
    let rough = |at: Vec2, scale: f32| rough.at([at.x / scale, at.y / scale]);
    let share =
        |at: Vec2, covers: &[Ground]| coverage(map, at, covers) + 0.2 * (rough(at, 1.5) - 0.5);

    canvas.rect(FIELD, Color::hex(0x6ca448));
    contours(canvas, &MEADOW, |at| 0.8 * rough(at, 7.0) + 0.2 * rough(at, 1.7));
    contours(canvas, &[(0.3, Color::hex(0x2f6b3c).alpha(0.4))], |at| share(at, &[Ground::Forest]));
    contours(canvas, &[(0.35, Color::hex(0xa5a88a).alpha(0.7))], |at| share(at, &[Ground::Rock]));
    // A faint chequer shows where towers can stand.
    for tile in Tile::all().filter(|&tile| map.ground(tile) == Some(Ground::Grass)) {
        let tint = if (tile.x + tile.y) % 2 == 0 { 0.1 } else { 0.035 };
        canvas.round_rect(square(tile).inset(1.0), 5.0, Color::hex(0xf4ffb8).alpha(tint));
    }
    contours(canvas, &LAKE, |at| share(at, &[Ground::Water, Ground::Bridge]));
}

/// How much of the four tiles round a point has one of `covers`, the nearer counting more.
fn coverage(map: &Map, at: Vec2, covers: &[Ground]) -> f32 {
    let at = FIELD.inset(TILE / 2.0).nearest(at) / TILE - Vec2::splat(0.5);
    let first = Tile { x: at.x as i32, y: at.y as i32 };
    let tiles = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|step| first.moved(step));
    let covered = |tile: &Tile| map.ground(*tile).is_some_and(|ground| covers.contains(&ground));
    let weight = |t: Tile| (1.0 - (at.x - t.x as f32).abs()) * (1.0 - (at.y - t.y as f32).abs());
    tiles.into_iter().filter(covered).map(weight).sum()
}

/// Fills, for each level, all that lies higher.
fn contours(canvas: &mut Canvas, levels: &[(f32, Color)], height: impl Fn(Vec2) -> f32) {
    let heights = ScalarField::new(FIELD, GRAIN, height);
    for &(level, color) in levels {
        canvas.path(&Path::contour(&heights, level), color);
    }
}

fn draw_road(canvas: &mut Canvas, map: &Map) {
    let dice = Noise::new(Kind::White, map.seed);
    // So far along the road, and so far to the side of it.
    let point = |distance: f32, aside: f32| {
        let here = map.road.point(distance);
        let next = map.road.point(distance + 0.01);
        here * TILE + (next - here).normalized().perpendicular() * aside
    };
    let line = |from: f32, length: f32, aside: f32| {
        (0..=(length * 6.0) as i32).map(move |step| point(from + step as f32 / 6.0, aside))
    };
    let length = map.road.length() + 1.0;
    canvas.polyline(line(-1.0, length, 0.0), 31.0, Color::hex(0x3c5a28).alpha(0.3));
    canvas.polyline(line(-1.0, length, 0.0), 27.0, Color::hex(0xb08c54));
    canvas.polyline(line(-1.0, length, 0.0), 23.0, Color::hex(0xdcbc80));
    canvas.polyline(line(-1.0, length, 0.0), 11.0, Color::hex(0xe4c890));
    for pebble in 0..(length * 3.0) as i32 {
        let at = point(pebble as f32 / 3.0, 21.0 * (dice.at([pebble, -1]) - 0.5));
        let size = 0.7 + dice.at([pebble, -2]);
        canvas.ellipse(at, [size, 0.7 * size], Color::hex(0xbd9c64));
    }

    let tiles = map.road.tiles().iter().enumerate();
    for (index, _) in tiles.filter(|(_, tile)| map.ground(**tile) == Some(Ground::Bridge)) {
        for plank in 0..6 {
            let [from, to] = [0.0, 1.0].map(|end| index as f32 + (plank as f32 + end) / 6.0);
            let corners = [(from, -14.0), (to, -14.0), (to, 14.0), (from, 14.0)];
            let corners = corners.map(|(distance, aside)| point(distance, aside));
            let wood = Color::hex(0xb98850).darker(0.2 * dice.at([index as i32, plank]));
            canvas.polygon(corners, wood);
            canvas.stroke_polygon(corners, 0.7, Color::hex(0x64401f));
        }
        for aside in [-14.0, 14.0] {
            canvas.polyline(line(index as f32, 1.0, aside), 2.5, Color::hex(0x5c3a1c));
        }
    }
}
