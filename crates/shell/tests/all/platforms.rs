//! What a platform cannot do, and what a player can do about it.

use crate::sample::*;
use coinop_shell::Headless;
use coinop_shell::host::{Flags, Platform, Shell};
use coinop_shell::input::Button::*;
use coinop_shell::storage::{Snapshot, Storage};
use std::fs;
use std::path::Path;

fn on(platform: Platform) -> Player {
    Headless::on(game(), &Flags::default(), platform).unwrap()
}

/// A player in Options, with one score of their own.
fn with_score(name: &str, value: i64, documents: &Path) -> Player {
    let scores = format!("[[tables.points]]\nname = '{name}'\nvalue = {value}");
    let files = Snapshot::default().file("scores.toml", scores).file("settings.toml", "name='Me'");
    let mut platform = Platform::new(Storage::from_snapshot(files));
    platform.documents = Some(documents.into());
    let mut player = on(platform);
    player.click("title-options");
    player
}

fn values(player: &mut Player) -> Vec<i64> {
    player.context().scores.top("points").iter().map(|entry| entry.value).collect()
}

#[test]
fn imported_scores_join_those_that_are_there_once() {
    let documents = tempfile::tempdir().unwrap();
    with_score("Ada", 900, documents.path()).click("scores-export");
    let mut player = with_score("Bo", 500, documents.path());
    player.click("scores-import");
    player.click("scores-import");
    assert_says(&mut player, "have been added");
    assert_eq!(values(&mut player), [900, 500]);
}

#[test]
fn a_wrong_file_costs_neither_scores_nor_settings() {
    let documents = tempfile::tempdir().unwrap();
    with_score("Ada", 900, documents.path()).click("scores-export");
    let path = fs::read_dir(&documents).unwrap().next().unwrap().unwrap().path();
    let exported = fs::read_to_string(&path).unwrap();

    for wrong in ["", "name = 'Cy'", "\u{89}PNG", &exported[..exported.find("00").unwrap()]] {
        fs::write(&path, wrong).unwrap();
        let mut player = with_score("Bo", 500, documents.path());
        player.click("scores-import");
        assert_says(&mut player, "could not be read");
        assert_eq!(values(&mut player), [500]);
        assert_eq!(player.context().options.player_name(), "Me");
    }

    let as_settings = path.to_str().unwrap().replace("-scores.", "-settings.");
    fs::write(as_settings, format!("\u{feff}{}", exported.replace('\n', "\r\n"))).unwrap();
    let mut player = with_score("Bo", 500, documents.path());
    player.click("options-import");
    assert_eq!(values(&mut player), [900, 500]);
    assert_eq!(player.context().options.player_name(), "Me");
}

#[test]
fn a_browser_that_forgets_is_announced() {
    let mut platform = Platform::new(Storage::in_memory());
    platform.may_forget = true;
    assert_says(&mut on(platform), "may forget scores");
}

#[test]
fn full_screen_is_offered_only_where_there_is_one() {
    for has_full_screen in [true, false] {
        let storage = Storage::in_memory();
        let mut platform = Platform::new(storage.clone());
        platform.has_full_screen = has_full_screen;
        let mut player = on(platform);
        player.press(F11);
        assert_eq!(storage.machine_settings().get_or("full-screen", false), has_full_screen);
        player.click("title-options");
        player.click("options-display");
        assert_eq!(player.shows("options-full-screen"), has_full_screen);
    }
}

#[test]
fn a_window_that_the_desktop_took_out_of_full_screen_starts_as_a_window() {
    let storage =
        Storage::from_snapshot(Snapshot::default().file("machine.toml", "full-screen = true"));
    let start = || Shell::new(game(), &Flags::default(), Platform::new(storage.clone())).unwrap().0;
    let mut shell = start();
    assert!(shell.display().full_screen);
    shell.set_full_screen(false);
    shell.close().unwrap();
    assert!(!start().display().full_screen);
}

#[test]
fn a_replay_in_a_window_has_its_viewers_colour_filter() {
    let recording = tempfile::NamedTempFile::new().unwrap();
    let path = recording.path().to_str().unwrap();
    Headless::start(game(), &["--record", path], &Storage::in_memory()).unwrap().close().unwrap();
    let picture = |settings: &str, flags: &[&str]| {
        let storage = Storage::from_snapshot(Snapshot::default().file("settings.toml", settings));
        let flags = Flags::parse(flags).unwrap();
        Shell::new(game(), &flags, Platform::new(storage)).unwrap().0.draw().to_vec()
    };
    let filter = "accessibility.color-filter = 'protanopia'";
    assert!(picture(filter, &["--replay", path]) != picture("", &["--replay", path]));
}
