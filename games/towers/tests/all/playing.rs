//! By mouse, by keys and by pad, through the whole shell.

use coinop::prelude::*;
use towers::picture::{CALL_BUTTON, FAST_BUTTON, square};
use towers::rules::TowerKind::{Archer, Cannon, Frost};
use towers::rules::{Difficulty, Ground, Phase, TowerKind};
use towers::{DIFFICULTY, Towers};

use crate::{click_row, mute, new_game, order, site, world};

fn towers(game: &Headless<Towers>) -> Vec<(TowerKind, usize)> {
    world(game).towers.iter().map(|tower| (tower.kind, tower.level)).collect()
}

fn enabled_rows(game: &Headless<Towers>) -> Vec<bool> {
    game.state().menu().unwrap().rows().iter().map(|row| row.enabled).collect()
}

#[test]
fn the_mouse_alone_builds_upgrades_sells_calls_and_hurries() {
    let mut game = new_game();
    let tile = site(world(&game), 8);
    game.click_at(square(tile).center());
    game.step(6);
    let texts = game.texts();
    let menu = ["Build", "Cannon", "80", "Archer", "50", "Frost tower", "60"];
    assert!(texts.windows(menu.len()).any(|shown| shown == menu), "{texts:?}");
    click_row(&mut game, 1);
    assert_eq!((towers(&game), world(&game).gold), (vec![(Archer, 0)], 180 - 50));
    assert!(game.state().menu().is_none(), "the click on the row reached the map");

    order(&mut game, tile, 0);
    assert_eq!((towers(&game), world(&game).gold), (vec![(Archer, 1)], 130 - 75));
    order(&mut game, tile, 1);
    assert_eq!((towers(&game), world(&game).gold), (vec![], 55 + 87));

    game.click_at(CALL_BUTTON.center());
    assert_eq!(world(&game).phase, Phase::Battle(0));
    game.click_at(FAST_BUTTON.center());
    game.step(9);
    assert_eq!(world(&game).phase, Phase::Battle(30));
}

#[test]
fn keys_alone_or_a_pad_alone_do_the_same() {
    use Button::*;
    let keys = [Left, Right, Up, Down, Enter, N, F];
    let pad = [PadLeft, PadRight, PadUp, PadDown, PadSouth, PadNorth, PadWest];
    for [left, right, up, down, choose, call, fast] in [keys, pad] {
        let mut game = Headless::new(towers::game());
        game.press(choose);
        let from = game.state().cursor();
        let to = site(world(&game), 8);
        let across = to.x - from.x;
        let along = to.y - from.y;
        for _ in 0..across.abs() {
            game.press(if across < 0 { left } else { right });
        }
        for _ in 0..along.abs() {
            game.press(if along < 0 { up } else { down });
        }

        for button in [choose, up, choose] {
            game.press(button);
        }
        assert_eq!((towers(&game), world(&game).towers[0].tile), (vec![(Frost, 0)], to));
        for button in [choose, choose] {
            game.press(button);
        }
        assert_eq!(towers(&game), [(Frost, 1)]);
        for button in [call, fast] {
            game.press(button);
        }
        assert_eq!(world(&game).phase, Phase::Battle(3));
    }
}

#[test]
fn a_number_chooses_its_row() {
    let mut game = new_game();
    for key in [Button::Space, Button::Digit4, Button::Digit1] {
        game.press(key);
    }
    assert_eq!(towers(&game), [(Cannon, 0)]);
}

#[test]
fn escape_closes_the_menu_before_it_pauses_and_a_click_outside_only_closes() {
    let mut game = new_game();
    game.press(Button::Enter);
    game.click_at(square(site(world(&game), 2)).center());
    assert!(game.state().menu().is_none());
    game.press(Button::Enter);
    game.press(Button::Escape);
    assert!(game.state().menu().is_none() && !game.shows("pause-resume"));
    game.press(Button::Escape);
    assert!(game.shows("pause-resume") && towers(&game).is_empty());
}

#[test]
fn the_road_has_no_menu() {
    let mut game = new_game();
    game.click_at(square(world(&game).map.road.tiles()[5]).center());
    assert!(game.state().menu().is_none());
}

