use coinop_collision::Ground;
use coinop_collision::math::{Random, Rect, Vec2};

use crate::levels::{assert_near, body, level};

#[test]
fn a_rider_keeps_its_place_on_a_platform_at_any_speed() {
    let mut random = Random::new(3);
    for add in [Ground::add_platform, Ground::add_one_way_platform] {
        let mut ground = Ground::new();
        let lift = add(&mut ground, Rect::new(0.3, 100.0, 48.0, 4.0));
        let mut hero = body(20.3, 100.0);
        for _ in 0..2000 {
            let most = *random.pick(&[0.001, 2.0, 90.0]).unwrap();
            let motion = Vec2::new(random.range(-most..most), random.range(-most..most));
            assert!(ground.move_platform(lift, motion, [&mut hero]).is_empty());
            assert_eq!(ground.slide(&mut hero, [0.0, 0.2]).platform, Some(lift));
        }
        assert_near(hero.x - ground.platform(lift).unwrap().x, 20.0);
    }
}

#[test]
fn a_fast_platform_pushes_what_is_in_its_way_and_nothing_else() {
    let mut ground = Ground::new();
    let ram = ground.add_platform(Rect::new(0.0, 0.0, 2.0, 20.0));
    let mut bodies = [body(50.0, 18.0), body(50.0, 34.0), body(-10.0, 18.0), body(600.0, 18.0)];
    assert!(ground.move_platform(ram, [500.0, 0.0], &mut bodies).is_empty());
    assert_eq!(bodies.map(|body| body.x), [502.0, 50.0, -10.0, 600.0]);
}

#[test]
fn a_rising_one_way_platform_picks_a_body_up_and_a_sinking_one_passes_it() {
    let mut ground = Ground::new();
    let lift = ground.add_one_way_platform(Rect::new(0.0, 100.0, 40.0, 4.0));
    let mut bodies = [body(5.0, 90.0), body(5.0, 120.0)];
    ground.move_platform(lift, [0.0, 50.0], &mut bodies);
    assert_eq!(bodies.map(Rect::bottom), [90.0, 120.0]);
    ground.move_platform(lift, [0.0, -100.0], &mut bodies);
    assert_eq!(bodies.map(Rect::bottom), [50.0, 50.0]);
}

#[test]
fn a_body_is_crushed_against_a_wall_and_not_pushed_through_it() {
    for speed in [0.5, 7.0, 300.0] {
        let mut ground = level(&["....#", "....#", "#####"]);
        let ram = ground.add_platform(Rect::new(0.0, 0.0, 8.0, 32.0));
        let mut hero = body(20.0, 32.0);
        while ground.move_platform(ram, [speed, 0.0], [&mut hero]).is_empty() {
            assert!(ground.platform(ram).unwrap().right() <= 54.0);
        }
        assert_eq!(hero, body(54.0, 32.0));
    }
}

#[test]
fn only_a_solid_lift_crushes_its_rider_against_the_ceiling() {
    let mut ground = level(&["###"]);
    let solid = ground.add_platform(Rect::new(0.0, 32.0, 20.0, 4.0));
    let one_way = ground.add_one_way_platform(Rect::new(24.0, 32.0, 20.0, 4.0));
    let mut bodies = [body(28.0, 32.0), body(5.0, 32.0)];
    assert_eq!(ground.move_platform(solid, [0.0, -4.0], &mut bodies), [1]);
    assert!(ground.move_platform(one_way, [0.0, -4.0], &mut bodies).is_empty());
    assert_eq!(bodies.map(|body| body.y), [16.0, 16.0]);
}

#[test]
fn a_sinking_platform_leaves_its_rider_on_a_ledge() {
    let mut ground = level(&["..", "#."]);
    let lift = ground.add_platform(Rect::new(16.0, 16.0, 16.0, 4.0));
    let mut hero = body(12.0, 16.0);
    assert!(ground.move_platform(lift, [0.0, 5.0], [&mut hero]).is_empty());
    assert_eq!(hero, body(12.0, 16.0));
}

#[test]
fn a_removed_platform_blocks_nothing() {
    let mut ground = Ground::new();
    let rect = Rect::new(0.0, 0.0, 8.0, 32.0);
    let door = ground.add_platform(rect);
    assert!(ground.overlaps(rect));
    ground.set_platform(door, None);
    assert!(!ground.overlaps(rect));
}
