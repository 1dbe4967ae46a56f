use crate::replay_format_1::{assert_survives_mutation, replay};
use crate::sample::*;
use coinop_shell::host::{Flags, Platform, run_headless};
use coinop_shell::input::Button::*;
use coinop_shell::input::{Event, Stick};
use coinop_shell::storage::Storage;
use coinop_shell::{Headless, Random, Resumable};
use std::fs;
use tempfile::NamedTempFile;

const FIXTURE: &[u8] = include_bytes!("../fixtures/version-2.replay");

/// Records a program, and gives the file as a crash would leave it, and then as the exit does.
pub(crate) fn record(storage: &Storage, play: impl FnOnce(&mut Player)) -> [Vec<u8>; 2] {
    let file = NamedTempFile::new().unwrap();
    let flags = Flags::parse(["--seed", "5", "--record", file.path().to_str().unwrap()]).unwrap();
    let mut platform = Platform::new(storage.clone());
    platform.documents = Some(file.path().with_added_extension("documents"));
    let mut player = Headless::on(game(), &flags, platform).unwrap();
    play(&mut player);
    let plain = fs::read(&file).unwrap();
    player.close().unwrap();
    [plain, fs::read(&file).unwrap()]
}

pub(crate) fn has(bytes: &[u8], words: &str) -> bool {
    bytes.windows(words.len()).any(|part| part == words.as_bytes())
}

/// Uses every kind of record, and ends with 3 rolls and a bonus.
fn tour(player: &mut Player) {
    player.resize([900, 700], 1.25);
    click_all(player, &["option-pace", "title-continue"]);
    player.handle(Event::Stick(Stick::Left, [0.3, -0.9]));
    player.handle(Event::Stick(Stick::Right, [0.1, 0.2]));
    player.set_player_input(3, Default::default());
    player.click_at([10.0, 20.0]);
    press_all(player, &[R, R, Escape, Enter, F5]);
    click_all(
        player,
        &["game-undo", "game-undo", "game-redo", "game-redo", "game-undo", "game-bonus"],
    );
    player.step(70);
    finish_as(player, "Éa");
}

fn with_a_save() -> Storage {
    let storage = Storage::in_memory();
    press_all(&mut playing_on(&storage), &[R, C]);
    storage
}

#[test]
fn the_second_version_plays() {
    let mut viewer = replay(FIXTURE).unwrap();
    viewer.step(200);
    assert_eq!(viewer.state().rolls.len(), 4);
    assert_eq!(viewer.state().rolls[3], 100);
    assert_eq!(viewer.state().click, Some([10.0, 20.0]));
    assert_eq!(viewer.context().options.get(&PACE), 3);
    assert_says(&mut viewer, "Place 1");
    assert_eq!(viewer.close(), Ok(()));
}

#[test]
fn whatever_a_player_does_a_replay_gives_the_same_game_step_by_step_in_any_window() {
    for seed in 0..12 {
        let mut states = Vec::new();
        let files = record(&with_a_save(), |player| {
            let mut random = Random::new(seed);
            player.resize([700 + 50 * seed as u32, 600], 1.0);
            for _ in 0..1500 {
                player.act_at_random(&mut random);
                states.push((player.state().state(), player.state().fired, player.state().click));
            }
        });
        let mut viewer = replay(&files[seed as usize % 2]).unwrap();
        viewer.resize([1500, 500], 2.0);
        for (step, expected) in states.iter().enumerate() {
            viewer.step(1);
            let dice = viewer.state();
            assert_eq!(
                &(dice.state(), dice.fired, dice.click),
                expected,
                "seed {seed}, step {step}"
            );
        }
        assert_eq!(viewer.close(), Ok(()));
    }
}

