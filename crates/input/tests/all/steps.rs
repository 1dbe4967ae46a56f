use coinop_input::Event::{FocusLost, PadLost, Pointer, Press, Release};
use coinop_input::{Action, Bindings, Button, Event, Input, Stick};

fn input() -> Input {
    Input::new(Bindings::standard().repeat(Action::LEFT, 10, 3))
}

fn step(input: &mut Input, events: &[Event]) {
    events.iter().for_each(|event| input.handle(*event));
    input.step();
}

#[test]
fn every_press_is_seen_in_exactly_one_step_however_frames_fall() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut input = input();
    let mut down = false;
    let mut made = 0;
    let mut seen = 0;
    for frame in 0..2100 {
        for _ in 0..if frame < 2000 { dice.u32(0..5) } else { 0 } {
            down = !down;
            made += u32::from(down);
            input.handle(if down { Press(Button::Space) } else { Release(Button::Space) });
        }
        for _ in 0..dice.u32(0..=5) {
            input.step();
            seen += u32::from(input.pressed(Action::FIRE));
        }
    }
    assert!(made > 1000);
    assert_eq!(seen, made);
}

#[test]
fn a_taken_press_counts_for_nothing_until_the_next_one() {
    let mut input = input();
    step(&mut input, &[Press(Button::Left)]);
    step(&mut input, &[Press(Button::Enter)]);
    input.take_all();
    step(&mut input, &[Press(Button::Enter)]);
    assert!(!input.held(Action::FIRE) && input.held(Action::LEFT));
    step(&mut input, &[Release(Button::Enter)]);
    assert!(!input.released(Action::FIRE));
    step(&mut input, &[Press(Button::Enter)]);
    assert!(input.take(Action::FIRE) && !input.pressed(Button::Enter));
}

#[test]
fn losing_the_pad_releases_its_buttons_and_losing_focus_all() {
    let mut input = input();
    step(&mut input, &[Press(Button::Up), Event::Stick(Stick::Left, [1.0, 0.0])]);
    step(&mut input, &[PadLost]);
    assert!(input.held(Action::UP) && input.strength(Action::RIGHT) == 0.0);
    step(&mut input, &[FocusLost]);
    assert!(!input.held(Action::UP) && input.released(Action::UP));
}

#[test]
fn a_held_action_repeats_after_its_delay_and_a_reset_starts_the_delay_again() {
    let mut input = input();
    input.handle(Press(Button::A));
    let repeats = (0..32).filter(|number| {
        input.step();
        if *number == 17 {
            input.reset_repeat(Action::LEFT);
        }
        input.repeated(Action::LEFT)
    });
    assert_eq!(repeats.collect::<Vec<_>>(), [0, 10, 13, 16, 27, 30]);
}

#[test]
fn a_stick_has_a_dead_zone_and_trembling_is_one_press() {
    let mut input = input();
    let mut lean = |x| {
        step(&mut input, &[Event::Stick(Stick::Left, [x, 0.0])]);
        ((input.axis(Action::LEFT, Action::RIGHT) * 100.0).round(), input.pressed(Action::LEFT))
    };
    assert_eq!(lean(-0.19), (0.0, false));
    assert_eq!(lean(-0.68), (-60.0, true));
    assert_eq!(lean(-0.52), (-40.0, false));
    assert_eq!(lean(-0.68), (-60.0, false));
    assert_eq!(lean(f32::NAN), (0.0, false));
}

#[test]
fn a_click_stays_where_it_was_made() {
    let mut input = input();
    step(&mut input, &[Pointer([1.0, 2.0]), Press(Button::MouseLeft), Pointer([9.0, 9.0])]);
    assert_eq!((input.pressed(Button::MouseLeft), input.pointer()), (true, [1.0, 2.0]));
    input.step();
    assert_eq!((input.pointer_moved(), input.pointer()), (true, [9.0, 9.0]));
}

#[test]
fn an_autopilot_needs_no_buttons() {
    let mut input = input();
    input.tap(Action::FIRE);
    input.set_held(Action::RIGHT, true);
    input.step();
    assert!(input.pressed(Action::FIRE));
    input.step();
    assert!(!input.held(Action::FIRE) && input.axis(Action::LEFT, Action::RIGHT) == 1.0);
}