#[test]
fn what_is_too_dear_is_greyed_until_the_gold_comes_in() {
    let mut game = new_game();
    for row in [0, 2] {
        let tile = site(world(&game), 6);
        order(&mut game, tile, row);
    }
    game.click_at(square(site(world(&game), 20)).center());
    assert_eq!((world(&game).gold, enabled_rows(&game)), (40, vec![false; 3]));
    click_row(&mut game, 1);
    assert_eq!(towers(&game).len(), 2);

    mute(&mut game);
    game.press(towers::CALL);
    assert!(game.step_until(3000, |game| world(game).gold >= 50));
    game.step(1);
    assert!(enabled_rows(&game)[1] && !enabled_rows(&game)[0]);
    game.press(Button::Enter);
    assert_eq!(towers(&game)[2], (Archer, 0));
}

#[test]
fn building_between_waves_is_undone_and_redone_through_the_standard_menu() {
    let mut game = new_game();
    assert!(!game.is_enabled("game-undo"));
    let tile = site(world(&game), 8);
    order(&mut game, tile, 1);
    order(&mut game, tile, 0);

    game.click("game-undo");
    assert_eq!((towers(&game), world(&game).gold), (vec![(Archer, 0)], 130));
    game.press_together(&[Button::LeftControl, Button::Z]);
    assert_eq!((towers(&game), world(&game).gold), (vec![], 180));
    game.click("game-redo");
    assert_eq!(towers(&game), [(Archer, 0)]);

    game.press(towers::CALL);
    order(&mut game, tile, 0);
    assert_eq!(towers(&game), [(Archer, 1)]);
    assert!(!game.is_enabled("game-undo") && !game.is_enabled("game-redo"));
}

#[test]
fn a_lost_game_s_score_goes_into_the_table_of_its_difficulty() {
    let mut game = Headless::new(towers::game());
    game.context().options.set(&DIFFICULTY, Difficulty::Hard);
    game.click("title-play");
    let tile = site(world(&game), 8);
    order(&mut game, tile, 0);
    mute(&mut game);
    game.press(towers::FAST);
    assert!(game.step_until(20_000, |game| !game.ids().is_empty()));
    let score = i64::from(world(&game).score);
    game.type_text("Ada");
    game.press(Button::Enter);

    assert!(score > 0 && game.shows("end-again"), "{score}, {:?}", game.ids());
    let scores = &game.context().scores;
    let values = |name| Vec::from_iter(scores.top(name).into_iter().map(|it| it.value));
    assert_eq!(["easy", "normal", "hard"].map(values), [vec![], vec![], vec![score]]);
}

#[test]
fn the_demo_builds_through_the_menu_and_holds_the_first_waves() {
    let mut game = Headless::start(towers::game(), &["--demo"], &Storage::in_memory()).unwrap();
    mute(&mut game);
    assert!(game.step_until(300, |game| game.state().menu().is_some()));
    assert!(game.step_until(6000, |game| world(game).wave == 2));
    assert!(towers(&game).len() >= 3 && world(&game).lives == 20);
}

#[test]
fn random_input_builds_only_on_free_grass_and_the_bar_shows_the_gold() {
    let mut game = new_game();
    let mut random = Random::new(1);
    let mut most_towers = 0;
    for step in 0..3000 {
        game.act_at_random(&mut random);
        let Some(world) = game.scene().map(Towers::world) else { continue };
        for tower in &world.towers {
            assert_eq!(world.map.ground(tower.tile), Some(Ground::Grass));
            assert_eq!(world.towers.iter().filter(|other| other.tile == tower.tile).count(), 1);
        }
        most_towers = most_towers.max(world.towers.len());
        if step % 100 == 0 && game.ids().is_empty() {
            let gold = world.gold;
            let gold = game.context().texts.get(gold);
            assert!(game.texts().contains(&gold), "{gold} is not shown");
        }
    }
    assert!(most_towers > 0, "the input hardly reached the game");
}

#[test]
fn the_demo_does_not_flash() {
    assert_eq!(towers::game().check_flashes(20), Ok(()));
}
