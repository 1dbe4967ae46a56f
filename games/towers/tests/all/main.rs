//! Towers: its rules alone, and the whole game through the shell.

mod balance;
mod hearing;
mod maps;
mod playing;
mod rules;
mod saving;

use coinop::prelude::*;
use towers::Towers;
use towers::picture::square;
use towers::rules::{Order, Tile, TowerKind, World};

/// A new game on normal, with what is in `storage`.
fn start(storage: &Storage) -> Headless<Towers> {
    let mut game = Headless::start(towers::game(), &["--seed", "1"], storage).unwrap();
    game.click("title-play");
    game
}

fn new_game() -> Headless<Towers> {
    start(&Storage::in_memory())
}

/// Making the music is most of a step's work, so long tests go without.
fn mute(game: &mut Headless<Towers>) {
    std::mem::replace(&mut game.context().audio, Mixer::silent()).stop(Bus::Master);
}

fn world(game: &Headless<Towers>) -> &World {
    game.state().world()
}

/// The free tile that is nearest to the road's tile of this index.
fn site(world: &World, road_index: usize) -> Tile {
    let road = world.map.road.tiles()[road_index].center();
    let is_free = |tile: &Tile| world.price(*tile, Order::Build(TowerKind::Archer)).is_some();
    Tile::all()
        .filter(is_free)
        .min_by_key(|it| (100.0 * it.center().distance(road)) as u32)
        .unwrap()
}

fn click_row(game: &mut Headless<Towers>, row: usize) {
    let area = game.state().menu().expect("no menu is open").layout().rows[row].area;
    game.click_at(area.center());
}

/// Clicks on a tile, and then on a row of its menu.
fn order(game: &mut Headless<Towers>, tile: Tile, row: usize) {
    game.click_at(square(tile).center());
    click_row(game, row);
}

#[test]
fn the_translations_are_whole() {
    let findings = towers::game().check_texts();
    assert!(findings.is_empty(), "{findings:#?}");
}
