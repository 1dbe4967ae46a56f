//! From buttons to orders, and for the autopilot back again.

use coinop::prelude::{Action, Bindings, Button, Input};

use crate::rules::Orders;

/// Turns the piece clockwise.
pub const TURN: Action = Action::new("turn");
/// Turns it the other way.
pub const TURN_BACK: Action = Action::new("turn-back");
/// Drops it all the way.
pub const DROP: Action = Action::new("drop");
/// Puts it aside.
pub const HOLD: Action = Action::new("hold");

pub(crate) fn bindings() -> Bindings {
    use Button::*;
    Bindings::standard()
        .without([Action::UP, Action::FIRE])
        .bind(TURN, [Up, W, X, PadSouth])
        .bind(TURN_BACK, [Z, Q, PadEast])
        .bind(DROP, [Space, PadUp])
        .bind(HOLD, [C, E, PadWest, PadNorth])
        // A sixth of a second is longer than a tap, and then a piece crosses the well as quickly.
        .repeat(Action::LEFT, 10, 2)
        .repeat(Action::RIGHT, 10, 2)
        .repeat(Action::DOWN, 8, 2)
}

pub(crate) fn orders(input: &Input) -> Orders {
    // Held together, left and right do not fight; a fresh press of either still counts.
    let goes =
        |way, other| i32::from(input.pressed(way) || (input.repeated(way) && !input.held(other)));
    Orders {
        shift: goes(Action::RIGHT, Action::LEFT) - goes(Action::LEFT, Action::RIGHT),
        turn: i32::from(input.pressed(TURN)) - i32::from(input.pressed(TURN_BACK)),
        soft_drop: input.repeated(Action::DOWN),
        hard_drop: input.pressed(DROP),
        hold: input.pressed(HOLD),
    }
}

/// Keeps a key that is still down from sweeping a new piece away.
pub(crate) fn reset_repeat(input: &mut Input) {
    [Action::LEFT, Action::RIGHT, Action::DOWN]
        .into_iter()
        .for_each(|action| input.reset_repeat(action));
}

pub(crate) fn press(orders: Orders, input: &mut Input) {
    let wanted = [
        (Action::LEFT, orders.shift < 0),
        (Action::RIGHT, orders.shift > 0),
        (TURN, orders.turn > 0),
        (TURN_BACK, orders.turn < 0),
        (DROP, orders.hard_drop),
        (HOLD, orders.hold),
    ];
    wanted.into_iter().filter(|&(_, wanted)| wanted).for_each(|(action, _)| input.tap(action));
}
