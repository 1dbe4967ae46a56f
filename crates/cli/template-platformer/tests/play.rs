//! The game, played with no window.

use coinop::prelude::*;
use platformer::{Play, game};

/// A new game, in which the hero has come to rest.
fn start() -> Headless<Play> {
    let mut player = Headless::new(game());
    player.click("title-play");
    player.step(30);
    player
}

/// The box of the level's first object of a class.
fn first(player: &mut Headless<Play>, class: &str) -> Rect {
    let map: Asset<Map> = player.context().assets.get("levels/meadow.tmx");
    map.objects_of(class).next().unwrap().bounds()
}

/// How high the hero jumps if the button is held for so many steps.
fn jump_height(held_steps: u32) -> f32 {
    let mut player = start();
    let floor = player.state().body.y;
    let mut height = 0.0_f32;
    for step in 0..60 {
        player.set_held(Action::FIRE, step < held_steps);
        player.step(1);
        height = height.at_least(floor - player.state().body.y);
    }
    height
}

#[test]
fn a_held_jump_clears_two_tiles_and_a_tap_does_not() {
    assert!(jump_height(60) > 32.0);
    assert!((8.0..32.0).contains(&jump_height(1)));
}

#[test]
fn running_into_a_coin_takes_it_and_sounds() {
    let mut player = start();
    player.set_held(Action::RIGHT, true);
    let sound = player.listen(30);

    assert!(player.texts().contains(&"1 coin".to_string()));
    assert!(sound.samples().iter().any(|sample| sample.abs() > 0.01));
}

#[test]
fn spikes_and_a_fall_out_of_the_level_lead_back_to_the_start() {
    let mut player = start();
    let start = *player.state().body;
    let spikes = first(&mut player, "spikes").center();
    for place in [spikes, Vec2::new(0.0, 10_000.0)] {
        player.state_mut().body.reset(Rect::centered(place, start.size()));
        player.step(60);
        assert_eq!(*player.state().body, start);
    }
}

#[test]
fn at_the_flag_the_coins_go_into_the_table() {
    let mut player = start();
    player.set_held(Action::RIGHT, true);
    player.step(30);
    let goal = first(&mut player, "goal");
    player.state_mut().body.reset(Rect::centered(goal.center(), [10.0, 14.0]));

    assert!(player.step_until(120, |player| player.shows("name-field")));
    player.type_text("Ada");
    player.click("dialog-ok");
    assert_eq!(player.context().scores.best("coins"), Some(1));
}

#[test]
fn the_demo_reaches_the_flag() {
    let mut player = Headless::start(game(), &["--demo"], &Storage::in_memory()).unwrap();
    let goal = first(&mut player, "goal");
    assert!(player.step_until(30 * 60, |player| player.state().body.overlaps(goal)));
}

#[test]
fn the_files_and_the_translations_are_whole() {
    assert_eq!(game().check_assets(), []);
    assert_eq!(game().check_texts(), []);
}

#[test]
fn a_bot_finds_no_bug() {
    assert_eq!(game().explore(3000), []);
}
