//! Changes of scene behind a transition.

use coinop_shell::canvas::Color;
use coinop_shell::input::Button;
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::*;

/// At 64 steps a second, each half takes 16 steps.
const FADE: Transition = Transition::fade(0.5);

/// N goes to the next room, S stays behind a fade, and E does the same and ends the game.
#[derive(Default)]
struct Room {
    number: u32,
    steps: u32,
}

impl Scene<Context> for Room {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.steps += 1;
        if cx.input.pressed(Button::N) {
            let next_room = Self { number: self.number + 1, steps: 0 };
            return cx.transition(FADE, Next::replace(next_room));
        }
        if cx.input.pressed(Button::E) {
            cx.game_over(1);
        }
        if cx.input.pressed(Button::S) || cx.input.pressed(Button::E) {
            return cx.transition(FADE, Next::Stay);
        }
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        frame.canvas.fill(Color::rgb(200, 0, 0));
    }

    fn overlay(&self, frame: &mut Frame) {
        if self.number > 0 {
            frame.canvas.fill(Color::rgb(0, 200, 0));
        }
    }
}

struct OwnPause;

impl Scene<Context> for OwnPause {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Button::P) { cx.transition(FADE, Next::Pop) } else { Next::Stay }
    }

    fn render(&self, _: &mut Frame) {}
}

fn game() -> Game<Room> {
    Game::new("Rooms", |_| Room::default()).steps_per_second(64)
}

fn playing(game: Game<Room>) -> Headless<Room> {
    let mut player = Headless::new(game);
    player.click("title-play");
    player
}

fn color(player: &mut Headless<Room>) -> [u8; 2] {
    let color = player.screenshot().pixel(5, 600).unwrap();
    [color.r, color.g]
}

#[test]
fn the_old_scene_stands_still_while_it_is_covered_and_the_new_one_runs_while_it_is_uncovered() {
    let mut player = playing(game());
    player.press(Button::N);
    assert_eq!(color(&mut player), [200, 0]);
    player.step(8);
    assert_eq!((color(&mut player), player.state().steps), ([100, 0], 1));
    player.step(8);
    assert_eq!((color(&mut player), player.state().number), ([0, 0], 1));
    player.step(8);
    assert_eq!((color(&mut player), player.state().steps), ([0, 100], 9));
    player.step(8);
    assert_eq!(color(&mut player), [0, 200]);
}

#[test]
fn a_scene_that_stays_takes_its_next_step_unseen() {
    let mut player = playing(game());
    player.press(Button::S);
    assert!(player.step_until(100, |player| player.state().steps == 2));
    assert_eq!(color(&mut player), [0, 0]);
}

#[test]
fn the_pause_menu_holds_the_change_back_and_a_new_game_drops_it() {
    let mut player = playing(game());
    player.press(Button::N);
    player.press(Button::Escape);
    player.step(100);
    assert_eq!(player.state().number, 0);
    player.click("pause-resume");
    player.step(40);
    assert_eq!(player.state().number, 1);

    player.press(Button::N);
    crate::sample::new_game(&mut player);
    assert_eq!(color(&mut player), [200, 0]);
    player.step(40);
    assert_eq!(player.state().number, 0);
}

#[test]
fn a_pause_scene_comes_over_the_new_scene_and_may_leave_behind_a_transition() {
    let mut player = playing(game().pause_scene(|_| OwnPause));
    player.press(Button::N);
    player.press(Button::Escape);
    player.step(100);
    assert!(player.scene::<OwnPause>().is_some());
    assert_eq!(player.state().number, 1);
    player.press(Button::P);
    player.step(16);
    assert!(player.scene::<OwnPause>().is_none());
}

#[test]
fn the_end_of_the_game_is_not_left_behind_a_transition() {
    let mut player = playing(game());
    player.press(Button::E);
    player.step(10);
    assert_eq!(color(&mut player), [200, 0]);
}

#[test]
fn a_replay_goes_through_the_same_transitions() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rooms.replay");
    let start = |flag| {
        Headless::start(game(), &[flag, file.to_str().unwrap()], &Storage::in_memory()).unwrap()
    };
    let mut player = start("--record");
    player.click("title-play");
    for _ in 0..30 {
        player.press(Button::N);
        player.step(2);
    }
    let seen = (player.state().number, player.state().steps, color(&mut player));
    assert!(seen.0 > 2);
    player.close().unwrap();

    let mut viewer = start("--replay");
    viewer.step(91);
    assert_eq!((viewer.state().number, viewer.state().steps, color(&mut viewer)), seen);
}
