use coinop_collision::math::{Cell, Grid, Random, Rect, Vec2};
use coinop_collision::{Neighbors, grid_path, line_of_sight, raycast};

use crate::levels::letters;

#[test]
fn sight_agrees_with_a_ray_and_is_the_same_both_ways() {
    let mut random = Random::new(4);
    let walls = Grid::from_fn([14, 11], |_| random.chance(0.15));
    let square = |[x, y]: Cell| Rect::at([x as f32, y as f32], Vec2::splat(1.0));
    let mut seen = 0;
    for _ in 0..2000 {
        let [from, to] = [(); 2].map(|()| [random.range(0..14), random.range(0..11)]);
        let sees = line_of_sight(&walls, from, to, |&wall| wall);
        assert_eq!(sees, line_of_sight(&walls, to, from, |&wall| wall));

        let eye = square(from).center();
        let reach = square(to).center() - eye;
        let is_blocked = |margin: f32| {
            let mut between = walls.cells().filter(|&it| walls[it] && it != from && it != to);
            between.any(|wall| raycast(eye, reach, square(wall).inset(margin)).is_some())
        };
        assert!(if sees { !is_blocked(0.001) } else { is_blocked(-0.001) }, "{from:?} {to:?}");
        seen += u32::from(sees);
    }
    assert!((400..1600).contains(&seen), "{seen}");
}

#[test]
fn sight_passes_one_corner_but_not_between_two() {
    let sees = |rows, to: Cell| line_of_sight(&letters(rows), [0, 0], to, |&it| it == '#');
    assert!(sees(&[".#", ".."], [1, 1]));
    assert!(!sees(&[".#", "#."], [1, 1]));
    assert!(!sees(&["..", ".."], [2, 1]));
}

#[test]
fn a_path_goes_diagonally_but_cuts_no_corner() {
    let path = |rows, neighbors| {
        let cost_of = |&letter: &char| if letter == '#' { None } else { Some(1.0) };
        grid_path(&letters(rows), [0, 0], [1, 1], neighbors, cost_of).map(|path| path.len())
    };
    assert_eq!(path(&["..", ".."], Neighbors::Eight), Some(2));
    assert_eq!(path(&["..", ".."], Neighbors::Four), Some(3));
    assert_eq!(path(&[".#", ".."], Neighbors::Eight), Some(3));
    assert_eq!(path(&[".#", "#."], Neighbors::Eight), None);
}
