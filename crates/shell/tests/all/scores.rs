use crate::sample::*;
use coinop_shell::Headless;
use coinop_shell::highscores::Table;
use coinop_shell::input::Button::*;
use coinop_shell::storage::{Snapshot, Storage};

fn finish(player: &mut Player, rolls: u32) {
    player.press(F2);
    (0..rolls).for_each(|_| player.press(ROLL));
    player.press(E);
    assert!(player.step_until(100, |player| !player.ids().is_empty()));
}

fn table(player: &mut Player) -> Vec<(String, i64)> {
    player
        .context()
        .scores
        .top("points")
        .iter()
        .map(|entry| (entry.name.clone(), entry.value))
        .collect()
}

#[test]
fn a_score_and_its_name_are_there_after_a_restart() {
    let storage = Storage::in_memory();
    let mut player = at_title(&storage);
    finish(&mut player, 1);
    player.type_text("Zoë ŁÑx");
    press_all(&mut player, &[Backspace, Enter]);
    assert_says(&mut player, "Place 1 in the table");
    drop(player);

    let mut player = at_title(&storage);
    player.click("game-high-scores");
    assert_says(&mut player, "1,250");
    finish(&mut player, 2);
    assert_says(&mut player, "Zoë ŁÑ");
    player.press(Enter);
    assert_eq!(table(&mut player), [("Zoë ŁÑ".into(), 2500), ("Zoë ŁÑ".into(), 1250)]);
}

#[test]
fn a_name_can_be_entered_by_pad_alone_or_mouse_alone() {
    let mut player = playing();
    finish(&mut player, 1);
    press_all(
        &mut player,
        &[PadDown, PadDown, PadSouth, PadRight, PadSouth, PadSouth, PadWest, PadStart],
    );
    finish(&mut player, 2);
    click_all(&mut player, &["name-key-a", "name-accents", "name-key-ñ", "dialog-ok"]);
    assert_eq!(table(&mut player), [("Añ".into(), 2500), ("Ef".into(), 1250)]);
}

#[test]
fn a_player_who_is_still_firing_does_not_skip_the_prompt() {
    let mut player = playing();
    player.press(E);
    (0..30).for_each(|_| player.press(Enter));
    wait_for(&mut player, "name-field");
}

#[test]
fn a_score_goes_in_even_if_the_player_leaves_the_prompt() {
    for buttons in [&[LeftControl, Q][..], &[F2], &[Escape]] {
        let storage = Storage::in_memory();
        let mut player = playing_on(&storage);
        press_all(&mut player, &[R, E]);
        wait_for(&mut player, "name-field");
        player.press_together(buttons);
        drop(player);
        assert_eq!(table(&mut at_title(&storage)), [("Player".into(), 1250)], "{buttons:?}");
    }
}

#[test]
fn a_score_is_stored_while_the_prompt_is_still_open() {
    let storage = Storage::in_memory();
    let mut player = playing_on(&storage);
    press_all(&mut player, &[R, E]);
    let after_a_crash = Storage::from_snapshot(storage.snapshot());
    assert_eq!(table(&mut at_title(&after_a_crash)), [("Player".into(), 1250)]);
}

#[test]
fn a_score_with_no_place_asks_for_no_name() {
    let mut player = playing();
    for _ in 0..3 {
        finish(&mut player, 1);
        player.press(Enter);
    }
    finish(&mut player, 1);
    assert_says(&mut player, "No place in the table");
    player.click("end-title");
    assert!(player.shows("title-play"));
}

#[test]
fn the_dialog_opens_at_the_new_entry_and_asks_before_a_reset() {
    let mut player = playing();
    finish(&mut player, 1);
    press_all(&mut player, &[Enter, F2, T]);
    wait_for(&mut player, "name-field");
    player.press(Enter);
    assert_says(&mut player, "You Win!");
    player.click("game-high-scores");
    assert_says(&mut player, "42 s");
    player.click("scores-reset");
    player.press(Enter);
    assert_eq!(player.context().scores.best("time"), Some(42), "the default answer is no");
    click_all(&mut player, &["scores-reset", "dialog-yes", "table-points"]);
    assert_eq!(player.context().scores.best("time"), None);
    assert_says(&mut player, "1,250");
}

#[test]
fn a_new_entry_far_down_a_long_table_is_scrolled_into_view() {
    let mut player = Headless::new(bare().scores(Table::highest("long").length(30)));
    for name in 1..=25 {
        finish(&mut player, 0);
        player.type_text(&format!("Number {name}"));
        player.press(Enter);
    }
    player.step(1);
    assert_says(&mut player, "Number 25");
    assert!(!player.texts().contains(&"Number 1".into()));
}

#[test]
fn with_nowhere_to_save_the_game_says_so_and_keeps_the_score_meanwhile() {
    let mut player = at_title(&Storage::unavailable("there is no home folder"));
    assert_says(&mut player, "Nothing can be saved here");
    finish(&mut player, 1);
    player.press(Enter);
    assert_says(&mut player, "could not be saved");
    assert_eq!(table(&mut player).len(), 1);
}

#[test]
fn the_player_is_told_of_a_damaged_or_newer_file_in_their_language() {
    for (content, words) in [("\0\0\0", "beschädigt"), ("version = 99", "neueren Version")] {
        let storage = Storage::from_snapshot(Snapshot::default().file("scores.toml", content));
        assert_says(&mut Headless::start(game(), &["--lang", "de"], &storage).unwrap(), words);
    }
}

#[test]
fn a_score_for_a_table_that_the_game_lacks_is_not_dropped_in_silence() {
    let mut player = Headless::new(bare().scores(Table::highest("points")));
    player.click("title-play");
    player.press(T);
    assert_says(&mut player, "no table named “time”");
}
