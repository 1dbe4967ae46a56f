//! Burrow's rules alone, and the whole game through the shell.

mod jumping;
mod levels;
mod whole_game;

use burrow::rules::{Controls, Course, Event};

const STILL: Controls =
    Controls { run: 0.0, presses_jump: false, holds_jump: false, holds_down: false };
const RIGHT: Controls = Controls { run: 1.0, ..STILL };

/// Takes so many steps with the same controls, and returns what happened.
fn play(course: &mut Course, controls: Controls, steps: u32) -> Vec<Event> {
    (0..steps).flat_map(|_| course.step(controls, 1.0 / 60.0)).collect()
}
