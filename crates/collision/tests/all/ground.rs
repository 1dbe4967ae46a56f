use coinop_collision::math::{Grid, Rect, Vec2};
use coinop_collision::{Ground, Obstacle, Tile};

use crate::levels::{assert_near, body, level};

const ROOM: &[&str] = &["#####", "#...#", "#...#", "#...#", "#####"];

#[test]
fn a_body_ends_flush_with_what_it_meets_and_is_told_what_that_was() {
    let ground = level(ROOM);
    let mut hero = body(30.0, 45.0);
    let moved = ground.slide(&mut hero, [3.0, -50.0]);
    assert_eq!(hero, body(33.0, 30.0));
    assert_eq!([moved.on_floor, moved.on_wall, moved.on_ceiling], [false, false, true]);

    let moved = ground.slide(&mut hero, [90.0, 4.0]);
    assert_eq!(hero, body(54.0, 34.0));
    assert_eq!([moved.on_floor, moved.on_wall, moved.on_ceiling], [false, true, false]);
    assert_eq!(moved.wall_normal, Vec2::new(-1.0, 0.0));

    let moved = ground.slide(&mut hero, [-1e30, 1e30]);
    assert_eq!(hero, body(16.0, 64.0));
    assert_eq!([moved.on_floor, moved.on_wall, moved.on_ceiling], [true, true, false]);
    assert_eq!(moved.motion, Vec2::new(-38.0, 30.0));
}

#[test]
fn a_seam_in_a_wall_is_no_floor_and_one_in_a_floor_or_ceiling_is_no_wall() {
    let ground = level(ROOM);
    let mut hero = body(54.0, 48.0);
    assert!(!ground.slide(&mut hero, [2.0, 2.0]).on_floor);
    assert_eq!(hero, body(54.0, 50.0));

    for (feet, down) in [(62.0, 4.0), (32.0, -4.0)] {
        let mut hero = body(36.0, feet);
        assert!(!ground.slide(&mut hero, [4.0, down]).on_wall);
        assert_eq!(hero, body(40.0, feet + down / 2.0));
    }
}

#[test]
fn a_jump_leaves_the_floor_and_so_does_running_off_a_ledge_at_any_speed() {
    let ground = level(&["....", "#...", "####"]);
    assert!(!ground.slide(&mut body(2.0, 16.0), [0.0, -0.1]).on_floor);
    let mut hero = body(2.0, 16.0);
    assert!(!ground.slide(&mut hero, [40.0, 0.0]).on_floor);
    assert_eq!(hero, body(42.0, 16.0));
}

#[test]
fn one_way_ground_holds_from_above_only_and_can_be_dropped_through() {
    let ground = level(&["....", "---#", "....", "####"]);
    let mut hero = body(4.0, 48.0);
    assert!(!ground.slide(&mut hero, [0.0, -40.0]).on_ceiling);
    assert!(ground.slide(&mut hero, [0.0, 500.0]).on_floor);
    assert_eq!(hero.bottom(), 16.0);

    assert!(!ground.drop_through(&mut body(42.0, 16.0)), "it is partly on the solid tile");
    assert!(ground.drop_through(&mut hero));
    assert!(!ground.slide(&mut hero, [15.0, 0.0]).on_floor);
    assert!(ground.slide(&mut hero, [0.0, 500.0]).on_floor);
    assert_eq!(hero.bottom(), 48.0);
}

#[test]
fn a_body_stands_still_on_a_slope() {
    let ground = level(&["./", "##"]);
    let mut hero = body(14.0, 0.0);
    for _ in 0..1000 {
        let moved = ground.slide(&mut hero, [0.0, 9.0]);
        assert!(moved.on_floor);
        assert_near(moved.floor_normal.x, -(0.5_f32.sqrt()));
    }
    assert_eq!(hero, body(14.0, 8.0));
}

#[test]
fn a_slope_that_is_too_steep_cannot_be_climbed_and_is_slid_down() {
    let ground = level(&["..U", "..u", "###"]).max_slope(1.0);
    let mut hero = body(0.0, 32.0);
    for _ in 0..100 {
        ground.slide(&mut hero, [3.0, 0.1]);
    }
    assert_eq!(hero, body(22.0, 32.0));

    let mut hero = body(32.0, 12.0);
    let moved = ground.slide(&mut hero, [5.0, 4.0]);
    assert!(moved.on_wall && !moved.on_floor);
    assert_eq!(hero, body(30.0, 16.0));
}

#[test]
fn a_body_that_is_wedged_between_steep_slopes_can_jump() {
    let ground = level(&["VU", "vu"]).max_slope(1.0);
    let mut hero = body(8.0, 0.0);
    assert!(ground.slide(&mut hero, [0.0, 100.0]).on_floor);
    assert_near(hero.x, 11.0);
}

#[test]
fn a_low_step_is_walked_over_and_a_higher_one_is_a_wall() {
    let mut ground = Ground::new();
    ground.add(Rect::new(0.0, 100.0, 300.0, 10.0));
    ground.add(Rect::new(50.0, 99.0, 20.0, 1.0));
    ground.add(Rect::new(150.0, 96.0, 20.0, 4.0));
    let run = |ground: &Ground| {
        let mut hero = body(0.0, 100.0);
        assert!((0..100).all(|_| ground.slide(&mut hero, [2.0, 0.1]).on_floor));
        hero.x
    };
    assert_near(run(&ground), 140.0);
    assert_near(run(&ground.clone().step_height(4.0)), 200.0);
    assert_near(run(&ground.step_height(0.0)), 40.0);
}

