use crate::sample::*;
use coinop_shell::Headless;
use coinop_shell::host::{Flags, Platform};
use coinop_shell::input::Button::*;
use coinop_shell::input::Event;
use coinop_shell::storage::Storage;

#[test]
fn the_games_entries_stand_between_the_standard_ones() {
    let mut player = playing();
    player.click("menu-game");
    let texts = player.texts();
    let order = [
        "New Game",
        "Undo",
        "Redo",
        "Bonus",
        "Full Screen",
        "Graphics",
        "Frame Times",
        "High Scores…",
        "Exit",
    ];
    let places = order.map(|label| texts.iter().position(|text| text == label).expect(label));
    assert!(places.is_sorted(), "{texts:?}");
    player.click("menu-help");
    assert_says(&mut player, "About Dice");
}

#[test]
fn a_plain_game_has_no_entries_for_what_it_lacks() {
    let mut player = Headless::new(bare());
    player.click("menu-game");
    let texts = player.texts();
    for label in ["Undo", "Redo", "Save…", "Load…", "High Scores…"] {
        assert!(!texts.contains(&label.into()), "{label}");
    }
}

#[test]
fn undo_and_redo_are_enabled_only_while_there_is_something_to_do() {
    let mut player = playing();
    let able = |player: &Player| (player.is_enabled("game-undo"), player.is_enabled("game-redo"));
    assert_eq!(able(&player), (false, false));
    player.press(ROLL);
    assert_eq!(able(&player), (true, false));
    player.press_together(&[LeftControl, Z]);
    assert_eq!((able(&player), player.state().rolls.len()), ((false, true), 0));
    player.click("game-redo");
    assert_eq!((able(&player), player.state().rolls.len()), ((true, false), 1));
}

#[test]
fn a_mac_has_cmd_in_place_of_ctrl() {
    let mut platform = Platform::new(Storage::in_memory());
    platform.command_key = true;
    let mut player = Headless::on(game(), &Flags::default(), platform).unwrap();
    player.click("menu-game");
    assert_says(&mut player, "Cmd+Q");
    player.press_together(&[LeftControl, Q]);
    assert!(player.is_running());
    player.press_together(&[LeftCommand, Q]);
    assert!(!player.is_running());
}

#[test]
fn ctrl_q_exits_from_any_scene_or_dialog() {
    let ways: [&[&str]; 5] = [
        &[],
        &["title-play"],
        &["title-options", "options-name"],
        &["menu-help"],
        &["title-play", "game-save"],
    ];
    for clicks in ways {
        let mut player = Headless::new(game());
        clicks.iter().for_each(|id| player.click(id));
        player.press_together(&[RightControl, Q]);
        if player.shows("dialog-yes") {
            player.click("dialog-yes");
        }
        assert!(!player.is_running(), "{clicks:?}");
    }
}

#[test]
fn altgr_q_and_a_q_after_ctrl_do_not_exit() {
    let mut player = playing();
    player.press_together(&[LeftControl, RightAlt, Q]);
    [Event::Press(LeftControl), Event::Release(LeftControl), Event::Press(Q)]
        .into_iter()
        .for_each(|it| player.handle(it));
    player.step(3);
    assert!(player.is_running() && player.ids().is_empty());
}

#[test]
fn mnemonics_open_menus_and_choose_entries() {
    let mut player = playing();
    player.press_together(&[LeftAlt, G]);
    assert_eq!(player.focus().unwrap(), "game-new");
    player.type_text("g");
    player.type_text("P");
    assert!(player.is_checked("game-graphics-pixel") && !player.is_checked("game-graphics-sharp"));
    assert_eq!(player.focus(), None);
}

#[test]
fn keys_and_pads_walk_the_bar_and_skip_what_is_disabled() {
    for [open, down, up, right, choose] in
        [[F10, Down, Up, Right, Enter], [PadSelect, PadDown, PadUp, PadRight, PadSouth]]
    {
        let mut player = playing();
        press_all(&mut player, &[open, down, down, down]);
        assert_eq!(player.focus().unwrap(), "game-bonus");
        press_all(&mut player, &[right, up]);
        assert_eq!(player.focus().unwrap(), "help-about");
        player.press(choose);
        assert_says(&mut player, "Version 1.2.3");
        assert_eq!(player.state().fired, 0);
    }
}

#[test]
fn an_open_menu_freezes_the_game_and_keeps_its_clicks() {
    let mut player = playing();
    player.click("menu-game");
    let steps = player.state().steps;
    player.step(10);
    player.click_at([300.0, 200.0]);
    assert_eq!(player.state().steps, steps);
    player.step(1);
    assert_eq!((player.state().steps, player.state().click), (steps + 1, None));
}

#[test]
fn shortcuts_toggle_their_ticks() {
    let mut player = playing();
    for (key, id) in [(F12, "game-frame-times"), (F11, "game-full-screen"), (F5, "game-bonus")] {
        assert!(!player.is_checked(id));
        player.press(key);
        assert!(player.is_checked(id), "{id}");
    }
    assert_says(&mut player, "at worst");
    new_game(&mut player);
    assert!(player.state().rolls.is_empty());
}
