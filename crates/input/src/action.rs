use crate::Button;

/// Something that a player can do, whichever button does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action(&'static str);

impl Action {
    /// Go left.
    pub const LEFT: Self = Self("left");
    /// Go right.
    pub const RIGHT: Self = Self("right");
    /// Go up.
    pub const UP: Self = Self("up");
    /// Go down.
    pub const DOWN: Self = Self("down");
    /// Do the game's main thing.
    pub const FIRE: Self = Self("fire");

    /// An action of your own. Its name stands for it in settings files.
    pub const fn new(name: &'static str) -> Self {
        Self(name)
    }

    /// The name that it was given.
    pub const fn name(self) -> &'static str {
        self.0
    }
}

/// What [`Input`](crate::Input) can be asked about. Pass either kind as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Control {
    /// All buttons that are bound to an action.
    Action(Action),
    /// One button, whatever it is bound to.
    Button(Button),
}

impl From<Action> for Control {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<Button> for Control {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}
