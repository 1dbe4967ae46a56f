//! What a game's maker can do with time in a debug build.

use crate::race::*;
use coinop_shell::input::{Bindings, Button, Event};
use coinop_shell::storage::Storage;
use coinop_shell::{Game, input::Action};

/// Holds Right while `play` runs, wins, and gives the proof.
fn proof_after(make: fn() -> Game<Race>, play: impl FnOnce(&mut Window)) -> String {
    let storage = Storage::in_memory();
    let mut window = Window::open(make(), &storage);
    window.press(Button::Enter);
    window.0.handle(Event::Press(Button::Right));
    play(&mut window);
    window.0.handle(Event::Release(Button::Right));
    window.press(Button::Space);
    window.tick(20);
    verify(make(), &replays("score", &storage)[0]).unwrap()
}

#[test]
fn a_stopped_game_takes_single_steps_in_both_directions() {
    let proof = proof_after(game, |window| {
        window.tick(20);
        window.press(Button::F3);
        window.tick(100);
        for key in [[Button::Period; 2].as_slice(), &[Button::Comma; 7]].concat() {
            window.press(key);
            window.tick(3);
        }
        // This takes a step again.
        window.press(Button::F3);
    });
    assert_eq!(proof, "score 16 in table distance, won, 17 steps, rewound");
}

#[test]
fn slow_motion_takes_half_of_the_steps() {
    let proof = proof_after(game, |window| {
        window.press(Button::F4);
        window.tick(101);
    });
    assert_eq!(proof, "score 51 in table distance, won, 52 steps");
}

#[test]
fn a_key_that_the_game_has_bound_stays_the_games() {
    let make = || game().controls(Bindings::standard().bind(Action::LEFT, [Button::F3]));
    let proof = proof_after(make, |window| {
        window.press(Button::F3);
        window.tick(9);
    });
    assert_eq!(proof, "score 10 in table distance, won, 11 steps");
}
