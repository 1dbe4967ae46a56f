//! Fingers and the on-screen controls.

use coinop_shell::canvas::TextStyle;
use coinop_shell::input::{Action, Button, Event};
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::*;

/// A phone on its side, in points, with two pixels to a point.
const WINDOW: [f32; 2] = [844.0, 390.0];
const CROSS: [f32; 2] = [90.0, 290.0];
const FIRE: [f32; 2] = [792.0, 310.0];

#[derive(Clone, Debug, Default, PartialEq)]
struct Probe {
    place: [f32; 2],
    shots: u32,
    clicks: u32,
    fingers: Vec<[f32; 2]>,
}

impl Scene<Context> for Probe {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.place[0] += cx.input.axis(Action::LEFT, Action::RIGHT);
        self.place[1] += cx.input.axis(Action::UP, Action::DOWN);
        self.shots += u32::from(cx.step.player(0).pressed(Action::FIRE));
        self.clicks += u32::from(cx.input.pressed(Button::MouseLeft));
        self.fingers = cx.input.fingers().iter().map(|finger| finger.at.into()).collect();
        Next::Stay
    }

    fn render(&self, _: &mut Frame) {}
}

type Phone = Headless<Probe>;

/// Its units are the window's points.
fn game() -> Game<Probe> {
    Game::new("Probe", |_| Probe::default()).size(844, 390).hide_menu_bar()
}

fn playing(game: Game<Probe>, flags: &[&str]) -> Phone {
    let mut phone = Headless::start(game, flags, &Storage::in_memory()).unwrap();
    phone.resize(WINDOW.map(|side| 2 * side as u32), 2.0);
    phone.click("title-play");
    phone
}

fn touch(phone: &mut Phone, finger: u8, point: [f32; 2]) {
    phone.handle(Event::Finger(finger, Some(point.map(|side| 2.0 * side))));
}

fn tap(phone: &mut Phone, point: [f32; 2]) {
    touch(phone, 9, point);
    phone.handle(Event::Finger(9, None));
    phone.step(1);
}

#[test]
fn one_thumb_steers_while_the_other_fires() {
    let mut phone = playing(game(), &[]);
    touch(&mut phone, 0, [CROSS[0] + 50.0, CROSS[1] + 10.0]);
    phone.step(4);
    tap(&mut phone, FIRE);
    // The thumb slides to the upper left, far off the cross.
    touch(&mut phone, 0, [CROSS[0] - 80.0, CROSS[1] - 80.0]);
    phone.step(2);
    phone.handle(Event::Finger(0, None));
    phone.step(5);
    assert_eq!(phone.state(), &Probe { place: [3.0, -2.0], shots: 1, ..Probe::default() });
}

#[test]
fn the_controls_show_after_a_touch_until_a_key_is_pressed() {
    let mut phone = playing(game(), &[]);
    assert_eq!(phone.texts(), [""; 0]);
    tap(&mut phone, [400.0, 200.0]);
    assert_eq!(phone.texts(), ["Fire"]);
    let cx = phone.context();
    assert_eq!(
        [Action::FIRE, Action::UP].map(|it| cx.texts.get(cx.button_name(it))),
        ["Tap", "Up"]
    );
    phone.press(Button::Left);
    assert_eq!(phone.texts(), [""; 0]);
}

#[test]
fn the_game_sees_every_other_finger_and_the_first_as_the_mouse_too() {
    let mut phone = playing(game().touch_controls(TouchControls::new()), &[]);
    touch(&mut phone, 4, CROSS);
    touch(&mut phone, 2, FIRE);
    phone.step(1);
    assert_eq!(phone.state().fingers, [CROSS, FIRE]);
    assert_eq!(phone.state().clicks, 1);
    assert_eq!(phone.context().input.pointer(), CROSS);
}

/// Reads the pointer and, once it has been clicked twice, also a direction.
struct Board(Vec<[f32; 2]>);

impl Scene<Context> for Board {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Action::FIRE) {
            self.0.push(cx.input.pointer());
        }
        if self.0.len() == 2 {
            cx.input.held(Action::LEFT);
        }
        Next::Stay
    }

    fn render(&self, _: &mut Frame) {}
}

#[test]
fn no_control_takes_the_taps_of_a_game_until_it_asks_about_what_no_tap_does() {
    let game = Game::new("Board", |_| Board(Vec::new())).size(844, 390).hide_menu_bar();
    let mut phone = Headless::new(game);
    phone.resize([844, 390], 1.0);
    phone.click("title-play");
    for point in [CROSS, FIRE, CROSS] {
        phone.step(1);
        phone.handle(Event::Finger(0, Some(point)));
        phone.handle(Event::Finger(0, None));
        phone.step(1);
    }
    assert_eq!(phone.state().0, [CROSS, FIRE]);
    assert_eq!(phone.texts(), ["Fire"]);
}

#[test]
fn a_game_places_its_controls_from_any_corner() {
    let controls = TouchControls::new().button(Action::UP, [-100.0, 150.0]);
    let mut phone = playing(game().touch_controls(controls), &[]);
    tap(&mut phone, [744.0, 150.0]);
    assert_eq!(phone.state(), &Probe { place: [0.0, -1.0], ..Probe::default() });
}

#[test]
fn the_pause_button_lets_go_of_everything_and_a_replay_agrees() {
    let recording = tempfile::NamedTempFile::new().unwrap();
    let path = recording.path().to_str().unwrap();
    let mut phone = playing(game(), &["--record", path]);
    touch(&mut phone, 0, [CROSS[0] + 50.0, CROSS[1]]);
    touch(&mut phone, 1, [400.0, 100.0]);
    phone.step(3);
    tap(&mut phone, [WINDOW[0] - 30.0, 52.0]);
    assert!(phone.shows("pause-resume"));
    for finger in [0, 1] {
        phone.handle(Event::Finger(finger, None));
    }
    phone.step(2);
    phone.click("pause-resume");
    phone.step(3);
    tap(&mut phone, FIRE);
    let played = phone.state().clone();
    assert_eq!(played, Probe { place: [4.0, 0.0], shots: 2, clicks: 1, fingers: Vec::new() });
    phone.close().unwrap();

    let mut viewer = Headless::start(game(), &["--replay", path], &Storage::in_memory()).unwrap();
    viewer.step(100);
    assert_eq!(viewer.state(), &played);
}

#[test]
fn a_shrunken_picture_has_a_phone_scale_and_an_overlay_in_points_also_in_a_replay() {
    let recording = tempfile::NamedTempFile::new().unwrap();
    let path = recording.path().to_str().unwrap();
    let game = || {
        game().size(1688, 390).phone_overlay(|_, frame, picture| {
            frame.text(picture.width.round() as i64, [0.0, 0.0], &TextStyle::new(12.0));
        })
    };
    let mut phone = playing(game(), &["--record", path]);
    phone.step(1);
    assert_eq!(phone.context().phone_scale(), Some(2.0));
    assert_eq!(phone.texts(), ["844"]);
    phone.resize([844, 600], 1.0);
    phone.step(2);
    assert_eq!(phone.context().phone_scale(), None);
    assert_eq!(phone.texts(), [""; 0]);
    phone.close().unwrap();

    let mut viewer = Headless::start(game(), &["--replay", path], &Storage::in_memory()).unwrap();
    viewer.step(2);
    assert_eq!(viewer.context().phone_scale(), Some(2.0));
}
