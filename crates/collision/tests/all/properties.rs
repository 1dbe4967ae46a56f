//! No tunnelling and no snagging, in seeded random levels.

use coinop_collision::math::{Grid, Random, Rect, Vec2, powf};
use coinop_collision::{Ground, Obstacle};

use crate::levels::{letters, tile};

/// The top left cell of a level: with round numbers, with odd ones, tiny, and far out.
const FIRST_CELLS: [Rect; 4] = [
    Rect::new(0.0, 0.0, 16.0, 16.0),
    Rect::new(-77.7, 13.1, 10.3, 10.3),
    Rect::new(0.0, 0.0, 1.0, 1.0),
    Rect::new(65_000.0, 65_000.0, 16.0, 16.0),
];

fn ground_of(grid: &Grid<char>, first_cell: Rect) -> Ground {
    let mut ground = Ground::new();
    ground.add_tiles(grid, first_cell, tile);
    ground
}

#[test]
fn nothing_gets_into_a_solid_or_out_of_a_thin_fence_at_any_speed() {
    let kinds: Vec<char> = "####--/`abcduUvV".chars().collect();
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let cell = FIRST_CELLS[seed as usize % 4];
        let grid = Grid::from_fn([12, 12], |place| {
            let is_filled = place != [6, 6] && random.chance(0.2);
            if is_filled { *random.pick(&kinds).unwrap() } else { '.' }
        });
        let mut ground = ground_of(&grid, cell);
        let at = |x: f32, y: f32| cell.top_left() + Vec2::new(x, y) * cell.width;
        let fence = Rect::between(at(0.0, 0.0), at(12.0, 12.0));
        ground.add(Obstacle::polyline(fence.corners().into_iter().cycle().take(5)));
        for top in [0.0, 7.0] {
            let corners =
                [(); 4].map(|()| at(random.range(0.0..12.0), top + random.range(0.0..5.0)));
            ground.add(Obstacle::polygon(corners));
        }
        if random.chance(0.5) {
            ground = ground.top_down();
        }
        let size = [(); 2].map(|()| cell.width * *random.pick(&[0.25, 0.61, 1.0]).unwrap());
        let mut body = Rect::at(at(6.0, 6.0), size);
        for step in 0..300 {
            let speed = cell.width * powf(10.0, random.range(-3.0..5.0));
            let mut motion = Vec2::from_angle(random.range(0.0..6.3)) * speed;
            if random.chance(0.3) {
                motion = [(); 2].map(|()| random.range(-4..=4) as f32 * cell.width / 4.0).into();
            }
            let moved = ground.slide(&mut body, motion);
            let place = format!("seed {seed}, step {step}: {body:?} after {motion:?}");
            assert!(!moved.stuck && !ground.overlaps(body.inset(cell.width / 200.0)), "{place}");
            assert!(fence.contains(body.center()), "{place}");
            for (tile, _) in grid.iter().filter(|(_, letter)| **letter == '#') {
                let solid = Rect::at(at(tile[0] as f32, tile[1] as f32), cell.size());
                assert!(!solid.inset(cell.width / 200.0).overlaps(body), "{place}");
            }
        }
    }
}

#[test]
fn a_body_keeps_its_speed_and_its_feet_on_the_ground_over_hills() {
    let hills = letters(&[
        "............U#V....UV...../`....",
        "......ab#cd.u#v....uv..../##`...",
        ".../`/#########`./-##`ab#####`..",
        "################################",
    ]);
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let cell = FIRST_CELLS[seed as usize % 4];
        let ground = ground_of(&hills, cell);
        let unit = cell.width;
        let width = unit * *random.pick(&[0.25, 0.61, 1.0, 1.5]).unwrap();
        let mut body = Rect::new(cell.x, cell.y, width, unit);
        assert!(ground.slide(&mut body, [0.0, 9.0 * unit]).on_floor);
        let speed = unit * *random.pick(&[0.125, 0.25, 0.173, 1.0, 3.7, 29.0]).unwrap();
        let gravity = unit * *random.pick(&[0.0, 0.01, 5.0]).unwrap();
        for side in [1.0, -1.0] {
            for _ in 0..(30.0 * unit / speed) as u32 {
                let moved = ground.slide(&mut body, [side * speed, gravity]);
                let place = format!("seed {seed}: {body:?}, {moved:?}");
                assert!(moved.on_floor && !moved.on_wall, "{place}");
                let precision = 2e-4 + body.x.abs() * 1e-6;
                assert!((moved.motion.x - side * speed).abs() < precision, "{place}");
            }
        }
    }
}

#[test]
fn nothing_snags_on_the_seams_of_a_floor_a_wall_or_a_ceiling() {
    let room = Grid::from_fn([40, 40], |[x, y]| if x % 39 == 0 || y % 39 == 0 { '#' } else { '.' });
    for seed in 0..640 {
        let mut random = Random::new(seed);
        let cell = FIRST_CELLS[seed as usize % 4];
        let unit = cell.width;
        let mut ground = ground_of(&room, cell);
        if random.chance(0.3) {
            // Loose boxes do not quite meet, since each is rounded on its own.
            ground = Ground::new();
            for ([x, y], _) in room.iter().filter(|(_, letter)| **letter == '#') {
                ground.add(cell.translated([x as f32 * unit, y as f32 * unit]));
            }
        }
        if random.chance(0.5) {
            ground = ground.top_down();
        }
        let into =
            Vec2::from(*random.pick(&[[0.0, 1.0], [0.0, -1.0], [1.0, 0.0], [-1.0, 0.0]]).unwrap());
        let along = into.perpendicular() * *random.pick(&[-1.0, 1.0]).unwrap();
        let mut body = cell.translated([20.0 * unit, 20.0 * unit]);
        body.width *= *random.pick(&[0.5, 0.61, 1.0]).unwrap();
        ground.slide(&mut body, into * 99.0 * unit);
        let speed = unit * *random.pick(&[0.125, 0.25, 0.173]).unwrap();
        let pressure = unit * *random.pick(&[0.0, 0.001, 0.25, 50.0]).unwrap();
        for _ in 0..60 {
            let moved = ground.slide(&mut body, along * speed + into * pressure);
            let place = format!("seed {seed}: {body:?}, {moved:?}");
            assert!(moved.motion.distance(along * speed) < unit / 500.0, "{place}");
            assert!(into.y > 0.0 || !moved.on_floor, "{place}");
            assert!(into.y < 0.0 || !moved.on_ceiling, "{place}");
            assert!(into.x != 0.0 || !moved.on_wall, "{place}");
        }
    }
}

#[test]
fn a_body_that_just_fits_a_corridor_goes_through_it() {
    let corridor = letters(&["########", "........", "########"]);
    for cell in FIRST_CELLS {
        for ground in [ground_of(&corridor, cell), ground_of(&corridor, cell).top_down()] {
            let mut body = cell.translated([0.0, cell.height]);
            for step in 0..48 {
                let sway = if step % 2 == 0 { 1.0 } else { -1.0 };
                ground.slide(&mut body, [cell.width / 8.0, sway]);
            }
            assert!((body.x - cell.x - 6.0 * cell.width).abs() < 0.01, "{body:?}");
        }
    }
}
