//! What the things in the levels do.

use burrow::rules::{
    Controls, Course, Event, Footing, Journey, LEVELS, Owl, Phase, Progress, Rabbit, Species,
    Tactic,
};
use coinop::prelude::*;

use crate::{RIGHT, STILL, play};

fn course(name: &str) -> Course {
    let level = LEVELS.iter().position(|&it| it == name).unwrap();
    Journey::new(Progress { level, ..Progress::default() }, &burrow::assets()).course
}

/// Puts a new rabbit so high above the top of `place`.
fn drop_onto(course: &mut Course, place: Rect, height: f32) {
    course.rabbit = Rabbit::new(place.translated([0.0, -place.height - height]));
    course.rabbit.is_on_floor = height == 0.0;
}

fn first(course: &Course, species: Species) -> Rect {
    course.cast.creatures.iter().find(|it| it.species == species).unwrap().body
}

#[test]
fn a_beetle_can_be_stomped_and_a_hedgehog_cannot() {
    let outcome = |level, species| {
        let mut course = course(level);
        let body = first(&course, species);
        let count = course.cast.creatures.len();
        drop_onto(&mut course, body, 4.0);
        play(&mut course, STILL, 15);
        (course.rabbit.hearts, count - course.cast.creatures.len())
    };
    assert_eq!(outcome("meadow", Species::Beetle), (3, 1));
    assert_eq!(outcome("wood", Species::Hedgehog), (2, 0));
}

#[test]
fn walking_into_a_beetle_costs_one_heart() {
    let mut course = course("meadow");
    course.rabbit = Rabbit::new(first(&course, Species::Beetle).translated([-20.0, 0.0]));
    assert!(play(&mut course, RIGHT, 60).contains(&Event::Hurt));
    assert_eq!(course.rabbit.hearts, 2);
}

#[test]
fn thorns_send_the_rabbit_back_to_its_lantern_with_its_carrots() {
    let mut course = course("wood");
    let level = course.level.clone();
    for place in [level.carrots[0], level.lanterns[1], level.thorns[0]] {
        course.rabbit = Rabbit::new(place);
        play(&mut course, STILL, 1);
    }
    assert_eq!(course.phase, Phase::Fainting);
    assert!(play(&mut course, STILL, 40).contains(&Event::Revived));
    assert!(course.rabbit.body.overlaps(level.lanterns[1]));
    assert_eq!(course.carrots, level.carrots[1..]);
}

#[test]
fn a_rabbit_that_waits_at_the_start_or_at_a_lantern_comes_to_no_harm() {
    for name in LEVELS {
        let mut course = course(name);
        let level = course.level.clone();
        for &place in level.lanterns.iter().chain([&level.start]) {
            course.checkpoint = place;
            course.rabbit = Rabbit::new(place);
            course.rabbit.hearts = 0;
            play(&mut course, STILL, 31);
            let events = play(&mut course, STILL, 240);
            assert!(!events.contains(&Event::Hurt), "{name} at {place:?}");
            assert_eq!(course.rabbit.body.bottom(), place.bottom(), "{name} at {place:?}");
        }
    }
}

#[test]
fn a_lift_carries_the_rabbit_over_the_water() {
    let mut course = course("meadow");
    let lift = course.cast.lifts[0].body;
    drop_onto(&mut course, lift, 0.0);
    play(&mut course, STILL, 156);
    let ridden = course.rabbit.feet() - Vec2::new(lift.center().x, lift.y);
    assert_eq!(ridden.round(), Vec2::new(8.0 * 16.0, 0.0));
}

#[test]
fn a_plank_lets_the_rabbit_up_and_down() {
    let mut course = course("meadow");
    course.cast.creatures.clear();
    let plank = course.level.map.tile_of_class("one-way").unwrap();
    let layer = course.level.map.layer("solid").unwrap();
    let planks = layer.tiles().filter(|&(_, tile)| tile == plank);
    let place = layer.layout().cell_rect(planks.map(|(cell, _)| cell).min().unwrap());

    drop_onto(&mut course, place, -32.0);
    course.rabbit.is_on_floor = true;
    play(&mut course, Controls { presses_jump: true, holds_jump: true, ..STILL }, 1);
    play(&mut course, Controls { holds_jump: true, ..STILL }, 60);
    assert_eq!(course.rabbit.body.bottom(), place.y);
    play(&mut course, Controls { holds_down: true, ..STILL }, 30);
    assert!(course.rabbit.body.y > place.bottom());
}

#[test]
fn a_ledge_falls_under_the_rabbit_and_grows_back() {
    let mut course = course("volcano");
    let ledge = course.cast.ledges[1].body;
    drop_onto(&mut course, ledge, 0.0);
    play(&mut course, STILL, 40);
    assert!(course.rabbit.body.bottom() > ledge.bottom());

    course.rabbit = Rabbit::new(course.level.start);
    let footings = [60, 90].map(|steps| {
        play(&mut course, STILL, steps);
        course.cast.ledges[1].footing
    });
    assert_eq!(footings, [Footing::Fallen, Footing::Whole]);
}

#[test]
fn the_lava_catches_a_rabbit_that_does_not_climb() {
    let mut course = course("volcano");
    let shaft = course.level.shafts[0];
    course.rabbit = Rabbit::new(shaft);
    let events = play(&mut course, STILL, 30 * 60);
    assert!(events.contains(&Event::Erupted) && events.contains(&Event::Fainted));
}

#[test]
fn the_owl_bars_the_way_until_it_has_been_stomped_five_times() {
    let mut course = course("home");
    let owl = |course: &Course| course.cast.owl.clone().unwrap();
    let arena = owl(&course).arena;
    course.rabbit = Rabbit::new(arena);
    for _ in 0..Owl::HEALTH {
        while owl(&course).tactic != Tactic::Dazed {
            course.rabbit.safety = Countdown::new(1.0);
            play(&mut course, RIGHT, 1);
            assert!(course.rabbit.body.right() < arena.right());
        }
        let body = owl(&course).body;
        drop_onto(&mut course, body, 2.0);
        play(&mut course, STILL, 10);
    }
    assert_eq!(owl(&course).tactic, Tactic::Fleeing);
    assert!(play(&mut course, RIGHT, 240).contains(&Event::Finished));
}
