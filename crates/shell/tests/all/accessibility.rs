use crate::options::typed;
use crate::replay_format_1::replay;
use crate::replays::record;
use crate::sample::*;
use coinop_shell::canvas::{Canvas, Color, ColorBlindness, ColorFilter, Vec2};
use coinop_shell::host::{Flags, Platform, Shell};
use coinop_shell::input::Button::*;
use coinop_shell::input::{Action, Button, Event};
use coinop_shell::mixer::{Playable, Sound};
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::{Context, Frame, Game, Next, Shake, Transition};
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

pub(crate) fn with(line: &str) -> Storage {
    typed(&format!("[accessibility]\n{line}\n"))
}

fn click_in_tab(player: &mut Player, ids: &[&str]) {
    click_all(player, &["game-options", "options-accessibility"]);
    click_all(player, ids);
}

/// Sets the speed with the keys, from one end of its slider.
fn set_speed(player: &mut Player, percent: usize) {
    click_in_tab(player, &["options-speed"]);
    press_all(player, &[Left; 10]);
    press_all(player, &vec![Right; (percent - 50) / 5]);
    player.press(Escape);
}

fn says(player: &mut Player, words: &str) -> bool {
    player.texts().iter().any(|text| text == words)
}

#[test]
fn every_entry_is_stored_and_a_wrong_one_costs_only_itself() {
    let storage = with("speed = 20\nMono = true");
    let mut player = at_title(&storage);
    assert_says(&mut player, "wrong value for “accessibility.speed”");
    set_speed(&mut player, 70);
    click_in_tab(&mut player, &["options-color-filter", "options-less-motion", "options-mono"]);
    click_all(&mut player, &["options-captions", "options-toggled", "toggled-fire"]);
    drop(player);
    let stored = file(&storage, "settings.toml");
    let lines = [
        "speed = 70",
        "Mono = false",
        "color-filter = \"protanopia\"",
        "less-motion = true",
        "captions = true",
        "toggled = [\"fire\"]",
    ];
    assert!(lines.iter().all(|line| stored.contains(line)), "{stored}");
}

#[test]
fn a_color_filter_changes_the_whole_window_once_in_each_frame() {
    let mut plain = playing();
    plain.press(Escape);
    let mut expected = Canvas::new(plain.screenshot().width(), plain.screenshot().height());
    expected.sprite(&plain.screenshot().to_sprite(), [0.0, 0.0]);
    expected.filter(&ColorFilter::correcting(ColorBlindness::Deuteranopia));
    assert!(expected.pixels() != plain.screenshot().pixels());

    let mut player = playing_on(&with("color-filter = \"Deuteranopia\""));
    player.press(Escape);
    for _ in 0..2 {
        assert!(player.screenshot().pixels() == expected.pixels());
    }
}

struct Counter(Rc<Cell<u32>>);

impl Scene<Context> for Counter {
    fn update(&mut self, cx: &mut Context) -> Next {
        assert_eq!(cx.seconds, 1.0 / 60.0);
        self.0.set(self.0.get() + 1);
        Next::Stay
    }

    fn render(&self, _: &mut Frame) {}
}

#[test]
fn a_slowed_game_takes_the_same_steps_less_often() {
    for (percent, expected) in [(100, 120), (75, 90), (50, 60)] {
        let steps = Rc::new(Cell::new(0));
        let shared = steps.clone();
        let game = Game::new("Counter", move |_| Counter(shared.clone()));
        let platform = Platform::new(with(&format!("speed = {percent}")));
        let (mut shell, _) = Shell::new(game, &Flags::default(), platform).unwrap();
        shell.handle(Event::Press(Enter));
        shell.advance(Duration::from_millis(50));
        steps.set(0);
        for _ in 0..200 {
            shell.advance(Duration::from_millis(10));
        }
        assert_eq!(steps.get(), expected);
    }
}

#[test]
fn a_score_is_marked_with_the_lowest_speed_of_its_game_also_after_loading() {
    let storage = Storage::in_memory();
    let mut player = playing_on(&storage);
    set_speed(&mut player, 70);
    press_all(&mut player, &[R, R]);
    set_speed(&mut player, 100);
    player.press(C);
    drop(player);

    let mut player = at_title(&storage);
    player.click("title-continue");
    finish_as(&mut player, "Ada");
    assert!(says(&mut player, "(70%) Ada"));
    player.click("end-again");
    player.press(R);
    finish_as(&mut player, "Bo");
    assert!(says(&mut player, "Bo") && says(&mut player, "(70%) Ada"));
    assert_eq!(file(&storage, "scores.toml").matches("speed_percent = ").count(), 1);
}

