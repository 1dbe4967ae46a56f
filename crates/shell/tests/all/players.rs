//! Several players, their pads, and rumble.

use crate::sample::{assert_says, file};
use coinop_shell::input::{Action, Bindings, Button, Event, PadId, Stick};
use coinop_shell::scene::Scene;
use coinop_shell::storage::{Snapshot, Storage};
use coinop_shell::*;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Each player walks to and fro, and rumbles when they fire.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Walkers(Vec<f32>);

impl Scene<Context> for Walkers {
    fn update(&mut self, cx: &mut Context) -> Next {
        for (index, place) in self.0.iter_mut().enumerate() {
            *place += cx.step.player(index).axis(Action::LEFT, Action::RIGHT);
            if cx.step.player(index).pressed(Action::FIRE) {
                cx.rumble(index, 2.0, 0.25);
            }
        }
        match self.0.iter().position(|place| *place > 100.0) {
            Some(player) => cx.game_over(Outcome::won_by(player)),
            None => Next::Stay,
        }
    }

    fn render(&self, _: &mut Frame) {}
}

impl Resumable for Walkers {
    type State = Self;

    fn state(&self) -> Self {
        self.clone()
    }

    fn resume(state: Self, _: &mut Context) -> Self {
        state
    }
}

type Sofa = Headless<Walkers>;

fn game(players: RangeInclusive<usize>) -> Game<Walkers> {
    Game::new("Walk", |cx| Walkers(vec![0.0; cx.step.player_count()]))
        .players(players)
        .saves(Saving::OnExit)
}

/// WASD, the pad number 7, and the pad number 3.
fn three_playing(flags: &[&str], storage: &Storage) -> Sofa {
    let mut sofa = Headless::start(game(1..=4), flags, storage).unwrap();
    sofa.click("title-together");
    sofa.press(Button::Space);
    sofa.press_on_pad(7, Button::PadSouth);
    sofa.press_on_pad(3, Button::PadStart);
    sofa.press_on_pad(3, Button::PadSouth);
    sofa
}

fn places(sofa: &Sofa) -> &[f32] {
    &sofa.state().0
}

#[test]
fn each_player_moves_only_by_their_own_keys_or_pad() {
    let mut sofa = three_playing(&[], &Storage::in_memory());
    sofa.set_held(Button::D, true);
    sofa.set_held(Button::Left, true);
    sofa.handle_pad(7, Event::Press(Button::PadLeft));
    sofa.handle_pad(3, Event::Stick(Stick::Left, [0.6, 0.0]));
    sofa.handle_pad(5, Event::Press(Button::PadRight));
    sofa.step(10);
    // Past the dead zone of 0.2, a leaning of 0.6 is half of the way.
    assert_eq!(Vec::from_iter(places(&sofa).iter().map(|it| it.round())), [10.0, -10.0, 5.0]);
    assert_eq!(sofa.take_rumbles(), [], "the presses that joined and started are used up");
}

#[test]
fn two_share_a_keyboard_and_the_winner_is_named() {
    let mut sofa = Headless::new(game(2..=2));
    assert!(!sofa.shows("title-together"));
    sofa.click("title-play");
    sofa.press(Button::Enter);
    sofa.press(Button::Enter);
    assert!(sofa.shows("join-start"), "one player is not enough");
    sofa.press(Button::W);
    sofa.press(Button::Enter);
    sofa.set_held(Button::Right, true);
    assert!(sofa.step_until(200, |sofa| sofa.shows("end-again")));
    assert_says(&mut sofa, "Player 2 Wins!");

    sofa.set_held(Button::Right, false);
    sofa.click("end-again");
    sofa.press(Button::A);
    assert_eq!(places(&sofa), [-1.0, 0.0]);
}

#[test]
fn a_pad_makes_way_for_the_keys_of_its_seat() {
    let mut sofa = Headless::new(game(1..=2));
    sofa.click("title-together");
    sofa.press_on_pad(0, Button::PadSouth);
    sofa.press(Button::W);
    sofa.click("join-start");
    sofa.press_on_pad(0, Button::PadRight);
    assert_eq!(places(&sofa), [0.0, 1.0]);
    let names = [0, 1].map(|player| {
        let cx = sofa.context();
        cx.texts.get(cx.player_button_name(player, Action::FIRE))
    });
    assert_eq!(names, ["Space", "Pad A"]);
}

#[test]
fn after_the_title_one_plays_alone_with_everything() {
    let mut sofa = three_playing(&[], &Storage::in_memory());
    sofa.press(Button::Escape);
    sofa.click("pause-title");
    sofa.click("title-play");
    sofa.press(Button::Right);
    sofa.press_on_pad(3, Button::PadRight);
    assert_eq!(places(&sofa), [2.0]);
}

#[test]
fn a_lost_pad_stops_the_game_and_gets_its_seat_back() {
    let mut sofa = three_playing(&[], &Storage::in_memory());
    sofa.set_held(Button::D, true);
    sofa.handle_pad(7, Event::Press(Button::PadLeft));
    sofa.step(1);
    sofa.handle_pad(7, Event::PadLost);
    sofa.step(1);
    let before = places(&sofa).to_vec();
    assert_says(&mut sofa, "The gamepad of player 2 is disconnected");
    for button in [Button::Escape, Button::Escape] {
        sofa.press(button);
    }
    sofa.click("join-resume");
    sofa.step(5);
    assert_eq!(places(&sofa), before);

    sofa.handle_pad(7, Event::PadFound);
    sofa.click("join-resume");
    sofa.press_on_pad(7, Button::PadRight);
    assert_eq!(places(&sofa)[1], before[1] + 1.0);
    assert!(sofa.ids().is_empty());
}

