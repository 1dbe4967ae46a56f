use crate::race::*;
use crate::sample::assert_says;
use coinop_shell::Random;
use coinop_shell::input::{Action, Button};
use coinop_shell::storage::Storage;

fn playing_on(storage: &Storage) -> Player {
    let mut player = start(game().rewind(REWIND), storage);
    player.click("title-play");
    player
}

#[test]
fn each_step_back_gives_the_very_state_that_was_there() {
    let mut player = playing_on(&Storage::in_memory());
    let mut states = vec![player.state().track.clone()];
    let mut random = Random::new(1);
    let mut steps_back = 0;
    for _ in 0..40 {
        for _ in 0..random.range(1..50) {
            player.set_held(Action::RIGHT, random.chance(0.5));
            player.step(1);
            states.push(player.state().track.clone());
        }
        player.set_held(REWIND, true);
        for _ in 0..random.range(1..states.len().min(40)) {
            player.step(1);
            states.pop();
            steps_back += 1;
            assert_eq!(Some(&player.state().track), states.last());
        }
        player.set_held(REWIND, false);
    }
    assert_eq!(player.state().follows_back, steps_back);
    assert_eq!(player.state().follows, states.len() as u32 - 1 + steps_back);
}

#[test]
fn it_reaches_thirty_seconds_back_and_then_stands_still() {
    let mut player = playing_on(&Storage::in_memory());
    player.step(3000);
    hold(REWIND, 3000, &mut player);
    assert_says(&mut player, "Rewinding");
    let gone_back = 3000 - player.state().track.steps;
    assert!((1800..=1815).contains(&gone_back), "{gone_back}");
}

#[test]
fn a_rewound_game_is_marked_in_its_table_and_its_proof_even_after_loading() {
    let storage = Storage::in_memory();
    let mut player = playing_on(&storage);
    hold(Action::RIGHT, 30, &mut player);
    hold(REWIND, 10, &mut player);
    player.press(Action::UP);
    drop(player);
    let mut player = start(game().rewind(REWIND), &storage);
    player.click("title-continue");
    walk_and_win(5, &mut player);
    player.click("title-play");
    walk_and_win(7, &mut player);

    let scores = &player.context().scores;
    let marks = Vec::from_iter(scores.top("distance").iter().map(|it| (it.value, it.rewound)));
    assert_eq!(marks, [(25, true), (7, false)]);
    player.click("title-high-scores");
    assert_says(&mut player, "(rewound) Player");
    let proof = verify(game().rewind(REWIND), &replays("score", &storage)[0]).unwrap();
    assert_eq!(proof, "score 25 in table distance, won, 6 steps, from a saved game, rewound");
}

#[test]
fn what_is_saved_cannot_be_taken_back() {
    let mut player = playing_on(&Storage::in_memory());
    player.step(20);
    player.press(Action::UP);
    player.step(5);
    hold(REWIND, 50, &mut player);
    assert_eq!(player.state().track.steps, 21);
}

#[test]
fn a_lost_game_waits_two_seconds_and_only_then_has_a_score() {
    let storage = Storage::in_memory();
    let mut player = playing_on(&storage);
    hold(Action::RIGHT, 30, &mut player);
    player.press(Action::DOWN);
    player.step(119);
    assert_says(&mut player, "To rewind, hold R");
    assert_eq!(player.context().scores.best("distance"), None);
    hold(REWIND, 11, &mut player);
    player.step(200);
    assert_shows(20, 220, &mut player);

    player.press(Action::DOWN);
    player.step(120);
    assert_eq!(player.context().scores.best("distance"), Some(20));
    hold(REWIND, 10, &mut player);
    assert_eq!(player.state().track.steps, 221);
    let proof = verify(game().rewind(REWIND), &replays("score", &storage)[0]).unwrap();
    assert_eq!(proof, "score 20 in table distance, lost, 221 steps, rewound");
}

#[test]
fn leaving_while_the_end_waits_loses_no_score() {
    let leaves: [fn(&mut Player); 3] =
        [|player| player.click("game-new"), |player| player.request_close(), |_| {}];
    for leave in leaves {
        let storage = Storage::in_memory();
        let mut player = playing_on(&storage);
        hold(Action::RIGHT, 30, &mut player);
        player.press(Action::DOWN);
        leave(&mut player);
        drop(player);
        assert_eq!(start(game(), &storage).context().scores.best("distance"), Some(30));
        verify(game().rewind(REWIND), &replays("score", &storage)[0]).unwrap();
    }
}

#[test]
fn a_game_that_does_not_offer_it_goes_on() {
    let mut player = start(game(), &Storage::in_memory());
    player.click("title-play");
    hold(REWIND, 10, &mut player);
    assert_eq!(player.state().track.steps, 10);
}

#[test]
fn two_players_still_share_the_keyboard_and_neither_can_rewind() {
    let mut player = start(game().rewind(REWIND).players(2..=2), &Storage::in_memory());
    player.click("title-play");
    player.press(Button::A);
    player.press(Button::Left);
    player.click("join-start");
    hold(REWIND, 10, &mut player);
    assert_eq!(player.state().track.steps, 10);
}
