use crate::options::typed;
use crate::replay_format_1::replay;
use crate::replays::{has, record};
use crate::sample::*;
use crate::saving_faults::Drive;
use coinop_shell::Headless;
use coinop_shell::input::Action;
use coinop_shell::input::Button::*;
use coinop_shell::storage::{Snapshot, Storage};

fn make_profile(player: &mut Player, name: &str) {
    click_all(player, &["title-options", "options-profile", "profiles-new"]);
    player.type_text(name);
    player.press(Enter);
}

fn choose(player: &mut Player, number: u32) {
    click_all(player, &["title-profile", &format!("profiles-{number}")]);
}

/// Starts a game, saves it after so many rolls, and goes back to the title.
fn save_rolls(player: &mut Player, rolls: usize) {
    player.click("title-play");
    press_all(player, &vec![R; rolls]);
    press_all(player, &[C, Escape]);
    player.click("pause-title");
    if player.shows("dialog-yes") {
        player.click("dialog-yes");
    }
}

fn continued_rolls(player: &mut Player) -> usize {
    player.click("title-continue");
    player.state().rolls.len()
}

fn name(player: &mut Player) -> String {
    player.context().options.player_name().to_owned()
}

#[test]
fn each_profile_has_its_own_settings_and_saves_and_the_first_stays_as_it_was() {
    let storage =
        typed("name = \"Ada\"\nlanguage = \"de\"\n[controls]\nfire = [\"k\"]\n[game]\nlives = 7");
    let mut player = at_title(&storage);
    assert!(!player.shows("title-profile"));
    save_rolls(&mut player, 1);
    let before = storage.snapshot();

    make_profile(&mut player, "Bo");
    assert!(player.shows("title-play") && !player.shows("title-continue"));
    assert_says(&mut player, "Neues Spiel");
    assert_eq!(player.context().options.get(&LIVES), 3);
    assert!(!player.context().input.bindings().buttons(Action::FIRE).contains(&K));
    player.click("option-pace");
    save_rolls(&mut player, 2);
    drop(player);
    let after = storage.snapshot();
    assert!(before.names().all(|name| before.get(name) == after.get(name)));

    let mut player = at_title(&storage);
    assert_eq!((name(&mut player), player.context().options.get(&PACE)), ("Bo".into(), 3));
    choose(&mut player, 1);
    assert_eq!((name(&mut player), player.context().options.get(&PACE)), ("Ada".into(), 1));
    assert_eq!(player.context().input.bindings().buttons(Action::FIRE), [K]);
    assert_eq!(continued_rolls(&mut player), 1);
    player.click("game-options");
    assert!(!player.shows("options-profile"), "a running game does not change hands");
}

#[test]
fn a_newcomer_can_still_read_the_menus_and_plays_at_full_speed() {
    let storage = typed("[accessibility]\ntext-size = 150\nspeed = 50");
    make_profile(&mut at_title(&storage), "Bo");
    let settings = storage.profile(2).settings();
    assert_eq!(settings.get("accessibility.text-size"), Some(150));
    assert_eq!(settings.get::<u8>("accessibility.speed"), None);
}

#[test]
fn scores_are_shared_and_a_new_name_keeps_the_saves() {
    let mut player = at_title(&Storage::in_memory());
    make_profile(&mut player, "Bo");
    save_rolls(&mut player, 2);
    click_all(&mut player, &["title-options", "options-name"]);
    player.type_text("Bob");
    press_all(&mut player, &[Enter, Escape]);
    assert_eq!(continued_rolls(&mut player), 2);
    finish_as(&mut player, "");
    player.click("end-title");
    assert!(!player.shows("title-continue"), "the finished game's autosave is gone");
    choose(&mut player, 1);
    assert_eq!(player.context().scores.top("points")[0].name, "Bob");
}

