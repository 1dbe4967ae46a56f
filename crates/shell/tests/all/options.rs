use crate::sample::*;
use coinop_shell::Headless;
use coinop_shell::host::{Flags, Platform};
use coinop_shell::input::Button::*;
use coinop_shell::storage::{Snapshot, Storage};

pub(crate) fn typed(settings: &str) -> Storage {
    Storage::from_snapshot(Snapshot::default().file("settings.toml", settings))
}

#[test]
fn the_language_switches_at_once_and_is_kept() {
    let storage = typed("# mine\nunknown = 1\n");
    let mut player = at_title(&storage);
    player.click("title-options");
    press_all(&mut player, &[Down, Left]);
    assert_says(&mut player, "Optionen");
    drop(player);
    let stored = file(&storage, "settings.toml");
    assert!(
        ["# mine", "unknown = 1", "language = \"de\""].iter().all(|line| stored.contains(line)),
        "{stored}"
    );
    assert_says(&mut at_title(&storage), "Neues Spiel");
}

#[test]
fn the_flag_beats_the_setting_which_beats_the_desktop() {
    let language = |args: &[&str], settings| {
        let mut platform = Platform::new(typed(settings));
        platform.languages = vec!["sv".into(), "it_CH.UTF-8".into()];
        let mut player = Headless::on(game(), &Flags::parse(args).unwrap(), platform).unwrap();
        player.context().texts.language().to_owned()
    };
    assert_eq!(language(&[], ""), "it");
    assert_eq!(language(&[], "language = \"klingon\""), "it");
    assert_eq!(language(&[], "\u{feff}Language = \"ES\"\r\n"), "es");
    assert_eq!(language(&["--lang", "fr-CA"], "language = \"es\""), "fr");
}

#[test]
fn the_games_options_are_typed_and_kept() {
    let storage = Storage::in_memory();
    let mut player = at_title(&storage);
    click_all(&mut player, &["option-pace", "title-options", "options-game", "option-shake"]);
    press_all(&mut player, &[PadUp, PadRight, PadRight, PadEast]);
    drop(player);
    let mut player = at_title(&storage);
    let options = &player.context().options;
    assert_eq!((options.get(&PACE), options.get(&LIVES), options.get(&SHAKE)), (3, 5, false));
    assert!(file(&storage, "settings.toml").contains("pace = \"fast\""));
}

#[test]
fn one_wrong_value_costs_only_that_value() {
    let mut player = at_title(&typed("[game]\nlives = 99\npace = \"FAST\"\n"));
    let options = &player.context().options;
    assert_eq!((options.get(&PACE), options.get(&LIVES)), (3, 3));
    assert_says(&mut player, "settings.toml has a wrong value for “game.lives”");
}

#[test]
fn a_display_change_goes_back_without_an_answer_and_is_stored_only_once_kept() {
    let storage = Storage::in_memory();
    let mut player = at_title(&storage);
    click_all(&mut player, &["title-options", "options-display", "options-full-screen"]);
    player.step(9 * 60 + 30);
    assert_says(&mut player, "Going back in 1 second.");
    assert!(player.is_checked("game-full-screen"));
    player.step(30);
    assert!(!player.is_checked("game-full-screen") && player.shows("options-vsync"));
    assert_eq!(file(&storage, "machine.toml"), "");

    click_all(&mut player, &["options-full-screen", "keep-yes", "options-window-size"]);
    drop(player);
    let stored = file(&storage, "machine.toml");
    assert!(stored.contains("full-screen = true") && !stored.contains("width"), "{stored}");
    assert_eq!(file(&storage, "settings.toml"), "");
}

#[test]
fn a_window_opens_at_the_size_that_it_was_left_at() {
    let storage = Storage::in_memory();
    at_title(&storage).resize([1400, 1000], 2.0);
    let mut player = at_title(&storage);
    assert_eq!((player.screenshot().width(), player.screenshot().height()), (700, 500));
}

#[test]
fn settings_are_exported_on_one_machine_and_imported_on_another() {
    let documents = tempfile::tempdir().unwrap();
    let machine = |storage| {
        let mut platform = Platform::new(storage);
        platform.documents = Some(documents.path().into());
        let mut player = Headless::on(game(), &Flags::default(), platform).unwrap();
        player.click("title-options");
        player
    };
    let mut other = machine(Storage::in_memory());
    other.click("options-import");
    assert_says(&mut other, "could not be read");
    machine(typed("name = \"Ada\"\nlanguage = \"it\"\n[controls]\nroll = [\"k\"]"))
        .click("options-export");
    other.click("options-import");
    assert_says(&mut other, "Opzioni");
    assert_eq!(other.context().options.player_name(), "Ada");
    assert_eq!(other.context().input.bindings().buttons(ROLL), [K]);
}
