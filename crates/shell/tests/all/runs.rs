//! Whose saves are, and what the end of a game does to them.

use crate::sample::*;
use coinop_shell::Random;
use coinop_shell::input::Button::*;
use coinop_shell::storage::{SaveKind, SaveLabel, Storage};

/// The number of rolls in each save, the newest first.
fn saved_rolls(storage: &Storage) -> Vec<usize> {
    let saves = storage.saves(1);
    let rolls = |(_, (rolls, _)): (Random, (Vec<u32>, u32))| rolls.len();
    saves.list().iter().map(|save| rolls(saves.load(save).unwrap())).collect()
}

#[test]
fn a_name_for_a_score_does_not_take_the_saves_away() {
    let storage = Storage::in_memory();
    let mut player = playing_on(&storage);
    click_all(&mut player, &["game-options", "options-name"]);
    player.type_text("Ada");
    press_all(&mut player, &[Enter, Escape, R, C, F2]);
    finish_as(&mut player, "Bob");
    drop(player);

    let mut player = at_title(&storage);
    player.click("title-continue");
    assert_eq!(player.state().rolls.len(), 1);
    player.press(E);
    wait_for(&mut player, "name-field");
    assert_says(&mut player, "Bob");
}

#[test]
fn saves_under_another_name_are_shown_to_a_player_who_has_none() {
    let storage = Storage::in_memory();
    let label = SaveLabel::new(SaveKind::Auto).player("Ada");
    storage.saves(1).autosave(label, &(Random::new(0), (vec![6_u32], 0))).unwrap();
    let mut player = at_title(&storage);
    click_all(&mut player, &["title-load", "saves-1"]);
    assert_eq!(*player.state().rolls, [6]);
}

#[test]
fn the_end_of_a_game_deletes_its_autosaves_from_every_sitting_and_no_others() {
    let storage = Storage::in_memory();
    press_all(&mut playing_on(&storage), &[C]);
    press_all(&mut playing_on(&storage), &[R, C]);
    let mut player = at_title(&storage);
    player.click("title-continue");
    press_all(&mut player, &[R, C, R]);
    save_as(&mut player, "Mine");
    player.press(Escape);
    assert_eq!(saved_rolls(&storage), [3, 2, 1, 0]);
    player.press(E);
    assert_eq!(saved_rolls(&storage), [3, 0]);
}

#[test]
fn a_save_in_the_step_of_the_end_is_not_left_to_be_continued() {
    let storage = Storage::in_memory();
    let mut player = playing_on(&storage);
    player.set_held(C, true);
    player.press(E);
    drop(player);
    assert!(saved_rolls(&storage).is_empty());
}

#[test]
fn losing_from_an_earlier_save_leaves_the_later_autosaves() {
    let storage = Storage::in_memory();
    let mut player = playing_on(&storage);
    save_as(&mut player, "Early");
    press_all(&mut player, &[Escape, R, C]);
    click_all(&mut player, &["game-load", "saves-2"]);
    press_all(&mut player, &[C, E]);
    assert_eq!(saved_rolls(&storage), [1, 0]);
}

#[test]
fn autosaves_that_name_no_run_end_with_the_game_that_goes_on_from_them() {
    let storage = Storage::in_memory();
    for rolls in [vec![1_u32], vec![1, 2]] {
        let state = (Random::new(0), (rolls, 0));
        storage.saves(1).autosave(SaveLabel::new(SaveKind::Auto), &state).unwrap();
    }
    playing_on(&storage).press(E);
    assert_eq!(saved_rolls(&storage), [2, 1]);
    let mut player = at_title(&storage);
    player.click("title-continue");
    player.press(E);
    assert!(saved_rolls(&storage).is_empty());
}