#[test]
fn a_name_stays_text_and_is_one_profile_however_it_is_typed() {
    let folder = tempfile::tempdir().unwrap();
    let storage = Storage::in_folder(folder.path());
    let names = ["../../x", "CON", "\"]\\ { $name } 🙂", "title-exit"];
    let mut player = at_title(&storage);
    for name in names.into_iter().chain(["con"]) {
        make_profile(&mut player, name);
    }
    drop(player);
    let files: Vec<String> = storage.snapshot().names().map(Into::into).collect();
    assert_eq!(files[1..], [2, 3, 4, 5].map(|number| format!("profiles/{number}/settings.toml")));

    let mut player = at_title(&storage);
    assert_eq!(name(&mut player), "CON");
    player.click("title-profile");
    for name in names {
        assert_says(&mut player, name);
    }
}

#[test]
fn what_a_full_disk_has_refused_outlasts_a_switch() {
    let drive = Drive::default();
    let storage = Storage::new(drive.clone());
    let mut player = at_title(&storage);
    make_profile(&mut player, "Bo");
    drive.set_full(true);
    player.click("option-pace");
    save_rolls(&mut player, 2);
    choose(&mut player, 1);
    assert!(!player.shows("title-continue"));
    make_profile(&mut player, "Cy");
    assert!(player.shows("profiles-2") && !player.shows("profiles-3"));
    assert_says(&mut player, "could not be saved");
    player.click("profiles-2");
    assert!(player.shows("title-continue"));
    choose(&mut player, 1);
    drive.set_full(false);
    drop(player);

    let mut player = at_title(&storage);
    choose(&mut player, 2);
    assert_eq!((player.context().options.get(&PACE), continued_rolls(&mut player)), (3, 2));
}

#[test]
fn only_a_later_profile_that_is_not_in_use_can_be_deleted_and_only_after_a_question() {
    let storage = Storage::in_memory();
    let mut player = at_title(&storage);
    make_profile(&mut player, "Bo");
    save_rolls(&mut player, 1);
    make_profile(&mut player, "Cy");
    player.click("title-profile");
    assert!(!player.shows("profiles-delete-1") && !player.shows("profiles-delete-3"));
    click_all(&mut player, &["profiles-delete-2", "dialog-no"]);
    assert_eq!(storage.profiles(), [1, 2, 3]);
    click_all(&mut player, &["profiles-delete-2", "dialog-yes"]);
    assert_eq!(storage.profiles(), [1, 3]);
    assert!(!player.shows("profiles-2"));
    player.press(Escape);
    make_profile(&mut player, "Di");
    assert!(!player.shows("title-continue"));
}

#[test]
fn a_profile_that_is_gone_gives_way_to_the_first_and_the_flag_of_a_language_holds_in_all() {
    let files = Snapshot::default()
        .file("machine.toml", "profile = 7")
        .file("settings.toml", "name = \"Ada\"")
        .file("profiles/2/settings.toml", "\u{feff}language = \"de\"\r\n");
    let storage = Storage::from_snapshot(files);
    let mut player = Headless::start(game(), &["--lang", "fr"], &storage).unwrap();
    assert_eq!(name(&mut player), "Ada");
    choose(&mut player, 2);
    assert_eq!(player.context().texts.language(), "fr");
}

#[test]
fn a_replay_follows_a_switch_and_holds_no_name() {
    let storage = typed("name = \"Adelheid\"\n[controls]\nroll = [\"k\"]");
    let [plain, file] = record(&storage, |player| {
        make_profile(player, "BonifatiusЖ");
        player.click("option-pace");
        save_rolls(player, 2);
        player.click("title-continue");
        player.press(R);
    });
    assert!(!has(&plain, "Adelheid") && !has(&plain, "Bonifatius"));
    assert!(!has(&plain, "Ж"), "nor a letter that was typed");
    let mut viewer = replay(file).unwrap();
    viewer.step(100);
    assert_eq!((viewer.state().rolls.len(), viewer.context().options.get(&PACE)), (3, 3));
    assert_eq!(viewer.close(), Ok(()));
}
