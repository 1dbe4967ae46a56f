use towers::rules::TowerKind::{Archer, Cannon, Frost};
use towers::rules::{BugKind, Difficulty, Event, Order, Phase, Tile, TowerKind, World};

use crate::site;

/// A game on easy with one tower, whose wave of this index is about to come.
fn facing(kind: TowerKind, wave: usize) -> World {
    let mut world = World::new(1, Difficulty::Easy);
    world.order(site(&world, 4), Order::Build(kind)).unwrap();
    world.wave = wave;
    world.call_wave();
    world
}

fn run_until(world: &mut World, wanted: fn(&Event) -> bool) -> Vec<Event> {
    let mut events = Vec::new();
    while !events.iter().any(wanted) {
        assert!(!world.is_over(), "the game ended first");
        world.step(&mut events);
    }
    events
}

fn wounds(world: &World) -> Vec<f32> {
    world.bugs.iter().map(|bug| bug.full_health - bug.health).filter(|&lost| lost > 0.0).collect()
}

#[test]
fn building_and_upgrading_cost_gold_and_selling_gives_seven_tenths_back() {
    let mut world = World::new(1, Difficulty::Easy);
    let tile = site(&world, 4);
    let mut gold_after = |order| world.order(tile, order).map(|_| world.gold);
    assert_eq!(gold_after(Order::Upgrade), None);
    assert_eq!(gold_after(Order::Build(Cannon)), Some(220 - 80));
    assert_eq!(gold_after(Order::Build(Archer)), None, "the tile is taken");
    assert_eq!(gold_after(Order::Upgrade), Some(140 - 110));
    assert_eq!(gold_after(Order::Upgrade), None, "it is too dear");
    assert_eq!(gold_after(Order::Sell), Some(30 + 190 * 7 / 10));
    assert_eq!(gold_after(Order::Sell), None);
}

#[test]
fn nothing_is_built_on_the_road_or_off_the_map() {
    let mut world = World::new(1, Difficulty::Easy);
    for tile in [world.map.road.tiles()[3], Tile { x: -1, y: 0 }, Tile { x: 0, y: 99 }] {
        assert_eq!(world.order(tile, Order::Build(Archer)), None);
    }
}

#[test]
fn armour_takes_six_tenths_off_an_arrow_and_nothing_off_a_shell() {
    let mut world = facing(Archer, 3);
    run_until(&mut world, |event| matches!(event, Event::Pierced(BugKind::Beetle, _)));
    assert!((wounds(&world)[0] - 9.0 * 0.4).abs() < 1e-3);

    let mut world = facing(Cannon, 3);
    run_until(&mut world, |event| matches!(event, Event::Burst(..)));
    assert!((wounds(&world)[0] - 22.0).abs() < 1e-3);
}

#[test]
fn a_shell_hurts_several_in_a_crowd() {
    let mut world = facing(Cannon, 5);
    run_until(&mut world, |event| matches!(event, Event::Burst(..)));
    assert!(wounds(&world).len() >= 2);
}

#[test]
fn a_cannon_does_not_fire_at_wasps_and_each_takes_a_life() {
    let mut world = facing(Cannon, 4);
    let events = run_until(&mut world, |event| matches!(event, Event::WaveBeaten(_)));
    assert!(!events.iter().any(|event| matches!(event, Event::Fired(_))));
    assert_eq!((world.lives, world.wave), (25 - 12, 5));
    assert!(matches!(world.phase, Phase::Lull(_)));
}

#[test]
fn frost_slows_a_bug_for_a_while() {
    let mut world = facing(Frost, 0);
    run_until(&mut world, |event| matches!(event, Event::Fired(_)));
    assert!((world.bugs[0].stride() * 60.0 - 1.7 * 0.65).abs() < 1e-4);
    world.towers.clear();
    for _ in 0..100 {
        world.step(&mut Vec::new());
    }
    assert!((world.bugs[0].stride() * 60.0 - 1.7).abs() < 1e-4);
}

#[test]
fn a_fallen_queen_pays_her_bounty_and_leaves_six_ants() {
    let mut world = facing(Archer, 6);
    for _ in 0..10 {
        world.step(&mut Vec::new());
    }
    let gold = world.gold;
    world.bugs[0].health = 0.0;
    world.step(&mut Vec::new());
    assert_eq!(world.bugs.iter().map(|bug| bug.kind).collect::<Vec<_>>(), [BugKind::Ant; 6]);
    assert_eq!(world.gold, gold + 60);
}

#[test]
fn danger_rises_as_bugs_near_the_gate() {
    let mut world = facing(Cannon, 4);
    assert_eq!(world.danger(), 0.0);
    for _ in 0..600 {
        world.step(&mut Vec::new());
    }
    assert!((0.2..0.8).contains(&world.danger()));
    run_until(&mut world, |event| matches!(event, Event::Breached(..)));
    assert!(world.danger() > 0.95);
}
