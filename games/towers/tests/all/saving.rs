use std::fs;

use coinop::prelude::*;
use towers::Towers;
use towers::rules::{Phase, World};

use crate::{mute, order, site, start, world};

/// Builds a cannon and an archer, and calls the first wave.
fn open_battle(storage: &Storage) -> Headless<Towers> {
    let mut game = start(storage);
    mute(&mut game);
    for row in [0, 1] {
        let tile = site(world(&game), 6);
        order(&mut game, tile, row);
    }
    game.press(towers::CALL);
    game
}

/// Starts the program again and continues. Both games then stand at the same step.
fn restart(storage: &Storage, original: &Headless<Towers>) -> Headless<Towers> {
    let mut loaded = Headless::start(towers::game(), &["--seed", "99"], storage).unwrap();
    loaded.click("title-continue");
    mute(&mut loaded);
    assert!(loaded.step_until(10, |loaded| world(loaded) == world(original)));
    loaded
}

/// Plays both in the same way for more than a wave, and compares every step.
fn assert_play_on_alike(mut games: [Headless<Towers>; 2]) {
    let wave = world(&games[0]).wave;
    for game in &mut games {
        let tile = site(world(game), 12);
        order(game, tile, 1);
        assert_eq!(world(game).towers.len(), 3);
        game.press(towers::FAST);
    }
    while world(&games[0]).wave < wave + 2 {
        for game in games.iter_mut() {
            game.step(1);
        }
        assert!(world(&games[0]) == world(&games[1]) && !world(&games[0]).is_over());
    }
}

#[test]
fn play_after_loading_a_save_from_the_thick_of_battle_equals_play_that_never_stopped() {
    let storage = Storage::in_memory();
    let mut game = open_battle(&storage);
    assert!(game.step_until(2000, |game| world(game).score > 0 && !world(game).shots.is_empty()));
    game.press_together(&[Button::LeftControl, Button::S]);
    game.click("saves-new");
    game.press(Button::Enter);
    game.click("dialog-close");
    assert!(game.ids().is_empty() && !world(&game).bugs.is_empty(), "{:?}", game.ids());

    let loaded = restart(&storage, &game);
    assert_play_on_alike([game, loaded]);
}

#[test]
fn saves_hold_the_whole_game() {
    assert_eq!(towers::game().check_saves(), Ok(()));
}

#[test]
fn the_game_saves_itself_after_a_wave() {
    let storage = Storage::in_memory();
    let mut game = open_battle(&storage);
    assert!(game.step_until(4000, |game| matches!(world(game).phase, Phase::Lull(_))));

    let loaded = restart(&storage, &game);
    assert_eq!(world(&loaded).wave, 1);
    assert_play_on_alike([game, loaded]);
}

#[test]
fn a_save_of_the_first_version_opens_and_plays_on() {
    const NAME: &str = "auto-1-af64724c8602eb6e.save";
    let folder = tempfile::tempdir().unwrap();
    let saves = folder.path().join("saves");
    fs::create_dir(&saves).unwrap();
    fs::copy(format!("{}/tests/fixtures/{NAME}", env!("CARGO_MANIFEST_DIR")), saves.join(NAME))
        .unwrap();

    let mut game =
        Headless::start(towers::game(), &[], &Storage::in_folder(folder.path())).unwrap();
    game.click("title-continue");
    mute(&mut game);
    let World { towers, bugs, shots, lives, .. } = world(&game);
    assert_eq!((towers.len(), *lives), (2, 20));
    assert!(!bugs.is_empty() && !shots.is_empty());
    assert!(game.step_until(3000, |game| world(game).wave == 1));
}
