use coinop_input::{Action, Bindings, Button, Input};

pub(crate) const CHOOSE: Action = Action::new("choose");
pub(crate) const CANCEL: Action = Action::new("cancel");
pub(crate) const NEXT: Action = Action::new("next");
pub(crate) const ERASE: Action = Action::new("erase");
pub(crate) const PREVIOUS_TAB: Action = Action::new("previous-tab");
pub(crate) const NEXT_TAB: Action = Action::new("next-tab");

/// The menus' own controls. They cannot be rebound, so that nobody is ever locked out.
pub(crate) fn menu_input(steps_per_second: u32) -> Input {
    use Button::*;
    let bindings = Bindings::new()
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
    let repeating = [Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN, NEXT, ERASE];
    let (delay, period) = (steps_per_second * 2 / 5, steps_per_second / 12);
    Input::new(repeating.into_iter().fold(bindings, |all, one| all.repeat(one, delay, period)))
}

/// -1, 0 or 1, as the one or the other action repeats.
pub(crate) fn direction(input: &Input, back: Action, forward: Action) -> i32 {
    i32::from(input.repeated(forward)) - i32::from(input.repeated(back))
}

/// The index `by` places on among `count`, going round.
pub(crate) fn wrap(index: usize, by: i32, count: usize) -> usize {
    (index as i64 + i64::from(by)).rem_euclid(count.max(1) as i64) as usize
}

/// What the player did to a dialog in one step.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Signal {
    pub touched: Option<(String, Touch)>,
    pub cancel: bool,
    pub typed: String,
    pub erase: bool,
    pub button: Option<Button>,
}

/// What the player did to one widget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Touch {
    Choose,
    Adjust(i32),
    Slide(f32),
}
