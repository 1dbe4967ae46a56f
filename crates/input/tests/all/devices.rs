//! Several pads, and several fingers.

use coinop_input::{Action, Bindings, Button, Device, Event, Input, PadId, Pads, Stick};

/// An input that several pads work.
struct Sofa {
    pads: Pads,
    input: Input,
}

impl Sofa {
    fn new() -> Self {
        Self { pads: Pads::default(), input: Input::new(Bindings::standard()) }
    }

    /// Takes a step after the event, and says whether the input was told of a lost pad.
    fn send(&mut self, pad: usize, event: Event) -> bool {
        let merged = self.pads.merge(PadId(pad), event);
        for event in &merged {
            self.input.handle(*event);
        }
        self.input.step();
        merged.contains(&Event::PadLost)
    }
}

#[test]
fn a_button_is_down_until_the_last_pad_lets_it_go() {
    let mut sofa = Sofa::new();
    sofa.send(0, Event::Press(Button::PadSouth));
    sofa.send(1, Event::Press(Button::PadSouth));
    sofa.send(0, Event::Release(Button::PadSouth));
    assert!(sofa.input.held(Action::FIRE));
    sofa.send(1, Event::Release(Button::PadSouth));
    assert!(!sofa.input.held(Action::FIRE));
}

#[test]
fn a_pad_that_goes_away_releases_only_what_it_held() {
    let mut sofa = Sofa::new();
    sofa.send(0, Event::Press(Button::PadUp));
    sofa.send(0, Event::Stick(Stick::Left, [-1.0, 0.0]));
    sofa.send(1, Event::Press(Button::PadSouth));
    assert!(!sofa.send(0, Event::PadLost), "it was not in use");
    let held = [Action::UP, Action::LEFT, Action::FIRE].map(|action| sofa.input.held(action));
    assert_eq!(held, [false, false, true]);
    assert!(sofa.send(1, Event::PadLost));
    assert!(!sofa.input.held(Action::FIRE));
}

#[test]
fn a_pad_on_the_table_does_not_steer() {
    let mut sofa = Sofa::new();
    sofa.send(1, Event::Stick(Stick::Left, [0.05, 0.0]));
    sofa.send(0, Event::Stick(Stick::Left, [1.0, 0.0]));
    sofa.send(1, Event::Stick(Stick::Left, [0.04, 0.0]));
    assert_eq!(sofa.input.axis(Action::LEFT, Action::RIGHT), 1.0);
    assert_eq!(sofa.pads.in_use(), Some(PadId(0)));
}

#[test]
fn each_finger_is_new_in_one_step_and_lifted_in_one() {
    let mut input = Input::new(Bindings::new());
    let mut after = |events: &[Event]| {
        for event in events {
            input.handle(*event);
        }
        input.step();
        Vec::from_iter(input.fingers().iter().map(|it| (it.id, it.at.x, it.is_new, it.is_lifted)))
    };
    let at = |id, x| Event::Finger(id, Some([x, 0.0]));
    let lift = |id| Event::Finger(id, None);
    assert_eq!(
        after(&[at(0, 1.0), at(1, 2.0), lift(1)]),
        [(0, 1.0, true, false), (1, 2.0, true, true)]
    );
    assert_eq!(after(&[at(0, 3.0), at(0, f32::NAN), lift(7)]), [(0, 3.0, false, false)]);
    assert_eq!(after(&[lift(0), at(0, 4.0)]), [(0, 3.0, false, true), (0, 4.0, true, false)]);
    assert_eq!(after(&[Event::FocusLost]), []);
}

#[test]
fn two_taps_on_an_on_screen_button_are_two_presses() {
    let mut input = Input::new(Bindings::new().bind(Action::LEFT, []).bind(Action::FIRE, []));
    for is_down in [true, false, true] {
        input.handle(Event::ScreenButton(1, is_down));
    }
    let presses = [(); 3].map(|()| {
        input.step();
        input.pressed(Action::FIRE)
    });
    assert_eq!(presses, [true, true, false]);
    assert_eq!(input.device(), Device::Touch);
    assert!(input.held(Action::FIRE));
    input.cancel_touches();
    assert!(!input.held(Action::FIRE));
}

#[test]
fn the_events_of_pads_and_fingers_have_a_text_form() {
    for text in ["pad-found", "finger 3 1.5 -2", "finger 3 lifted", "screen-button 2 down"] {
        assert_eq!(text.parse::<Event>().unwrap().to_string(), text);
    }
}
