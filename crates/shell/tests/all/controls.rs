use crate::sample::*;
use coinop_shell::host::{Flags, Platform, Shell};
use coinop_shell::input::Button::*;
use coinop_shell::input::{Action, Event};
use coinop_shell::storage::{Snapshot, Storage};
use std::time::Duration;

fn in_controls(storage: &Storage) -> Player {
    let mut player = at_title(storage);
    click_all(&mut player, &["title-options", "options-controls"]);
    player
}

#[test]
fn a_rebound_key_works_and_is_kept_and_the_pads_button_stays() {
    let storage = Storage::in_memory();
    let mut player = in_controls(&storage);
    player.click("controls-roll");
    player.press(K);
    assert_says(&mut player, "K, Pad Y");
    drop(player);
    let mut player = playing_on(&storage);
    press_all(&mut player, &[R, K, PadNorth]);
    assert_eq!(player.state().rolls.len(), 2);
}

#[test]
fn a_conflict_is_shown_and_the_defaults_can_be_had_back() {
    let storage = Storage::in_memory();
    let mut player = in_controls(&storage);
    player.click("controls-left");
    player.press(R);
    assert_says(&mut player, "R does both “Left” and “Roll”.");
    player.click("controls-defaults");
    assert_eq!(player.context().input.bindings().conflicts(ROLL).count(), 0);
    assert!(!file(&storage, "settings.toml").contains("left"));
}

#[test]
fn waiting_for_a_button_ends_by_escape_or_by_itself() {
    let mut player = in_controls(&Storage::in_memory());
    player.click("controls-roll");
    player.press(Escape);
    player.click("controls-roll");
    player.step(5 * 60);
    assert!(player.shows("controls-roll"));
    assert_eq!(player.context().input.bindings().buttons(ROLL), [R, PadNorth]);
}

#[test]
fn no_binding_locks_the_player_out_of_the_menus() {
    let settings = "[controls]\nup = []\ndown = []\nfire = []\nroll = [\"Escape\", \"enter\"]";
    let mut player =
        playing_on(&Storage::from_snapshot(Snapshot::default().file("settings.toml", settings)));
    assert_eq!(player.context().input.bindings().buttons(Action::FIRE), []);
    press_all(&mut player, &[Escape, Up, Up, Enter]);
    assert!(player.shows("options-language"));
}

#[test]
fn shortcuts_follow_the_letters_of_the_layout() {
    // French has Q where the US has A, and Russian has no Q at all.
    for (label_of_a, label_of_q, key, exits) in
        [("q", "a", A, true), ("q", "a", Q, false), ("ф", "й", Q, true)]
    {
        let (mut shell, _) =
            Shell::new(game(), &Flags::default(), Platform::new(Storage::in_memory())).unwrap();
        shell.set_key_label(A, label_of_a);
        shell.set_key_label(Q, label_of_q);
        [LeftControl, key].into_iter().for_each(|button| shell.handle(Event::Press(button)));
        shell.advance(Duration::from_millis(100));
        assert_eq!(shell.is_running(), !exits, "{label_of_q} {key}");
    }
}
