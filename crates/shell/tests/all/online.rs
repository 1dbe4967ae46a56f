//! Two whole games, and a relay between them on loopback.

use crate::race::*;
use crate::sample::assert_says;
use coinop_shell::host::{Flags, Platform, Shell};
use coinop_shell::input::{Action, Bindings, Button, Event};
use coinop_shell::online::{Relay, RoomCode, Servers};
use coinop_shell::storage::Storage;
use coinop_shell::{Game, Headless, Random};
use std::time::{Duration, Instant};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn online_game() -> Game<Race> {
    let controls = Bindings::standard().bind(TRIP, [Button::B]);
    game().controls(controls).players(1..=2).online(Servers::relay("ws://127.0.0.1:1"))
}

fn relay() -> Relay {
    Relay::start("127.0.0.1:0".parse().unwrap()).unwrap()
}

fn in_menu(game: Game<Race>, relay: &Relay, flags: &[&str], storage: &Storage) -> Player {
    let url = relay.url();
    let mut player = Headless::start(game, &[&["--relay", &url], flags].concat(), storage).unwrap();
    player.click("title-online");
    player
}

#[track_caller]
fn wait_until(players: &mut [Player], mut is_done: impl FnMut(&mut Player) -> bool) {
    let start = Instant::now();
    while players.iter_mut().map(&mut is_done).filter(|is_done| !is_done).count() > 0 {
        assert!(
            start.elapsed() < PATIENCE,
            "{:?}",
            Vec::from_iter(players.iter_mut().map(Player::texts))
        );
        players.iter_mut().for_each(|player| player.step(1));
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn says(words: &str) -> impl FnMut(&mut Player) -> bool {
    move |player| player.texts().iter().any(|text| text.contains(words))
}

fn open_room(host: &mut Player) -> String {
    host.click("online-host");
    wait_until(std::slice::from_mut(host), says("Tell the other players this code."));
    host.texts().into_iter().find(|text| is_code(text)).unwrap()
}

fn is_code(text: &str) -> bool {
    text.parse::<RoomCode>().is_ok_and(|code| code.to_string() == text)
}

fn join(code: &str, guest: &mut Player) {
    guest.click("online-join");
    guest.type_text(&code.to_lowercase());
    guest.press(Button::Enter);
}

/// The host and the guest in a match, over a bad network.
fn begin_match(relay: &Relay, host_flags: &[&str], storages: &[Storage; 2]) -> [Player; 2] {
    let mut host =
        in_menu(online_game(), relay, &[&["--lag", "150"], host_flags].concat(), &storages[0]);
    let mut guest = in_menu(online_game(), relay, &["--lag", "150", "--seed", "9"], &storages[1]);
    host.context().options.set(&STRIDE, 3);
    join(&open_room(&mut host), &mut guest);
    let mut players = [host, guest];
    wait_until(&mut players, says("2 of 2"));
    players[0].click("online-start");
    wait_until(&mut players, says("You are player"));
    players
}

fn new_storages() -> [Storage; 2] {
    [Storage::in_memory(), Storage::in_memory()]
}

/// Both walk by fits and starts, so that many guesses are wrong.
fn play(steps: u32, players: &mut [Player; 2]) {
    let mut random = Random::new(1);
    let goal = players[0].state().track.steps + steps;
    wait_until(players, |player| {
        if random.chance(0.2) {
            player.set_held(Action::RIGHT, random.chance(0.5));
        }
        player.state().track.steps >= goal
    });
    // A menu takes one press in a step, so one that still waits would put the next click off.
    for player in players {
        player.step(1);
    }
}

fn end_match(winner: usize, players: &mut [Player; 2]) {
    players[winner].set_held(Action::FIRE, true);
    players[winner].set_held(Action::FIRE, false);
    wait_until(players, |player| player.shows("name-field") || player.shows("end-again"));
    players[winner].click("dialog-ok");
    for player in players {
        assert_says(player, &format!("Player {} Wins!", winner + 1));
    }
}

#[test]
fn a_match_ends_the_same_on_both_machines_and_can_be_played_again() {
    let relay = relay();
    let storages = new_storages();
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut players = begin_match(&relay, &["--record", file.path().to_str().unwrap()], &storages);
    assert_eq!(players.each_mut().map(|it| it.context().local_player()), [Some(0), Some(1)]);
    play(300, &mut players);
    let shown = players[0].state();
    assert_eq!(shown.follows, shown.track.steps);
    end_match(1, &mut players);

    let track = players[0].state().track.clone();
    assert_eq!(players[1].state().track, track);
    assert!(track.distances.iter().all(|distance| *distance > 0 && distance % 3 == 0));
    assert_eq!(players[1].context().options.get(&STRIDE), 1);
    let proof = format!(
        "score {} in table distance, won by player 2, {} steps, 2 players, stride = 3",
        track.distances[0] + track.distances[1],
        track.steps
    );
    assert_eq!(verify(online_game(), &replays("score", &storages[1])[0]), Ok(proof.clone()));
    assert_eq!(players[0].context().scores.best("distance"), None);

    players[1].click("end-again");
    wait_until(&mut players[1..], says("Waiting for the others"));
    players[0].click("end-again");
    wait_until(&mut players, says("You are player"));
    play(30, &mut players);
    end_match(0, &mut players);
    let [host, _guest] = players;
    host.close().unwrap();
    let platform = Platform::new(Storage::in_memory());
    let games = coinop_shell::host::verify(online_game(), file.path(), &platform).unwrap();
    assert_eq!((games.len(), &games[0]), (2, &proof));
}

#[test]
fn a_save_holds_the_confirmed_step_whatever_was_guessed() {
    let relay = relay();
    let storages = new_storages();
    let mut players = begin_match(&relay, &[], &storages);
    play(60, &mut players);
    players[0].set_held(Action::UP, true);
    play(60, &mut players);
    drop(players);
    let [one, other] = storages.map(|storage| {
        assert_eq!(storage.saves(1).list().len(), 1);
        let mut player = start(online_game(), &storage);
        player.click("title-continue");
        player.state().track.clone()
    });
    assert_eq!(one, other);
    assert!((60..120).contains(&one.steps), "{}", one.steps);
}

#[test]
fn a_menu_does_not_stop_the_match_and_leaving_it_tells_the_other() {
    let relay = relay();
    let mut players = begin_match(&relay, &[], &new_storages());
    players[1].press(Button::Escape);
    wait_until(&mut players[1..], says("The Game Goes On"));
    play(100, &mut players);
    assert_eq!(players[1].state().track.distances[1], 0);
    players[1].click("pause-title");
    players[1].click("dialog-yes");
    assert!(players[1].shows("title-play"));

    wait_until(&mut players[..1], says("Another player has left"));
    players[0].click("online-leave");
    players[0].click("title-play");
    assert_eq!(players[0].context().step.player_count(), 1);
    assert_eq!(players[0].context().local_player(), None);
}

#[test]
fn a_host_who_starts_alone_is_told_to_wait() {
    let relay = relay();
    let mut host = in_menu(online_game(), &relay, &[], &Storage::in_memory());
    open_room(&mut host);
    host.click("online-start");
    assert!(says("once the others are here")(&mut host));
    assert!(says("1 of 2")(&mut host));
}

#[test]
fn whoever_is_turned_away_is_told_why_and_the_room_goes_on() {
    let relay = relay();
    let menu = |game| in_menu(game, &relay, &[], &Storage::in_memory());
    let mut host = menu(online_game());
    let code = open_room(&mut host);
    let other_code = if code == "AAAAAA" { "BBBBBB" } else { "AAAAAA" };
    let mut guests = Vec::new();
    for (game, code, words) in [
        (online_game().version("2.0"), code.as_str(), "another version of the game"),
        (online_game(), other_code, "No room has this code."),
        (online_game(), "?", "No room has this code."),
        (online_game(), &code, "2 of 2"),
        (online_game(), &code, "This room is full"),
    ] {
        guests.push(menu(game));
        let last = guests.len() - 1;
        join(code, &mut guests[last]);
        wait_until(&mut guests[last..], |guest| {
            host.step(1);
            says(words)(guest)
        });
    }
}

#[test]
fn a_server_that_is_not_there_is_named_and_one_that_was_typed_is_kept() {
    let url = relay().url();
    let storage = Storage::in_memory();
    let mut platform = Platform::new(storage.clone());
    platform.has_network = true;
    let mut player = Headless::on(online_game(), &Default::default(), platform).unwrap();
    player.click("title-online");
    player.click("online-server");
    (0..20).for_each(|_| player.press(Button::Backspace));
    player.type_text(&url);
    player.click("online-host");
    wait_until(std::slice::from_mut(&mut player), says("The server cannot be reached."));
    assert_says(&mut player, &url);
    assert!(crate::sample::file(&storage, "machine.toml").contains(&url));
}

#[test]
fn a_test_that_names_no_relay_is_offered_none() {
    assert!(!Headless::new(online_game()).shows("title-online"));
}

#[test]
fn a_panic_in_a_guess_leaves_a_replay_that_ends_in_it() {
    let relay = relay();
    let flags = Flags::parse(["--relay", &relay.url(), "--lag", "150"]).unwrap();
    let storages = new_storages();
    // Neither is `Headless`, which would leave the panic to the test.
    let mut windows = storages.each_ref().map(|storage| {
        let platform = Platform::new(storage.clone());
        let mut window = Window(Shell::new(online_game(), &flags, platform).unwrap().0);
        for button in [Button::Down, Button::Down, Button::Enter] {
            window.press(button);
        }
        window
    });
    windows[0].press(Button::Enter);
    wait_for_host(&mut windows, |words| words.contains("1 of 2"));
    let words = windows[0].words();
    windows[1].press(Button::Down);
    windows[1].press(Button::Enter);
    for letter in words.split('"').find(|text| is_code(text)).unwrap().chars() {
        windows[1].0.handle(Event::Typed(letter));
    }
    windows[1].press(Button::Enter);
    wait_for_host(&mut windows, |words| words.contains("2 of 2"));
    windows[0].press(Button::Enter);
    wait_for_host(&mut windows, |words| !words.contains("2 of 2"));

    // A save waits until its step is confirmed, so the replay has steps of both kinds.
    windows[0].press(Button::Up);
    wait_for_host(&mut windows, |_| !storages[0].saves(1).list().is_empty());
    // Each step is shown before it is confirmed.
    windows[0].press(Button::B);
    wait_for_host(&mut windows, |words| words.contains("The Game Has Crashed"));
    let error = windows[0].0.close().unwrap_err();
    assert_eq!(play_headless(online_game(), &replays("crash", &storages[0])[0]), Err(error));
}

#[track_caller]
fn wait_for_host(windows: &mut [Window; 2], is_done: impl Fn(&str) -> bool) {
    let start = Instant::now();
    while !is_done(&windows[0].words()) {
        assert!(start.elapsed() < PATIENCE, "{}", windows[0].words());
        for window in &mut *windows {
            window.tick(1);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn rules_that_differ_end_the_match_and_leave_replays_that_show_where() {
    let relay = relay();
    let other_build = || online_game().controls(Bindings::standard());
    let storages = new_storages();
    let mut host = in_menu(online_game(), &relay, &[], &storages[0]);
    let mut guest = in_menu(other_build(), &relay, &[], &storages[1]);
    join(&open_room(&mut host), &mut guest);
    let mut players = [host, guest];
    wait_until(&mut players, says("2 of 2"));
    players[0].click("online-start");
    wait_until(&mut players, says("no longer have the same game"));

    let [replay] = replays("crash", &storages[1]).try_into().unwrap();
    assert_eq!(verify(other_build(), &replay), Ok(String::new()));
    assert!(verify(online_game(), &replay).unwrap_err().contains("went astray at step "));
}
