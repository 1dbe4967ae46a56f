use coinop_input::{Action, Bindings, Button, Event, Input, Player, Stick};

const AIM: Action = Action::new("aim");

fn bindings() -> Bindings {
    Bindings::standard()
        .bind(AIM, [Button::RightStickUp, Button::LeftStickLeft, Button::Space])
        .repeat(Action::LEFT, 3, 2)
}

fn random_event(dice: &mut fastrand::Rng) -> Event {
    let button = dice.choice([Button::Left, Button::Space, Button::MouseLeft, Button::W]).unwrap();
    let at = [dice.f32() * 2.0 - 1.0, dice.f32() * 2.0 - 1.0];
    match dice.u32(0..5) {
        0 => Event::Press(button),
        1 => Event::Release(button),
        2 => Event::Pointer(at),
        3 => Event::Stick(Stick::Left, at),
        _ => Event::Stick(Stick::Right, at),
    }
}

#[test]
fn a_continued_input_is_that_of_a_player_who_changes_nothing() {
    let mut input = Input::new(Bindings::standard().repeat(Action::LEFT, 30, 2));
    input.handle(Event::Press(Button::Left));
    input.handle(Event::Stick(Stick::Left, [0.0, 0.7]));
    input.handle(Event::Pointer([3.0, 4.0]));
    input.step();
    let first = input.player_input();
    input.step();
    assert_ne!(first, input.player_input());
    assert_eq!(first.continued(), input.player_input());
}

#[test]
fn a_sanitized_input_has_a_pointer_within_reach_and_no_negative_zero() {
    for (sent, expected) in [(12.5, 12.5), (-1e30, -100_000.0), (-0.0, 0.0_f32)] {
        let mut input = Input::new(bindings());
        input.handle(Event::Pointer([sent, 1.0]));
        input.step();
        let sanitized = input.player_input().sanitized();
        assert_eq!(Player::new(&sanitized, &[]).pointer().x.to_bits(), expected.to_bits());
    }
}

#[test]
fn a_player_input_answers_as_the_input_that_made_it() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut input = Input::new(bindings());
    let actions: Vec<Action> = bindings().actions().collect();
    for _ in 0..2000 {
        for _ in 0..dice.u32(0..4) {
            input.handle(random_event(&mut dice));
        }
        input.step();
        let sent = input.player_input();
        let player = Player::new(&sent, &actions);
        for &action in &actions {
            assert_eq!(player.held(action), input.held(action));
            assert_eq!(player.pressed(action), input.pressed(action));
            assert_eq!(player.released(action), input.released(action));
            assert_eq!(player.repeated(action), input.repeated(action));
            assert_eq!(player.strength(action), input.strength(action));
        }
        assert_eq!(player.pointer(), input.pointer().into());
    }
}

#[test]
fn a_restored_input_goes_on_as_the_original() {
    let mut dice = fastrand::Rng::with_seed(2);
    let mut live = Input::new(bindings());
    for _ in 0..500 {
        let mut restored = Input::new(bindings());
        restored.restore(&live.state());
        for _ in 0..5 {
            for _ in 0..dice.u32(0..4) {
                let event = random_event(&mut dice);
                live.handle(event);
                restored.handle(event);
            }
            live.step();
            restored.step();
            assert_eq!(restored.player_input(), live.player_input());
            assert_eq!(restored.device(), live.device());
        }
        live.take_all();
    }
}

#[test]
fn a_flick_of_a_stick_is_not_superseded_and_a_drift_is() {
    let lean = |x| Event::Stick(Stick::Left, [x, 0.0]);
    assert!(lean(0.9).supersedes(lean(0.8)));
    assert!(!lean(0.0).supersedes(lean(0.8)));
}

#[test]
#[should_panic(expected = "the action \"jump\" is not among the game's controls")]
fn an_action_that_no_binding_knows_is_named() {
    let mut input = Input::new(bindings());
    input.set_strict(true);
    input.pressed(Action::new("jump"));
}

#[test]
fn buttons_keep_the_positions_that_replays_store() {
    let position = |button| Button::ALL.iter().position(|other| *other == button);
    assert_eq!(position(Button::A), Some(0));
    assert_eq!(position(Button::MouseLeft), Some(100));
    assert_eq!(position(Button::RightStickClick), Some(126));
}
