//! Ground from letters, with tiles of 16 units.

use coinop_collision::math::{Grid, Rect};
use coinop_collision::{Ground, Tile};

pub(crate) fn tile(letter: &char) -> Tile {
    let slope = |left, right| Tile::Slope { left, right };
    match letter {
        '#' => Tile::Solid,
        '-' => Tile::OneWay,
        '/' => slope(0.0, 1.0),
        '`' => slope(1.0, 0.0),
        // Shallow slopes, up and down.
        'a' => slope(0.0, 0.5),
        'b' => slope(0.5, 1.0),
        'c' => slope(1.0, 0.5),
        'd' => slope(0.5, 0.0),
        // Steep slopes, with the capital on top.
        'u' => slope(0.0, 2.0),
        'U' => slope(-1.0, 1.0),
        'v' => slope(2.0, 0.0),
        'V' => slope(1.0, -1.0),
        _ => Tile::Empty,
    }
}

pub(crate) fn letters(rows: &[&str]) -> Grid<char> {
    let size = [rows[0].len() as i32, rows.len() as i32];
    Grid::from_vec(size, rows.concat().chars().collect()).unwrap()
}

pub(crate) fn level(rows: &[&str]) -> Ground {
    Ground::from_grid(&letters(rows), 16.0, tile)
}

/// A body of 10 by 14 units, by its left side and its feet.
pub(crate) fn body(x: f32, feet: f32) -> Rect {
    Rect::new(x, feet - 14.0, 10.0, 14.0)
}

#[track_caller]
pub(crate) fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() < 0.01, "{actual} is not {expected}");
}