#[test]
fn a_concave_polygon_and_a_polyline_are_walked_along() {
    let outline = [[0.0, 50.0], [40.0, 30.0], [60.0, 45.0], [100.0, 20.0], [140.0, 50.0]];
    for obstacle in [Obstacle::polygon(outline), Obstacle::polyline(outline).one_way()] {
        let mut ground = Ground::new();
        ground.add(obstacle);
        let mut hero = body(0.0, 0.0);
        ground.slide(&mut hero, [0.0, 99.0]);
        assert!((0..40).all(|_| ground.slide(&mut hero, [3.0, 0.01]).on_floor));
        assert_near(hero.x, 120.0);
        assert_near(hero.bottom(), 35.0);
    }
}

#[test]
fn a_tile_s_shapes_may_reach_beyond_its_cell() {
    let trunk = Tile::Shapes(vec![Rect::new(4.0, -40.0, 8.0, 56.0).into()]);
    let mut ground = Ground::new();
    ground
        .add_tiles(&Grid::new([1, 1], ()), Rect::new(100.0, 100.0, 16.0, 16.0), |()| trunk.clone());
    assert_eq!(ground.raycast([0.0, 70.0], [200.0, 0.0]).unwrap().point, Vec2::new(104.0, 70.0));
}

#[test]
fn from_above_a_body_slides_along_a_diagonal_wall() {
    let ground = level(&["../", "./#", "/##"]).top_down();
    let mut hero = Rect::new(4.0, 36.0, 4.0, 4.0);
    ground.slide(&mut hero, [40.0, 0.0]);
    assert_near(hero.x, 24.0);
    assert_near(hero.y, 16.0);
}

#[test]
fn a_body_inside_something_is_pushed_out_or_reported_stuck() {
    let mut hero = body(30.0, 67.0);
    assert!(level(ROOM).slide(&mut hero, [0.0, 1.0]).on_floor);
    assert_eq!(hero, body(30.0, 64.0));

    let mut hero = body(20.0, 30.0);
    assert!(level(&["###", "###", "###"]).slide(&mut hero, [99.0, 0.0]).stuck);
    assert_eq!(hero, body(20.0, 30.0));
}

#[test]
fn neither_a_ray_nor_a_point_slips_between_two_tiles() {
    let ground = level(ROOM);
    assert_eq!(ground.raycast([32.0, 32.0], [0.0, 64.0]).unwrap().fraction, 0.5);
    assert_eq!(ground.raycast([32.0, 32.0], [64.0, 64.0]).unwrap().fraction, 0.5);
    let mut point = Rect::new(32.0, 32.0, 0.0, 0.0);
    assert!(ground.slide(&mut point, [0.0, 64.0]).on_floor);
    assert_near(point.y, 64.0);
}

#[test]
fn rays_and_sweeps_tell_where_they_hit() {
    let ground = level(&["..-", "./#"]);
    let hit = ground.raycast([0.0, 24.0], [48.0, 0.0]).unwrap();
    assert_eq!((hit.fraction, hit.point), (0.5, Vec2::new(24.0, 24.0)));
    assert_eq!(ground.raycast(hit.point, hit.normal * 9.0), None);
    assert_eq!(ground.raycast([40.0, 24.0], [9.0, 0.0]).unwrap().fraction, 0.0);
    assert_eq!(ground.raycast([40.0, 8.0], [0.0, -20.0]), None);

    let hit = ground.sweep(body(35.0, -10.0), [0.0, 40.0]).unwrap();
    assert_eq!((hit.fraction, hit.point), (0.25, Vec2::new(40.0, 0.0)));
}

#[test]
fn changing_a_tile_leaves_clones_as_they_were() {
    let before = level(ROOM);
    let mut after = before.clone();
    after.set_tile([40.0, 70.0], Tile::Empty);
    after.set_tile([-40.0, f32::NAN], Tile::Empty);
    assert!(before.slide(&mut body(35.0, 64.0), [0.0, 9.0]).on_floor);
    assert!(!after.slide(&mut body(35.0, 64.0), [0.0, 9.0]).on_floor);
}

#[test]
fn ground_is_the_same_after_saving() {
    let mut ground = level(&["-/a", "uU#"]).top_down();
    ground.add(Obstacle::polygon([[0.1, 0.2], [7.3, 1.0], [3.0, 9.7]]));
    ground.add_platform(Rect::new(1.0, 2.0, 3.0, 4.0));
    let text = ron::to_string(&ground).unwrap();
    assert_eq!(ron::from_str::<Ground>(&text).unwrap(), ground);
}

#[test]
fn numbers_that_are_not_finite_move_nothing_and_block_nothing() {
    for bad in [f32::NAN, f32::INFINITY] {
        let mut ground = level(ROOM).max_slope(bad).step_height(bad);
        ground.add(Rect::new(bad, 0.0, 5.0, 500.0));
        ground.add(Obstacle::polygon([[0.0, 0.0], [90.0, bad], [0.0, 90.0]]));
        let platform = ground.add_platform(Rect::new(0.0, 0.0, bad, bad));
        let mut hero = body(30.0, 45.0);
        ground.slide(&mut hero, [bad, 1.0]);
        ground.move_platform(platform, [bad, 1.0], [&mut hero]);
        assert_eq!(hero, body(30.0, 45.0));
        assert!(!ground.slide(&mut body(bad, 0.0), [1.0, 1.0]).on_floor);
    }
}
