//! A panic in a game that a person plays.

use crate::race::*;
use coinop_shell::canvas::Rect;
use coinop_shell::input::{Action, Button};
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::*;

/// Where the game panics, once Fire has been pressed three times.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Update,
    Render,
    Save,
    Start,
}

struct Fuse {
    presses: u32,
    fault: Fault,
}

impl Fuse {
    fn burn(&self, here: Fault) {
        assert!(self.presses < 3 || self.fault != here, "boom in {here:?}");
    }
}

impl Scene<Context> for Fuse {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Action::FIRE) {
            self.presses += 1;
            if self.presses == 1 || self.fault != Fault::Render {
                cx.saves.save(storage::SaveKind::Auto);
            }
        }
        self.burn(Fault::Update);
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        frame.canvas.clipped(Rect::new(0.0, 0.0, 1.0, 1.0), |_| self.burn(Fault::Render));
    }
}

impl Resumable for Fuse {
    type State = u32;

    fn state(&self) -> u32 {
        self.burn(Fault::Save);
        self.presses
    }

    fn resume(presses: u32, _: &mut Context) -> Self {
        Self { presses, fault: Fault::Start }
    }
}

fn fuse(fault: Fault) -> Game<Fuse> {
    let start = move |_: &mut Context| {
        assert!(fault != Fault::Start, "boom in Start");
        Fuse { presses: 0, fault }
    };
    Game::new("Fuse", start).saves(Saving::OnExit)
}

#[test]
fn it_shows_a_message_stores_nothing_more_and_leaves_a_replay_that_ends_in_it() {
    for fault in [Fault::Update, Fault::Render, Fault::Save] {
        let storage = Storage::in_memory();
        let mut window = Window::open(fuse(fault), &storage);
        for button in [Button::Enter, Button::Space, Button::Space] {
            window.press(button);
            window.tick(70);
        }
        let saves = |storage: &Storage| storage.saves(1).list().len();
        let saves_before = saves(&storage);
        window.press(Button::Space);
        let pixels = window.0.draw().to_vec();
        assert!(pixels.chunks(4).any(|pixel| pixel[..3].iter().all(|part| *part > 200)));
        window.tick(100);
        let message = format!("boom in {fault:?}, at ");
        for words in ["The Game Has Crashed", "are safe", "replays/crash-", &message, "crashes.rs"]
        {
            assert!(window.words().contains(words), "{}", window.words());
        }
        let error = window.0.close().unwrap_err();
        assert_eq!(saves(&storage), saves_before);
        assert!(saves_before > 0);

        let [replay] = replays("crash", &storage).try_into().unwrap();
        assert!(replay.contains(&format!("\npanic {message}")));
        assert_eq!(play_headless(fuse(fault), &replay), Err(error));
    }
}

#[test]
fn the_player_goes_on_from_the_title_and_the_last_save() {
    let mut window = Window::open(fuse(Fault::Update), &Storage::in_memory());
    for button in [Button::Enter, Button::Space, Button::Space, Button::Space] {
        window.press(button);
    }
    window.tick(60);
    window.press(Button::Enter);
    assert!(window.words().contains("title-continue"), "{}", window.words());
    window.press(Button::Enter);
    assert_eq!(window.words(), "[]");
    assert!(window.0.is_running());
}

#[test]
fn a_game_that_panics_behind_its_title_says_so_each_time_and_keeps_five_replays() {
    let storage = Storage::in_memory();
    let mut window = Window::open(fuse(Fault::Start), &storage);
    for _ in 0..8 {
        window.tick(70);
        assert!(window.words().contains("boom in Start"));
        window.press(Button::Enter);
    }
    assert_eq!(replays("crash", &storage).len(), 5);
    assert!(
        verify(fuse(Fault::Start), &replays("crash", &storage)[0]).unwrap_err().contains("boom")
    );
}

#[test]
fn a_panic_in_the_ghost_ends_only_the_ghost() {
    let storage = Storage::in_memory();
    let mut player = start(game(), &storage);
    player.click("title-play");
    walk_and_win(100, &mut player);
    let later = game().ghost(|_, _, _| {}).invariant("short", |race| race.track.distances[0] < 50);
    // Only the replay of a panic has its invariants checked.
    let name = storage.replays().sizes().into_keys().next().unwrap();
    let text = replays("score", &storage)[0].replace("score 100", "panic yes\nscore 100");
    storage.replays().write(&name, &text).unwrap();
    let mut player = start(later, &storage);
    player.click("title-play");
    player.step(80);
    assert_shows(0, 80, &mut player);
}

#[test]
#[should_panic = "an invariant is broken: the runner stays near"]
fn in_a_test_a_broken_invariant_is_the_tests_panic() {
    let game = game().invariant("the runner stays near", |race| race.track.distances[0] < 5);
    let mut player = Headless::new(game);
    player.click("title-play");
    hold(Action::RIGHT, 5, &mut player);
}

#[test]
fn a_crash_replays_with_the_checks_that_it_was_recorded_with() {
    let storage = Storage::in_memory();
    let mut window = Window::open(fuse(Fault::Update), &storage);
    for button in [Button::Enter, Button::Space, Button::Space, Button::Space] {
        window.press(button);
    }
    let error = window.0.close().unwrap_err();
    let as_in_release = replays("crash", &storage)[0].replace("checks invariants\n", "");
    let stricter = fuse(Fault::Update).invariant("never", |fuse| fuse.presses == 0);
    assert_eq!(play_headless(stricter, &as_in_release), Err(error));
}
