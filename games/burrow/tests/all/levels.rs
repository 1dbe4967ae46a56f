//! What the things in the levels do.

use burrow::rules::{
    Controls, Event, Footing, Journey, LEVELS, Owl, Phase, Progress, Rabbit, Species, Stage, Tactic,
};
use coinop::prelude::*;

use crate::{RIGHT, STILL, play};

fn stage(name: &str) -> Stage {
    let level = LEVELS.iter().position(|&it| it == name).unwrap();
    Journey::new(Progress { level, ..Progress::default() }, &burrow::assets()).stage
}

/// Puts a new rabbit so high above the top of `place`.
fn drop_onto(stage: &mut Stage, place: Rect, height: f32) {
    stage.rabbit = Rabbit::new(place.translated([0.0, -place.height - height]));
    stage.rabbit.is_on_floor = height == 0.0;
}

fn first(stage: &Stage, species: Species) -> Rect {
    stage.cast.creatures.iter().find(|it| it.species == species).unwrap().body
}

#[test]
fn a_beetle_can_be_stomped_and_a_hedgehog_cannot() {
    let outcome = |level, species| {
        let mut stage = stage(level);
        let body = first(&stage, species);
        let count = stage.cast.creatures.len();
        drop_onto(&mut stage, body, 4.0);
        play(&mut stage, STILL, 15);
        (stage.rabbit.hearts, count - stage.cast.creatures.len())
    };
    assert_eq!(outcome("meadow", Species::Beetle), (3, 1));
    assert_eq!(outcome("wood", Species::Hedgehog), (2, 0));
}

#[test]
fn walking_into_a_beetle_costs_one_heart() {
    let mut stage = stage("meadow");
    stage.rabbit = Rabbit::new(first(&stage, Species::Beetle).translated([-20.0, 0.0]));
    assert!(play(&mut stage, RIGHT, 60).contains(&Event::Hurt));
    assert_eq!(stage.rabbit.hearts, 2);
}

#[test]
fn thorns_send_the_rabbit_back_to_its_lantern_with_its_carrots() {
    let mut stage = stage("wood");
    let level = stage.level.clone();
    for place in [level.carrots[0], level.lanterns[1], level.thorns[0]] {
        stage.rabbit = Rabbit::new(place);
        play(&mut stage, STILL, 1);
    }
    assert_eq!(stage.phase, Phase::Fainting);
    assert!(play(&mut stage, STILL, 40).contains(&Event::Revived));
    assert!(stage.rabbit.body.overlaps(level.lanterns[1]));
    assert_eq!(stage.carrots, level.carrots[1..]);
}

#[test]
fn a_rabbit_that_waits_at_the_start_or_at_a_lantern_comes_to_no_harm() {
    for name in LEVELS {
        let mut stage = stage(name);
        let level = stage.level.clone();
        for &place in level.lanterns.iter().chain([&level.start]) {
            stage.checkpoint = place;
            stage.rabbit = Rabbit::new(place);
            stage.rabbit.hearts = 0;
            play(&mut stage, STILL, 31);
            let events = play(&mut stage, STILL, 240);
            assert!(!events.contains(&Event::Hurt), "{name} at {place:?}");
            assert_eq!(stage.rabbit.body.bottom(), place.bottom(), "{name} at {place:?}");
        }
    }
}

#[test]
fn a_lift_carries_the_rabbit_over_the_water() {
    let mut stage = stage("meadow");
    let lift = stage.cast.lifts[0].body;
    drop_onto(&mut stage, lift, 0.0);
    play(&mut stage, STILL, 156);
    let ridden = stage.rabbit.feet() - Vec2::new(lift.center().x, lift.y);
    assert_eq!(ridden.round(), Vec2::new(8.0 * 16.0, 0.0));
}

#[test]
fn a_plank_lets_the_rabbit_up_and_down() {
    let mut stage = stage("meadow");
    stage.cast.creatures.clear();
    let plank = stage.level.map.tile_of_class("one-way").unwrap();
    let layer = stage.level.map.layer("solid").unwrap();
    let planks = layer.tiles().filter(|&(_, tile)| tile == plank);
    let place = layer.layout().cell_rect(planks.map(|(cell, _)| cell).min().unwrap());

    drop_onto(&mut stage, place, -32.0);
    stage.rabbit.is_on_floor = true;
    play(&mut stage, Controls { presses_jump: true, holds_jump: true, ..STILL }, 1);
    play(&mut stage, Controls { holds_jump: true, ..STILL }, 60);
    assert_eq!(stage.rabbit.body.bottom(), place.y);
    play(&mut stage, Controls { holds_down: true, ..STILL }, 30);
    assert!(stage.rabbit.body.y > place.bottom());
}

#[test]
fn a_ledge_falls_under_the_rabbit_and_grows_back() {
    let mut stage = stage("volcano");
    let ledge = stage.cast.ledges[1].body;
    drop_onto(&mut stage, ledge, 0.0);
    play(&mut stage, STILL, 40);
    assert!(stage.rabbit.body.bottom() > ledge.bottom());

    stage.rabbit = Rabbit::new(stage.level.start);
    let footings = [60, 90].map(|steps| {
        play(&mut stage, STILL, steps);
        stage.cast.ledges[1].footing
    });
    assert_eq!(footings, [Footing::Fallen, Footing::Whole]);
}

#[test]
fn the_lava_catches_a_rabbit_that_does_not_climb() {
    let mut stage = stage("volcano");
    let shaft = stage.level.shafts[0];
    stage.rabbit = Rabbit::new(shaft);
    let events = play(&mut stage, STILL, 30 * 60);
    assert!(events.contains(&Event::Erupted) && events.contains(&Event::Fainted));
}

#[test]
fn the_owl_bars_the_way_until_it_has_been_stomped_five_times() {
    let mut stage = stage("home");
    let owl = |stage: &Stage| stage.cast.owl.clone().unwrap();
    let arena = owl(&stage).arena;
    stage.rabbit = Rabbit::new(arena);
    for _ in 0..Owl::HEALTH {
        while owl(&stage).tactic != Tactic::Dazed {
            stage.rabbit.safety = Countdown::new(1.0);
            play(&mut stage, RIGHT, 1);
            assert!(stage.rabbit.body.right() < arena.right());
        }
        let body = owl(&stage).body;
        drop_onto(&mut stage, body, 2.0);
        play(&mut stage, STILL, 10);
    }
    assert_eq!(owl(&stage).tactic, Tactic::Fleeing);
    assert!(play(&mut stage, RIGHT, 240).contains(&Event::Finished));
}
