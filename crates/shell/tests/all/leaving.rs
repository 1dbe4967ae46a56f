use crate::sample::*;
use coinop_shell::input::Button::*;
use coinop_shell::storage::Storage;
use coinop_shell::{Headless, Saving};

fn with_a_roll(saving: Saving, storage: &Storage) -> Player {
    let mut player = Headless::start(game().saves(saving), &[], storage).unwrap();
    player.click("title-play");
    player.press(ROLL);
    player
}

fn continued_rolls(storage: &Storage) -> Option<usize> {
    let mut player = at_title(storage);
    player.shows("title-continue").then(|| {
        player.click("title-continue");
        player.state().rolls.len()
    })
}

#[test]
fn every_way_out_of_a_running_game_asks_first_and_no_is_the_default() {
    let ways: [fn(&mut Player); 5] = [
        |player| player.press(F2),
        |player| player.press_together(&[LeftControl, Q]),
        |player| click_all(player, &["game-load", "saves-1"]),
        |player| {
            player.press(Escape);
            player.click("pause-title");
        },
        |player| {
            player.context().command(coinop_shell::Command::NewGame);
            player.step(1);
        },
    ];
    for (number, leave) in ways.into_iter().enumerate() {
        for (answer, stays) in [(&[Enter][..], true), (&[Left, Enter], false)] {
            let mut player = playing();
            press_all(&mut player, &[C, R, R]);
            leave(&mut player);
            assert_says(&mut player, "will be lost");
            press_all(&mut player, answer);
            let has_game = player.is_running() && player.state().rolls.len() == 2;
            assert_eq!(has_game, stays, "way {number}");
        }
    }
}

#[test]
fn nothing_is_asked_when_nothing_would_be_lost() {
    let moments: [fn(&mut Player); 4] = [
        |_| {},
        |player| press_all(player, &[R, C]),
        |player| {
            player.press(ROLL);
            save_as(player, "Mine");
        },
        |player| press_all(player, &[R, E]),
    ];
    for (number, play) in moments.into_iter().enumerate() {
        let mut player = playing();
        play(&mut player);
        player.press_together(&[LeftControl, Q]);
        assert!(!player.is_running(), "moment {number}");
    }
}

#[test]
fn time_in_which_the_saved_state_has_not_changed_is_no_loss() {
    let mut player = playing();
    press_all(&mut player, &[R, C]);
    let saved_steps = player.state().steps;
    player.step(100);
    player.press(Escape);
    player.state_mut().steps = saved_steps;
    player.click("pause-title");
    assert!(player.shows("title-continue"));
}

#[test]
fn a_game_that_is_closed_from_outside_is_saved_if_the_player_could_save_it() {
    let storage = Storage::in_memory();
    drop(with_a_roll(Saving::Slots(1), &storage));
    assert_eq!(continued_rolls(&storage), Some(1));
    assert_eq!(storage.saves(1).list().len(), 1, "loading and closing saves nothing new");

    let storage = Storage::in_memory();
    with_a_roll(Saving::Named, &storage).context().saves.set_allowed(false);
    assert_eq!(continued_rolls(&storage), None);
}

#[test]
fn a_game_that_saves_by_itself_keeps_its_last_checkpoint() {
    let storage = Storage::in_memory();
    press_all(&mut with_a_roll(Saving::ByGame, &storage), &[C, R, R]);
    assert_eq!(continued_rolls(&storage), Some(1));
}

#[test]
fn a_game_that_the_player_gave_up_is_not_saved() {
    let storage = Storage::in_memory();
    let mut player = with_a_roll(Saving::Named, &storage);
    click_all(&mut player, &["game-exit", "dialog-yes"]);
    drop(player);
    assert_eq!(continued_rolls(&storage), None);
}

#[test]
fn the_close_button_saves_and_ends_or_else_asks_once() {
    let storage = Storage::in_memory();
    let mut player = with_a_roll(Saving::Named, &storage);
    player.request_close();
    assert!(!player.is_running());
    assert_eq!(continued_rolls(&storage), Some(1));

    let full = Storage::unavailable("the disk is full");
    for mut player in [with_a_roll(Saving::ByGame, &storage), with_a_roll(Saving::Named, &full)] {
        player.request_close();
        assert!(player.is_running() && player.shows("dialog-yes"));
        player.request_close();
        assert!(!player.is_running());
    }
}

#[test]
fn a_game_that_saves_on_exit_has_no_menu_of_saves_and_asks_only_before_a_new_game() {
    for way in [&["game-exit"][..], &["pause-title"]] {
        let storage = Storage::in_memory();
        let mut player = with_a_roll(Saving::OnExit, &storage);
        player.press(F2);
        player.click("dialog-no");
        player.press(Escape);
        assert_eq!(player.ids(), ["pause-resume", "pause-options", "pause-title"]);
        click_all(&mut player, way);
        assert!(!player.shows("dialog-yes") && !player.shows("title-load"));
        assert_eq!(continued_rolls(&storage), Some(1), "{way:?}");
    }
}
