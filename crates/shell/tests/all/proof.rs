//! Each high score keeps a replay, which proves it.

use crate::race::*;
use coinop_shell::host::{Flags, Platform};
use coinop_shell::input::{Action, Button};
use coinop_shell::storage::Storage;
use coinop_shell::{Headless, Random};

fn replay_of(play: impl FnOnce(&mut Player)) -> String {
    let storage = Storage::in_memory();
    play(&mut start(game(), &storage));
    let [replay] = replays("score", &storage).try_into().unwrap();
    replay
}

fn plain_win(player: &mut Player) {
    player.click("title-play");
    walk_and_win(150, player);
}

#[test]
fn a_scores_replay_gives_that_score() {
    let expected = "score 150 in table distance, won, 151 steps";
    assert_eq!(verify(game(), &replay_of(plain_win)).unwrap(), expected);
}

#[test]
fn a_later_game_of_a_long_session_verifies_by_itself_and_drops_its_pause() {
    let replay = replay_of(|player| {
        player.step(500);
        player.click("title-play");
        hold(Action::RIGHT, 7, player);
        crate::sample::new_game(player);
        player.set_held(Action::RIGHT, true);
        player.step(70);
        player.press(Button::Escape);
        player.set_held(Action::RIGHT, false);
        player.step(2000);
        player.click("pause-resume");
        walk_and_win(30, player);
    });
    assert_eq!(verify(game(), &replay).unwrap(), "score 101 in table distance, won, 102 steps");
    with_file(&replay, |path| {
        let flags = ["--replay", path.to_str().unwrap()];
        let mut viewer = Headless::start(game(), &flags, &Storage::in_memory()).unwrap();
        viewer.step(102 + 60);
        assert_eq!(viewer.state().track.steps, 102);
    });
}

#[test]
fn it_tells_of_a_loaded_game_and_of_changed_options() {
    let replay = replay_of(|player| {
        player.context().options.set(&STRIDE, 5);
        player.click("title-play");
        hold(Action::RIGHT, 10, player);
        player.press(Action::UP);
        player.context().command(coinop_shell::Command::Continue);
        player.step(1);
        walk_and_win(2, player);
    });
    let expected = "score 60 in table distance, won, 3 steps, from a saved game, stride = 5";
    assert_eq!(verify(game(), &replay).unwrap(), expected);
}

#[test]
fn a_false_claim_another_seed_and_a_damaged_body_are_refused() {
    let replay = replay_of(plain_win);
    let error = |text: String| verify(game(), &text).unwrap_err();
    let claim = "it claims 151 in table distance, but its game ends with 150 in table distance";
    assert!(error(replay.replace("score 150", "score 151")).ends_with(claim));
    assert!(
        error(replay.replace("150 distance", "150 time")).contains("it claims 150 in table time")
    );
    assert!(error(replay.replace("score 150", "score 150\nscore 9")).contains("two scores"));
    assert!(error(replay.replace("seed 0", "seed 1")).contains("went astray"));
    assert!(error(replay[..replay.len() - 9].into()).contains("cut off or damaged"));
    assert!(error("coinop-replay 1\n5 end".into()).contains("format 1 has no checksums"));
}

#[test]
fn a_replay_that_was_pasted_into_a_message_still_verifies() {
    let replay = replay_of(plain_win);
    let pasted = format!("\u{feff}\r\n  {}\r\n\r\n", replay.replace('\n', " \r\n\r\n  "));
    let pasted = pasted.replace("score 150 distance", "Score 150 Distance");
    assert_eq!(verify(game(), &pasted), verify(game(), &replay));
}

#[test]
fn a_recording_of_a_whole_session_gives_a_line_for_each_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.replay");
    let flags = ["--record", path.to_str().unwrap()];
    let mut player = Headless::start(game(), &flags, &Storage::in_memory()).unwrap();
    plain_win(&mut player);
    player.click("title-play");
    player.press(Action::DOWN);
    player.close().unwrap();
    let lines = coinop_shell::host::verify(game(), &path, &Platform::new(Storage::in_memory()));
    let second = "score 0 in table distance, lost, 1 steps";
    assert_eq!(lines.unwrap(), ["score 150 in table distance, won, 151 steps", second]);
}

#[test]
fn whatever_is_pressed_every_stored_replay_verifies() {
    let mut count = 0;
    for seed in 0..3 {
        let storage = Storage::in_memory();
        let mut player = start(game().rewind(REWIND).daily(), &storage);
        let mut random = Random::new(seed);
        for _ in 0..3000 {
            player.act_at_random(&mut random);
        }
        for replay in replays("score", &storage) {
            verify(game().rewind(REWIND).daily(), &replay).unwrap();
            count += 1;
        }
    }
    assert!(count >= 6, "{count}");
}

fn claims(storage: &Storage) -> Vec<i32> {
    let claim = |text: &String| {
        text.lines().find_map(|line| line.strip_prefix("score ")?.split(' ').next()?.parse().ok())
    };
    let mut scores = Vec::from_iter(replays("score", storage).iter().filter_map(claim));
    scores.sort();
    scores
}

#[test]
fn a_replay_goes_with_its_entry() {
    let storage = Storage::in_memory();
    let mut player = start(game(), &storage);
    for distance in [20, 10, 30, 5, 40] {
        player.click("title-play");
        walk_and_win(distance, &mut player);
    }
    assert_eq!(claims(&storage), [20, 30, 40]);
    for id in ["title-high-scores", "scores-reset", "dialog-yes"] {
        player.click(id);
    }
    assert!(claims(&storage).is_empty());
}

#[test]
fn past_the_budget_the_worst_places_lose_their_replays_and_keep_their_scores() {
    let storage = Storage::in_memory();
    let mut platform = Platform::new(storage.clone());
    platform.replay_budget = replay_of(plain_win).len() as u64 * 5 / 2;
    let budget = platform.replay_budget;
    let mut player = Headless::on(game(), &Flags::default(), platform).unwrap();
    for distance in [120, 110, 130] {
        player.click("title-play");
        walk_and_win(distance, &mut player);
    }
    assert_eq!(claims(&storage), [120, 130]);
    assert!(storage.replays().sizes().values().sum::<u64>() <= budget);
    assert_eq!(player.context().scores.top("distance").len(), 3);
}

#[test]
fn verify_and_explore_go_with_no_flag_that_they_would_ignore() {
    assert!(Flags::parse(["--verify", "a.replay"]).is_ok());
    assert!(Flags::parse(["--explore", "5", "--seed", "3"]).is_ok());
    assert!(Flags::parse(["--verify", "a.replay", "--seed", "3"]).is_err());
    assert!(Flags::parse(["--explore", "5", "--demo"]).is_err());
}
