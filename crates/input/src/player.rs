use crate::input::unknown;
use crate::usage::unnoticed;
use crate::{Action, Input};
use coinop_math::Vec2;
use serde::{Deserialize, Serialize};

/// One bit for each action, in the order of the bindings.
type Actions = u32;

/// What one player does in one step, with no buttons in it: their actions, and the pointer in the
/// game's units. It is small enough to store or send for every step. [`Player`] reads it.
///
/// ```
/// # use coinop_input::{Action, Bindings, Input, Player};
/// let mut input = Input::new(Bindings::standard());
/// input.tap(Action::FIRE);
/// input.step();
///
/// let sent = input.player_input();
/// let actions: Vec<Action> = input.bindings().actions().collect();
/// assert!(Player::new(&sent, &actions).pressed(Action::FIRE));
/// ```
// Replays store the fields in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerInput {
    held: Actions,
    pressed: Actions,
    released: Actions,
    repeated: Actions,
    /// The actions whose strength is 1.
    full: Actions,
    /// The strengths below 1. Two sticks lean in at most four directions.
    axes: [(Actions, f32); 4],
    pointer: Vec2,
    pointer_moved: bool,
}

impl PlayerInput {
    /// It holds the first so many actions of the bindings.
    pub const MAX_ACTIONS: usize = Actions::BITS as usize;

    /// The next step's input if the player changes nothing: the same actions are held, none is
    /// newly pressed, released or repeated, and the pointer is still.
    #[must_use]
    pub fn continued(self) -> Self {
        Self { pressed: 0, released: 0, repeated: 0, pointer_moved: false, ..self }
    }

    /// Input from another machine, made safe for a game: strengths lie between 0 and 1, and the
    /// pointer within ±100,000. Two sanitized inputs that are equal have the same bits.
    #[must_use]
    pub fn sanitized(mut self) -> Self {
        const FAR: f32 = 100_000.0;
        // Adding zero turns -0 into 0.
        let limit =
            |value: f32, low, high| if value.is_nan() { 0.0 } else { value.clamp(low, high) + 0.0 };
        for (_, strength) in &mut self.axes {
            *strength = limit(*strength, 0.0, 1.0);
        }
        self.pointer.x = limit(self.pointer.x, -FAR, FAR);
        self.pointer.y = limit(self.pointer.y, -FAR, FAR);
        self
    }

    fn set_strength(&mut self, bit: Actions, strength: f32) {
        if strength == 1.0 {
            self.full |= bit;
        } else if strength != 0.0
            && let Some(axis) = self.axes.iter_mut().find(|axis| axis.0 == 0 || axis.1 == strength)
        {
            *axis = (axis.0 | bit, strength);
        }
    }
}

impl Input {
    /// This step's actions and pointer.
    pub fn player_input(&self) -> PlayerInput {
        // It asks about everything, which says nothing of the game.
        unnoticed(self, |input| input.ask_about_everything())
    }

    fn ask_about_everything(&self) -> PlayerInput {
        let mut player = PlayerInput {
            pointer: self.pointer().into(),
            pointer_moved: self.pointer_moved(),
            ..PlayerInput::default()
        };
        let actions = self.bindings().actions().take(PlayerInput::MAX_ACTIONS);
        for (index, action) in actions.enumerate() {
            player.held |= Actions::from(self.held(action)) << index;
            player.pressed |= Actions::from(self.pressed(action)) << index;
            player.released |= Actions::from(self.released(action)) << index;
            player.repeated |= Actions::from(self.repeated(action)) << index;
            player.set_strength(1 << index, self.strength(action));
        }
        player
    }
}

/// Answers questions about a [`PlayerInput`], as [`Input`] answers them.
///
/// # Panics
/// When asked about an action that is not among the first [`PlayerInput::MAX_ACTIONS`] of the list.
#[derive(Clone, Copy, Debug)]
pub struct Player<'a> {
    input: &'a PlayerInput,
    actions: &'a [Action],
}

impl<'a> Player<'a> {
    /// Reads `input`, which was made with bindings that have these actions in this order.
    pub fn new(input: &'a PlayerInput, actions: &'a [Action]) -> Self {
        Self { input, actions }
    }

    /// Whether the action went down in this step.
    #[track_caller]
    pub fn pressed(self, action: Action) -> bool {
        self.input.pressed & self.bit(action) != 0
    }

    /// Whether the action is down. A tap counts in the step that sees it.
    #[track_caller]
    pub fn held(self, action: Action) -> bool {
        self.input.held & self.bit(action) != 0
    }

    /// Whether the action came up in this step.
    #[track_caller]
    pub fn released(self, action: Action) -> bool {
        self.input.released & self.bit(action) != 0
    }

    /// Whether the action went down in this step, or [repeats](crate::Bindings::repeat) in it.
    #[track_caller]
    pub fn repeated(self, action: Action) -> bool {
        self.input.repeated & self.bit(action) != 0
    }

    /// How far the action is down: 0 or 1 for a button, anything between for a stick.
    #[track_caller]
    pub fn strength(self, action: Action) -> f32 {
        let bit = self.bit(action);
        match self.input.axes.iter().find(|(actions, _)| actions & bit != 0) {
            // Input that came from a file or a network may hold any number.
            Some((_, strength)) if strength.is_finite() => *strength,
            _ => f32::from(self.input.full & bit != 0),
        }
    }

    /// From -1, all the way to `negative`, to 1, all the way to `positive`.
    #[track_caller]
    pub fn axis(self, negative: Action, positive: Action) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// Where the pointer is.
    pub fn pointer(self) -> Vec2 {
        let Vec2 { x, y } = self.input.pointer;
        if x.is_finite() && y.is_finite() { self.input.pointer } else { Vec2::ZERO }
    }

    /// Whether the pointer moved in this step.
    pub fn pointer_moved(self) -> bool {
        self.input.pointer_moved
    }

    #[track_caller]
    fn bit(self, action: Action) -> Actions {
        let Some(index) = self.actions.iter().position(|known| *known == action) else {
            panic!("{}", unknown(action));
        };
        let most = PlayerInput::MAX_ACTIONS;
        assert!(index < most, "the action {:?} is not among the first {most}", action.name());
        1 << index
    }
}