fn is_held_later(player: &mut Player, action: Action) -> bool {
    player.step(2);
    player.context().input.held(action)
}

#[test]
fn a_toggled_action_is_held_from_one_press_to_the_next() {
    let mut player = playing_on(&with("toggled = [\"fire\", \"Left\"]"));
    let mut after = |buttons: &[Button], action| {
        press_all(&mut player, buttons);
        is_held_later(&mut player, action)
    };
    assert!(after(&[Space], Action::FIRE));
    assert!(!after(&[R], ROLL), "other actions are as they were");
    assert!(!after(&[PadSouth], Action::FIRE), "any of its buttons lets it go");
    assert!(after(&[Left], Action::LEFT));
    assert!(!after(&[Right], Action::LEFT), "so does its opposite");
    assert!(!after(&[Space, Escape, Enter], Action::FIRE), "and a menu");
    assert!(after(&[Space], Action::FIRE));
    assert_eq!(player.state().fired, 3);

    player.set_held(Left, true);
    player.set_held(Left, true);
    assert!(is_held_later(&mut player, Action::LEFT), "a key's repeat is no press");
}

#[test]
fn a_replay_of_a_slowed_game_with_toggles_is_the_same_game() {
    let mut played = (0, 0);
    let [_, file] = record(&with("speed = 50\ntoggled = [\"roll\"]"), |player| {
        press_all(player, &[Enter, R, R, R, R, R]);
        played = (player.state().rolls.len(), player.state().steps);
    });
    let mut viewer = replay(file).unwrap();
    viewer.step(6);
    assert_eq!(played.0, 3);
    assert_eq!((viewer.state().rolls.len(), viewer.state().steps), played);
    assert_eq!(viewer.close(), Ok(()));
}

#[test]
fn less_motion_hides_the_demo_stops_a_shake_and_turns_a_wipe_into_a_fade() {
    let mut player = at_title(&with("less-motion = true"));
    let title = player.screenshot().pixels().to_vec();
    player.step(50);
    assert!(!player.state().rolls.is_empty() && player.screenshot().pixels() == title);

    player.click("title-play");
    let mut shake = Shake::default();
    shake.knock(8.0);
    assert_eq!(shake.offset(player.context()), Vec2::ZERO);

    player.context().transition(Transition::wipe(1.0, [1.0, 0.0]), Next::Stay);
    player.step(15);
    let picture = player.screenshot();
    assert_eq!([picture.pixel(5, 300), picture.pixel(635, 300)], [Some(Color::rgb(0, 32, 0)); 2]);
}

#[test]
fn mono_sound_reaches_both_ears() {
    for (line, expected) in [("mono = false", [0.5, 0.0]), ("mono = true", [0.25, 0.25])] {
        let mut player = playing_on(&with(line));
        player.context().audio.play(Sound::stereo([0.5, 0.0].repeat(44_100), 44_100));
        player.step(30);
        assert_eq!(player.listen(1).samples()[..2], expected);
    }
}

#[test]
fn a_caption_shows_for_as_long_as_its_sound_and_waits_through_a_pause() {
    let line = Sound::mono(vec![0.1; 88_200], 44_100).with_caption("Mind the gap").after(0.5);
    let mut hearing = playing();
    hearing.context().audio.play(&line);
    hearing.step(60);
    assert!(!says(&mut hearing, "Mind the gap"));

    let mut player = playing_on(&with("captions = true\n[volume]\nmute = true"));
    player.context().audio.play(&line);
    player.step(25);
    assert!(!says(&mut player, "Mind the gap"));
    player.step(10);
    press_all(&mut player, &[Escape]);
    player.step(600);
    press_all(&mut player, &[Escape]);
    player.step(165);
    assert!(says(&mut player, "Mind the gap"));
    player.step(20);
    assert!(!says(&mut player, "Mind the gap"));
}

#[cfg(feature = "speech")]
#[test]
fn synthesized_speech_has_its_text_as_its_caption() {
    let mut player = playing_on(&with("captions = true"));
    // The second has phonemes of its own.
    for (id, words) in [("end-lost", "Game Over"), ("name-erase", "Erase")] {
        let cx = player.context();
        cx.audio.play(coinop_speech::Voice::MAN.say(&cx.phrase(id), 0.5).unwrap().sound());
        player.step(1);
        assert!(says(&mut player, words));
    }
}