#[test]
fn another_pad_can_take_an_empty_seat_but_no_newcomer_joins() {
    let mut sofa = three_playing(&[], &Storage::in_memory());
    sofa.handle_pad(3, Event::PadLost);
    sofa.step(1);
    sofa.press_on_pad(9, Button::PadWest);
    sofa.press_on_pad(10, Button::PadWest);
    sofa.click("join-resume");
    sofa.press_on_pad(9, Button::PadRight);
    sofa.press_on_pad(10, Button::PadRight);
    assert_eq!(places(&sofa), [0.0, 0.0, 1.0]);
}

#[test]
fn a_saved_game_waits_for_as_many_players_as_it_had() {
    let storage = Storage::in_memory();
    let mut sofa = three_playing(&[], &storage);
    sofa.press_on_pad(3, Button::PadRight);
    drop(sofa);

    let mut sofa = Headless::start(game(1..=4), &[], &storage).unwrap();
    sofa.click("title-continue");
    for pad in 0..3 {
        sofa.click("join-resume");
        sofa.press_on_pad(pad, Button::PadSouth);
    }
    sofa.click("join-resume");
    sofa.press_on_pad(2, Button::PadRight);
    assert_eq!(places(&sofa), [0.0, 0.0, 2.0]);
}

#[test]
fn a_player_rebinds_their_own_keys_and_is_told_of_another_players() {
    let storage = Storage::in_memory();
    let mut sofa = Headless::start(game(1..=2), &[], &storage).unwrap();
    for id in ["title-options", "options-controls", "controls-player-2", "controls-right"] {
        sofa.click(id);
    }
    sofa.press(Button::D);
    assert_says(&mut sofa, "D is also a key of player 1.");
    sofa.click("controls-right");
    sofa.press(Button::L);
    drop(sofa);
    assert!(file(&storage, "settings.toml").contains("[player-2-controls]\nright = [\"l\","));

    let mut sofa = Headless::start(game(1..=2), &[], &storage).unwrap();
    assert_eq!(sofa.context().input.bindings(), &Bindings::standard());
    sofa.click("title-together");
    sofa.press(Button::L);
    sofa.press(Button::W);
    sofa.click("join-start");
    sofa.press(Button::L);
    sofa.press(Button::Right);
    assert_eq!(places(&sofa), [0.0, 1.0]);
}

#[test]
fn an_action_that_is_toggled_is_toggled_for_each_player() {
    let settings = "version = 1\n[accessibility]\ntoggled = [\"right\"]\n";
    let storage = Storage::from_snapshot(Snapshot::default().file("settings.toml", settings));
    let mut sofa = three_playing(&[], &storage);
    sofa.press_on_pad(7, Button::PadRight);
    sofa.press(Button::D);
    sofa.step(3);
    sofa.press_on_pad(7, Button::PadRight);
    assert_eq!(places(&sofa), [5.0, 5.0, 0.0]);
}

#[test]
fn a_replay_holds_every_player() {
    let recording = tempfile::NamedTempFile::new().unwrap();
    let path = recording.path().to_str().unwrap();
    let mut sofa = three_playing(&["--record", path], &Storage::in_memory());
    let mut random = Random::new(1);
    for _ in 0..600 {
        let pad = [3, 7][random.range(0..2_usize)];
        match random.range(0..40) {
            0 => sofa.handle_pad(pad, Event::PadLost),
            1..10 => sofa.handle_pad(pad, Event::PadFound),
            10..15 => sofa.press(Button::Enter),
            15..20 => sofa.set_held(Button::A, random.chance(0.5)),
            _ => sofa.handle_pad(pad, Event::Stick(Stick::Left, [random.range(-1.0..0.9), 0.0])),
        }
        sofa.step(1);
    }
    let played = sofa.state().clone();
    assert!(played.0.len() == 3 && played.0.iter().all(|place| *place != 0.0), "{played:?}");
    sofa.close().unwrap();

    let flags = ["--replay", path];
    let mut viewer = Headless::start(game(1..=4), &flags, &Storage::in_memory()).unwrap();
    viewer.step(1000);
    assert_eq!(viewer.state(), &played);
    viewer.close().unwrap();
}

#[test]
fn only_the_players_own_pad_rumbles_and_not_once_rumble_is_off() {
    let mut sofa = three_playing(&[], &Storage::in_memory());
    sofa.press(Button::Space);
    sofa.press_on_pad(3, Button::PadSouth);
    let rumbles = sofa.take_rumbles().into_iter().map(|it| (it.pad, it.strength, it.seconds));
    assert_eq!(Vec::from_iter(rumbles), [(PadId(3), 1.0, 0.25)]);

    for id in ["game-options", "options-controls", "options-rumble", "dialog-close"] {
        sofa.click(id);
    }
    sofa.press_on_pad(3, Button::PadSouth);
    assert_eq!(sofa.take_rumbles(), []);
}

#[test]
fn alone_the_pad_in_use_rumbles_and_only_its_loss_pauses() {
    let mut sofa = Headless::new(game(1..=1));
    sofa.click("title-play");
    sofa.press_on_pad(1, Button::PadLeft);
    sofa.press_on_pad(2, Button::PadSouth);
    assert_eq!(sofa.take_rumbles()[0].pad, PadId(2));
    sofa.handle_pad(1, Event::PadLost);
    sofa.step(1);
    assert!(!sofa.shows("pause-resume"));
    sofa.handle_pad(2, Event::PadLost);
    sofa.step(1);
    assert!(sofa.shows("pause-resume"));
}

#[test]
fn the_screens_for_several_fit_in_every_language() {
    assert_eq!(game(1..=4).check_texts(), []);
}
