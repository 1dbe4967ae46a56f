//! From buttons to controls, and for the autopilot back again.

use coinop::input::Player;
use coinop::prelude::{Action, Bindings, Button, Input};

use crate::rules::Controls;

/// Turns the piece clockwise.
pub const TURN: Action = Action::new("turn");
/// Turns it the other way.
pub const TURN_BACK: Action = Action::new("turn-back");
/// Drops it all the way.
pub const DROP: Action = Action::new("drop");
/// Puts it aside.
pub const HOLD: Action = Action::new("hold");

/// A held key repeats after a sixth of a second, which is longer than a tap.
pub(crate) const DELAY_STEPS: u32 = 10;

/// Those of one who plays alone.
pub fn bindings() -> Bindings {
    use Button::*;
    Bindings::standard()
        .without([Action::UP, Action::FIRE])
        .bind(TURN, [Up, W, X, PadSouth])
        .bind(TURN_BACK, [Z, Q, PadEast])
        .bind(DROP, [Space, PadUp])
        .bind(HOLD, [C, E, PadWest, PadNorth])
        .repeat(Action::LEFT, DELAY_STEPS, 2)
        .repeat(Action::RIGHT, DELAY_STEPS, 2)
        .repeat(Action::DOWN, 8, 2)
}

/// The two ends of a keyboard that two players share.
pub(crate) fn player_keys() -> [Bindings; 2] {
    use Button::*;
    let actions = [Action::LEFT, Action::RIGHT, Action::DOWN, TURN, TURN_BACK, HOLD, DROP];
    [[A, D, S, W, Q, E, Space], [Left, Right, Down, Up, Period, RightShift, Enter]].map(|keys| {
        let pairs = actions.into_iter().zip(keys);
        pairs.fold(Bindings::new(), |bindings, (action, key)| bindings.bind(action, [key]))
    })
}

pub(crate) fn read(input: Player, may_repeat: bool) -> Controls {
    let repeats = |action| may_repeat && input.repeated(action);
    // Held together, left and right do not fight; a fresh press of either still counts.
    let goes = |way, other| i32::from(input.pressed(way) || (repeats(way) && !input.held(other)));
    Controls {
        shift: goes(Action::RIGHT, Action::LEFT) - goes(Action::LEFT, Action::RIGHT),
        turn: i32::from(input.pressed(TURN)) - i32::from(input.pressed(TURN_BACK)),
        soft_drop: input.pressed(Action::DOWN) || repeats(Action::DOWN),
        hard_drop: input.pressed(DROP),
        hold: input.pressed(HOLD),
    }
}

/// Keeps a key that is still down from sweeping a new piece away.
pub(crate) fn reset_repeat(input: &mut Input) {
    for action in [Action::LEFT, Action::RIGHT, Action::DOWN] {
        input.reset_repeat(action);
    }
}

/// The actions to tap for a move.
pub fn actions_of(controls: Controls) -> impl Iterator<Item = Action> {
    let wanted = [
        (Action::LEFT, controls.shift < 0),
        (Action::RIGHT, controls.shift > 0),
        (TURN, controls.turn > 0),
        (TURN_BACK, controls.turn < 0),
        (DROP, controls.hard_drop),
        (HOLD, controls.hold),
    ];
    wanted.into_iter().filter_map(|(action, is_wanted)| is_wanted.then_some(action))
}
