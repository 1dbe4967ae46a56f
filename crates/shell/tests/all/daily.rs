//! The daily game, and the ghost of the best run.

use crate::race::*;
use crate::sample::assert_says;
use coinop_shell::host::{Flags, Platform};
use coinop_shell::input::{Action, Button};
use coinop_shell::storage::Storage;
use coinop_shell::{Game, Headless};

const DAY: i64 = 86_400;
/// 1 January 2027, by UTC.
const NEW_YEAR: i64 = 20_819 * DAY;

fn full_game() -> Game<Race> {
    game().daily().rewind(REWIND).ghost(|_, ghost, frame| {
        say(format!("ghost {}.", ghost.track.distances[0]), frame);
    })
}

fn at(unix_seconds: i64, seed: u64, storage: &Storage) -> Player {
    let mut platform = Platform::new(storage.clone());
    platform.time.unix_seconds = unix_seconds;
    platform.time.utc_offset_seconds = 3600 * seed as i32;
    platform.seed = seed;
    Headless::on(full_game(), &Flags::default(), platform).unwrap()
}

fn values(table: &str, player: &mut Player) -> Vec<i64> {
    player.context().scores.top(table).iter().map(|entry| entry.value).collect()
}

fn ghost(player: &mut Player) -> Option<i32> {
    let texts = player.texts();
    texts.iter().find_map(|text| text.strip_prefix("ghost ")?.trim_end_matches('.').parse().ok())
}

#[test]
fn everybody_gets_the_same_game_on_one_day_and_another_on_the_next() {
    let track = |unix_seconds, seed| {
        let mut player = at(unix_seconds, seed, &Storage::in_memory());
        player.click("title-daily");
        assert_eq!(player.context().day(), Some(unix_seconds / DAY));
        player.state().track.clone()
    };
    assert_eq!(track(NEW_YEAR, 1), track(NEW_YEAR + DAY - 5, 9));
    assert_ne!(track(NEW_YEAR, 1), track(NEW_YEAR + DAY, 1));
}

#[test]
fn its_scores_have_a_table_that_starts_anew_each_day() {
    let storage = Storage::in_memory();
    let mut player = at(NEW_YEAR, 0, &storage);
    player.click("title-play");
    walk_and_win(5, &mut player);
    player.click("title-daily");
    walk_and_win(20, &mut player);
    assert_eq!([values("distance", &mut player), values("daily", &mut player)], [[5], [20]]);
    let proofs =
        Vec::from_iter(replays("score", &storage).iter().map(|it| verify(full_game(), it)));
    let expected = "score 20 in table daily, won, 21 steps, daily game of 2027-01-01";
    assert!(proofs.contains(&Ok(expected.into())), "{proofs:?}");

    let mut player = at(NEW_YEAR + DAY, 0, &storage);
    player.click("title-daily");
    walk_and_win(10, &mut player);
    assert_eq!([values("distance", &mut player), values("daily", &mut player)], [[5], [10]]);
    assert_eq!(replays("score", &storage).len(), 2);
}

#[test]
fn a_daily_game_that_is_saved_or_passes_midnight_stays_that_of_its_day() {
    let storage = Storage::in_memory();
    let mut player = at(NEW_YEAR + DAY - 1, 0, &storage);
    player.click("title-daily");
    player.press(Action::UP);
    drop(player);
    let mut player = at(NEW_YEAR + DAY + 100, 0, &storage);
    player.click("title-continue");
    assert_eq!(player.context().day(), Some(NEW_YEAR / DAY));
    hold(Action::RIGHT, 8, &mut player);
    player.press(Action::FIRE);
    player.step(45);
    player.click("dialog-ok");
    assert_eq!(values("daily", &mut player), [8]);
    player.click("end-again");
    assert_eq!(player.context().day(), Some(NEW_YEAR / DAY + 1));
    assert!(values("daily", &mut player).is_empty());
}

#[test]
fn the_ghost_is_the_best_run_at_the_players_own_step() {
    let storage = Storage::in_memory();
    let mut player = at(NEW_YEAR, 0, &storage);
    player.click("title-play");
    assert_eq!(ghost(&mut player), None);
    player.step(10);
    player.press(Button::Escape);
    player.step(100);
    player.click("pause-resume");
    walk_and_win(100, &mut player);
    player.click("title-play");
    walk_and_win(50, &mut player);

    let mut player = at(NEW_YEAR, 0, &storage);
    player.click("title-play");
    player.step(41);
    assert_eq!(ghost(&mut player), Some(30));
    player.press(Button::Escape);
    player.step(30);
    player.click("pause-resume");
    assert_eq!(ghost(&mut player), Some(31));
    hold(REWIND, 5, &mut player);
    assert_eq!(ghost(&mut player), None);
    player.step(6);
    assert_eq!(ghost(&mut player), Some(32));
    player.step(100);
    assert_eq!(ghost(&mut player), None);
    assert_says(&mut player, "at 0 after 143");
}

#[test]
fn a_rewound_run_or_another_kind_of_game_is_no_ghost() {
    let mut player = at(NEW_YEAR, 0, &Storage::in_memory());
    player.click("title-play");
    player.step(3);
    hold(REWIND, 3, &mut player);
    walk_and_win(100, &mut player);
    player.click("title-daily");
    walk_and_win(60, &mut player);
    for (kind, expected) in [("title-play", None), ("title-daily", Some(20))] {
        player.click(kind);
        player.step(20);
        assert_eq!(ghost(&mut player), expected, "{kind}");
        player.press(Action::FIRE);
        leave_end(&mut player);
    }
}
