//! The buttons that work every menu.

use coinop_input::{Action, Bindings, Button, Input};

pub(crate) const CHOOSE: Action = Action::new("choose");
pub(crate) const CANCEL: Action = Action::new("cancel");
pub(crate) const NEXT: Action = Action::new("next");
pub(crate) const ERASE: Action = Action::new("erase");
pub(crate) const PREVIOUS_TAB: Action = Action::new("previous-tab");
pub(crate) const NEXT_TAB: Action = Action::new("next-tab");

/// The bindings of the [`Input`] that a [`Page`](crate::Page) or a [`MenuBar`](crate::MenuBar)
/// reads, for an input that is stepped this many times a second.
///
/// They are apart from the game's own bindings, so that no rebinding can lock a player out of the
/// menus. A held direction repeats after 0.4 seconds, twelve times a second.
pub fn menu_bindings(steps_per_second: u32) -> Bindings {
    use Button::*;
    let mut bindings = Bindings::new()
        .bind(Action::LEFT, [Left, PadLeft, LeftStickLeft])
        .bind(Action::RIGHT, [Right, PadRight, LeftStickRight])
        .bind(Action::UP, [Up, PadUp, LeftStickUp])
        .bind(Action::DOWN, [Down, PadDown, LeftStickDown])
        .bind(CHOOSE, [Enter, NumpadEnter, Space, PadSouth])
        .bind(CANCEL, [Escape, PadEast, PadStart])
        .bind(NEXT, [Tab])
        .bind(ERASE, [Backspace, Delete, PadWest])
        .bind(PREVIOUS_TAB, [PageUp, LeftShoulder])
        .bind(NEXT_TAB, [PageDown, RightShoulder]);
    let delay_steps = steps_per_second * 2 / 5;
    let period_steps = steps_per_second / 12;
    for action in [Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN, NEXT, ERASE] {
        bindings = bindings.repeat(action, delay_steps, period_steps);
    }
    bindings
}

/// -1 in a step in which `back` repeats, 1 in one in which `forward` does, and otherwise 0.
pub(crate) fn direction(input: &Input, back: Action, forward: Action) -> i32 {
    i32::from(input.repeated(forward)) - i32::from(input.repeated(back))
}
