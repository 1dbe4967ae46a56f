//! A picture that has not changed is not drawn again.

use crate::sample::*;
use coinop_shell::host::{Flags, Platform, Shell};
use coinop_shell::input::{Button, Event};
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::*;
use std::time::Duration;

const FRAME: Duration = Duration::from_micros(16_667);

fn start<S>(game: Game<S>) -> Shell {
    let platform = Platform::new(Storage::in_memory());
    let mut shell = Shell::new(game, &Flags::default(), platform).unwrap().0;
    // So small that pages scroll.
    shell.resize([320, 200], 1.0);
    shell
}

fn press(shell: &mut Shell, button: Button) {
    shell.handle(Event::Press(button));
    shell.handle(Event::Release(button));
}

/// Lets frames pass as a window does, and counts those that it draws.
fn drawn_of(frames: u32, shell: &mut Shell) -> u32 {
    let mut drawn = 0;
    for _ in 0..frames {
        shell.advance(FRAME);
        if shell.needs_drawing() {
            shell.draw();
            drawn += 1;
        }
    }
    drawn
}

#[test]
fn a_paused_game_is_drawn_only_when_the_player_does_something() {
    let mut shell = start(game());
    press(&mut shell, Button::F2);
    assert_eq!(drawn_of(10, &mut shell), 10);
    press(&mut shell, Button::Escape);
    drawn_of(5, &mut shell);
    assert_eq!(drawn_of(100, &mut shell), 0);
    press(&mut shell, Button::Down);
    assert_eq!(drawn_of(100, &mut shell), 2, "once for the press, and once for the release");
}

#[test]
fn a_title_is_still_unless_a_demo_plays_behind_it() {
    assert_eq!(drawn_of(50, &mut start(bare())), 1);
    let demo = Game::new("Mover", |_| Mover::default()).autopilot(|_, _| {});
    assert_eq!(drawn_of(50, &mut start(demo)), 50);
}

/// Moves in its first second and in its third.
#[derive(Default)]
struct Mover {
    steps: u32,
    x: f32,
}

impl Scene<Context> for Mover {
    fn update(&mut self, _: &mut Context) -> Next {
        if matches!(self.steps / 60, 0 | 2) {
            self.x += 1.0;
        }
        self.steps += 1;
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        frame.canvas.circle([self.x, 100.0], 20.0, canvas::Color::WHITE);
    }
}

#[test]
fn a_scene_that_repeats_its_picture_is_drawn_for_a_quarter_second_and_again_when_it_moves() {
    let mut shell = start(Game::new("Mover", |_| Mover::default()));
    press(&mut shell, Button::F2);
    assert_eq!(drawn_of(60, &mut shell), 60);
    let settling = drawn_of(58, &mut shell);
    assert!((14..=16).contains(&settling), "{settling}");
    drawn_of(4, &mut shell);
    assert_eq!(drawn_of(58, &mut shell), 58);
}

#[test]
fn a_game_counts_as_paused_under_the_pause_menu_and_under_its_own_pause_scene() {
    let game = || Game::new("Mover", |_| Mover::default());
    for mut shell in [start(game()), start(game().pause_scene(|_| Mover::default()))] {
        for (button, is_paused) in [(Button::F2, false), (Button::Escape, true)] {
            press(&mut shell, button);
            drawn_of(5, &mut shell);
            assert_eq!(shell.is_paused(), is_paused, "{button:?}");
        }
    }
}

/// Has all that goes on by itself: a dialogue that types, a transition and a notice.
struct Talker;

impl Scene<Context> for Talker {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Button::C) {
            cx.notify("pause");
        }
        if cx.input.pressed(Button::E) {
            cx.open_screen(|_: &mut Self, form: &mut Form, _: &mut Context| {
                if form.dialogue("talk", "join-how") {
                    form.close();
                }
            });
        }
        if cx.input.pressed(Button::R) {
            return cx.transition(Transition::fade(0.5), Next::Stay);
        }
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        frame.canvas.rect(frame.cx.bounds(), canvas::Color::WHITE);
    }
}

#[test]
fn whatever_the_player_does_a_picture_that_is_not_drawn_again_is_still_right() {
    use Button::*;
    let buttons = [Escape, Enter, Enter, Down, Down, Right, Tab, F2, F10, R, E, C, MouseLeft];
    for seed in 0..5 {
        let mut random = Random::new(seed);
        let mut shell = match seed % 3 {
            0 => start(game()),
            1 => start(Game::new("Talker", |_| Talker)),
            _ => start(Game::new("Mover", |_| Mover::default())),
        };
        let mut shown = shell.draw().to_vec();
        let mut still_frames = 0;
        for frame in 0..2500 {
            let button = buttons[random.range(0..buttons.len())];
            let point = [random.range(0.0..320.0), random.range(0.0..200.0)];
            match random.range(0..60) {
                0..4 => press(&mut shell, button),
                4 => shell.handle(Event::Press(button)),
                5..7 => shell.handle(Event::Release(button)),
                7..9 => shell.handle(Event::Pointer(point)),
                9 => shell.handle(Event::Finger(0, random.chance(0.5).then_some(point))),
                _ => {}
            }
            shell.advance(FRAME);
            let is_still = !shell.needs_drawing();
            let picture = shell.draw();
            assert!(!is_still || picture == shown, "seed {seed}, frame {frame}");
            shown.copy_from_slice(picture);
            still_frames += u32::from(is_still);
        }
        assert!(still_frames > 250, "seed {seed} was still in only {still_frames} frames");
    }
}
