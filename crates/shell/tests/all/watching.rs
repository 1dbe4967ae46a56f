//! Watching a high score from its table.

use crate::race::*;
use crate::sample::assert_says;
use coinop_shell::highscores::Table;
use coinop_shell::host::{Flags, Platform};
use coinop_shell::input::{Action, Button};
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::{Context, Frame, Game, Headless, Next};
use std::path::Path;

/// Walks for ten seconds.
fn with_a_score(player: &mut Player) {
    player.click("title-play");
    walk_and_win(600, player);
}

fn watch(player: &mut Player) {
    player.click("game-high-scores");
    assert_says(player, "Choose a score to watch it.");
    player.click("scores-place-1");
    assert!(player.shows("replay-time"));
}

fn watching_with_documents(folder: &Path) -> Player {
    let mut platform = Platform::new(Storage::in_memory());
    platform.documents = Some(folder.into());
    let mut player = Headless::on(game(), &Flags::default(), platform).unwrap();
    with_a_score(&mut player);
    watch(&mut player);
    player
}

fn shown_step(player: &mut Player) -> u32 {
    let texts = player.texts();
    texts.iter().find_map(|text| text.split_once(" after ")?.1.parse().ok()).unwrap()
}

#[test]
fn it_plays_pauses_and_changes_its_speed() {
    let mut player = start(game(), &Storage::in_memory());
    with_a_score(&mut player);
    watch(&mut player);
    player.step(50);
    assert_shows(50, 50, &mut player);
    player.click("replay-pause");
    player.step(500);
    assert_shows(50, 50, &mut player);

    let mut steps_in_eight = Vec::new();
    player.click("replay-pause");
    for _ in 0..6 {
        let before = shown_step(&mut player);
        player.step(8);
        steps_in_eight.push(shown_step(&mut player) - before);
        player.click("replay-speed");
    }
    assert_eq!(steps_in_eight, [8, 16, 32, 64, 2, 4]);
}

#[test]
fn it_seeks_both_ways_and_stops_at_its_end() {
    let mut player = start(game(), &Storage::in_memory());
    with_a_score(&mut player);
    watch(&mut player);
    player.click("replay-pause");
    player.press(Button::Up);
    assert_eq!(player.focus().as_deref(), Some("replay-time"));
    for (button, presses, step) in [(Button::Right, 7, 420), (Button::Left, 5, 120)] {
        (0..presses).for_each(|_| player.press(button));
        player.step(2);
        assert_shows(step, step as u32, &mut player);
    }
    player.click("replay-pause");
    player.step(200);
    assert_eq!(player.ids(), [""; 0]);
    player.step(1000);
    assert_shows(600, 601, &mut player);
    assert_eq!(player.texts().iter().filter(|text| *text == "0:11").count(), 2);
    player.click("replay-pause");
    player.step(3);
    assert!(shown_step(&mut player) <= 3);
}

#[test]
fn watching_changes_neither_the_table_nor_a_paused_game() {
    let storage = Storage::in_memory();
    let mut player = start(game(), &storage);
    with_a_score(&mut player);
    player.click("title-play");
    hold(Action::RIGHT, 9, &mut player);
    let stored = storage.snapshot();
    watch(&mut player);
    player.step(700);
    player.press(Button::Escape);
    assert!(player.shows("scores-reset"));
    assert_shows(9, 9, &mut player);
    assert_eq!(storage.snapshot(), stored);
}

#[test]
fn from_the_title_it_comes_back_to_its_row_and_exports_what_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = watching_with_documents(folder.path());
    player.click("replay-export");
    player.click("dialog-close");
    assert_eq!(player.focus().as_deref(), Some("scores-place-1"));
    player.press(Button::Escape);
    assert!(player.shows("title-play"));
    let file = std::fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    let proof = verify(game(), &std::fs::read_to_string(file).unwrap());
    assert!(proof.unwrap().starts_with("score 600 "));
}

#[test]
fn the_notice_of_an_export_leaves_the_buttons_in_sight() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = watching_with_documents(folder.path());
    let button = player.reveal("replay-speed").unwrap();
    let pixels = |player: &mut Player| {
        let picture = player.screenshot();
        let rows = button.y as u32..button.bottom() as u32;
        Vec::from_iter(rows.map(|y| picture.pixel(button.right() as u32 - 8, y)))
    };
    let before = pixels(&mut player);
    player.click("replay-export");
    assert!(player.texts().iter().any(|text| text.contains(".replay")));
    assert_eq!(pixels(&mut player), before);
}

#[test]
fn a_replay_that_is_missing_damaged_or_astray_gives_a_notice() {
    for (change, notice) in [
        (None, "This score has no replay."),
        (Some(("base64\n", "base64\n!")), "cut off or damaged"),
        (Some(("seed 0", "seed 1")), "went astray"),
    ] {
        let storage = Storage::in_memory();
        let mut player = start(game(), &storage);
        with_a_score(&mut player);
        let name = storage.replays().sizes().into_keys().next().unwrap();
        let text = replays("score", &storage).remove(0);
        match change {
            Some((old, new)) => storage.replays().write(&name, &text.replace(old, new)).unwrap(),
            None => storage.replays().remove(&name).unwrap(),
        }
        player.click("title-high-scores");
        player.click("scores-place-1");
        player.step(70);
        assert_says(&mut player, notice);
    }
}

#[test]
fn it_is_drawn_in_the_viewers_language() {
    struct Words;
    impl Scene<Context> for Words {
        fn update(&mut self, cx: &mut Context) -> Next {
            // Its checksums hold only if it steps in English.
            (0..cx.texts.get("pause").len()).for_each(|_| _ = cx.random.seed());
            if cx.input.pressed(Action::FIRE) { cx.game_over(1) } else { Next::Stay }
        }

        fn render(&self, frame: &mut Frame) {
            say(frame.cx.texts.get("end-won"), frame);
        }
    }
    let game = || Game::new("Words", |_| Words).scores(Table::highest("points"));
    let storage = Storage::in_memory();
    let mut player = Headless::start(game(), &[], &storage).unwrap();
    player.click("title-play");
    player.step(200);
    player.press(Action::FIRE);

    let mut viewer = Headless::start(game(), &["--lang", "de"], &storage).unwrap();
    let german = viewer.context().texts.get("end-won");
    viewer.click("title-high-scores");
    viewer.click("scores-place-1");
    viewer.step(150);
    assert_says(&mut viewer, &german);
    assert_says(&mut viewer, "0:03");
}
