//! That it is a game: what the player does decides it.

use towers::rules::{Difficulty, Order, Phase, Tile, TowerKind, WAVES, World};
use towers::strategy;

/// Plays to the end, asking `player` for an order once a second.
fn play(seed: u64, difficulty: Difficulty, player: fn(&World) -> Option<(Tile, Order)>) -> World {
    let mut world = World::new(seed, difficulty);
    while !world.is_over() {
        while player(&world).and_then(|(tile, order)| world.order(tile, order)).is_some() {}
        world.call_wave();
        for _ in 0..60 {
            world.step(&mut Vec::new());
        }
    }
    world
}

#[test]
fn a_sensible_strategy_wins_on_easy() {
    for seed in 0..4 {
        let world = play(seed, Difficulty::Easy, strategy::next_order);
        assert_eq!((world.phase, world.wave), (Phase::Won, WAVES.len() - 1), "seed {seed}");
    }
}

#[test]
fn doing_nothing_loses_on_every_difficulty() {
    for difficulty in Difficulty::ALL {
        let mut world = World::new(1, difficulty);
        for _ in 0..5 * 60 * 60 {
            world.step(&mut Vec::new());
        }
        assert_eq!((world.phase, world.score), (Phase::Lost, 0));
    }
}

#[test]
fn cannons_alone_lose_to_the_wasps() {
    let world = play(1, Difficulty::Easy, |world| {
        let (tile, order) = strategy::next_order(world)?;
        Some((tile, if order == Order::Upgrade { order } else { Order::Build(TowerKind::Cannon) }))
    });
    assert_eq!(world.phase, Phase::Lost);
}

#[test]
fn the_same_play_fares_worse_the_harder_the_game() {
    let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| {
        let games = (0..2).map(|seed| play(seed, difficulty, strategy::next_order));
        games.map(|world| world.wave as u32 + 10 * world.lives / difficulty.lives()).sum::<u32>()
    });
    assert!(easy > normal && normal > hard, "{easy}, {normal}, {hard}");
}