#[test]
fn a_replay_gives_the_same_picture_and_sound_and_stores_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [recording, png, wav] =
        ["a.replay", "a.png", "a.wav"].map(|name| folder.path().join(name).display().to_string());
    let flags = ["--seed", "5", "--lang", "fr", "--record", &recording];
    let mut player = Headless::start(game(), &flags, &with_a_save()).unwrap();
    player.click("title-continue");
    press_all(&mut player, &[R, R]);
    player.step(45);
    let heard = player.listen(5).to_wav(Default::default()).unwrap();
    let seen = player.screenshot().to_png().unwrap();
    drop(player);

    let elsewhere = Storage::in_memory();
    let flags = ["--headless", "--replay", &recording, "--screenshot", &png, "--audio", &wav];
    run_headless(game(), &Flags::parse(flags).unwrap(), Platform::new(elsewhere.clone())).unwrap();
    assert!(fs::read(png).unwrap() == seen);
    let written = fs::read(wav).unwrap();
    assert_eq!(written.len(), 44 + 53 * 735 * 4);
    assert!(written.ends_with(&heard[44..]));
    assert_eq!(elsewhere.snapshot(), Default::default());
}

#[test]
fn a_replay_holds_no_path_name_screenshot_or_other_save() {
    let storage = Storage::in_memory();
    let mut player = playing_on(&storage);
    click_all(&mut player, &["game-options", "options-name"]);
    player.type_text("Lovelace");
    press_all(&mut player, &[Enter, Escape]);
    player.state_mut().steps = 987_000;
    save_as(&mut player, "Diary");
    player.press(Escape);
    finish_as(&mut player, "Babbage");
    player.press(F2);
    player.state_mut().steps = 654_000;
    player.press(C);
    drop(player);

    let [plain, _] = record(&storage, |player| {
        player.click("title-continue");
        player.press(E);
        wait_for(player, "name-field");
        player.type_text("€");
        player.press(Enter);
        player.step(2);
    });
    assert!(has(&plain, "654001"), "the save that it loaded");
    let folder = std::env::temp_dir().display().to_string();
    let paths = ["documents", &folder];
    for secret in ["Lovelace", "Babbage", "Diary", "€", "987", "PNG", "iVBOR"].iter().chain(&paths)
    {
        assert!(!has(&plain, secret), "{secret}");
    }
}

#[test]
fn scores_that_another_copy_enters_meanwhile_are_in_the_replay() {
    let storage = Storage::in_memory();
    let [_, file] = record(&storage, |player| {
        let mut other = playing_on(&storage);
        press_all(&mut other, &[R, R, E]);
        click_all(player, &["title-high-scores", "dialog-close", "title-play"]);
        player.step(5);
    });
    let mut viewer = replay(file).unwrap();
    assert_eq!(viewer.context().scores.best("points"), None);
    viewer.step(5);
    assert_eq!(viewer.context().scores.best("points"), Some(2500));
}

#[test]
fn ten_minutes_of_a_restless_mouse_and_keys_are_under_100_kb() {
    let [_, file] = record(&Storage::in_memory(), |player| {
        player.resize([1280, 986], 1.0);
        player.click("title-play");
        let mut hand = Random::new(1);
        for step in 0..36_000 {
            // Whole pixels, on two curves across the window, with a tremor.
            let curve = |rate: f32| 500.0 + 400.0 * (step as f32 * rate).sin();
            let at = [0.031, 0.023].map(|rate| (curve(rate) + hand.range(-2.0..2.0)).round());
            player.handle(Event::Pointer(at));
            if hand.chance(0.1) {
                player.set_held(
                    *hand.pick(&[Left, Right, Space, MouseLeft]).unwrap(),
                    hand.chance(0.5),
                );
            }
            player.step(1);
        }
        assert_eq!(player.state().steps, 36_000);
    });
    assert!(file.len() < 100_000, "{} bytes", file.len());
}

#[test]
fn a_replay_that_a_crash_cut_short_plays_and_a_damaged_one_is_named() {
    let [plain, packed] = record(&with_a_save(), tour);
    for length in plain.len() - 150..plain.len() {
        let mut viewer = replay(&plain[..length]).unwrap();
        viewer.step(200);
        assert_eq!(viewer.close(), Ok(()));
    }
    let error = replay(&packed[..packed.len() - 9]).err().unwrap().to_string();
    assert!(error.contains(":9: the body is cut off or damaged"), "{error}");
}

#[test]
fn the_reader_of_format_2_survives_mutation() {
    let [plain, _] = record(&with_a_save(), tour);
    assert_survives_mutation(&plain);
}
