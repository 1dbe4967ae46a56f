use coinop_input::{Action, Bindings, Input, Player, PlayerInput};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// All that reaches a game's [`Rules`](crate::Rules) in one step. It is cheap to clone.
///
/// ```
/// # use coinop_shell::{Step, input::{Action, Bindings, Input}};
/// let mut input = Input::new(Bindings::standard());
/// input.set_held(Action::RIGHT, true);
/// input.step();
///
/// let step = Step::new(&input, 1.0 / 60.0);
/// assert_eq!(step.player(0).axis(Action::LEFT, Action::RIGHT), 1.0);
/// assert!(!step.player(1).held(Action::RIGHT));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// What each player does. [`player`](Self::player) reads it.
    pub players: [PlayerInput; Self::MAX_PLAYERS],
    /// What was chosen in menus since the step before.
    pub commands: Vec<StepCommand>,
    /// The length of a step.
    pub seconds: f32,
    pub(crate) player_count: usize,
    actions: Arc<[Action]>,
}

impl Step {
    /// The most players that a step has.
    pub const MAX_PLAYERS: usize = 4;

    /// A step in which the first player does what `input` shows, and the others nothing.
    pub fn new(input: &Input, seconds: f32) -> Self {
        let mut step = Self::empty(input.bindings(), seconds);
        step.players[0] = input.player_input();
        step
    }

    pub(crate) fn empty(bindings: &Bindings, seconds: f32) -> Self {
        let actions = bindings.actions().collect();
        Self {
            players: Default::default(),
            commands: Vec::new(),
            seconds,
            player_count: 1,
            actions,
        }
    }

    /// How many people play this game. It is 1 unless [several](crate::Game::players) have joined,
    /// and stays the same from the making of the first scene to the end.
    pub fn player_count(&self) -> usize {
        self.player_count
    }

    /// What a player does, counted from 0.
    ///
    /// # Panics
    /// If `index` is not below [`MAX_PLAYERS`](Self::MAX_PLAYERS).
    pub fn player(&self, index: usize) -> Player<'_> {
        Player::new(&self.players[index], &self.actions)
    }
}

/// A choice in a menu that reaches the game. The shell carries it out on the scene at once, and
/// the next [`Step`] lists it, for rules that act on it themselves.
// Replays store a variant by its position here, so a new one goes at the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum StepCommand {
    /// Undo was chosen.
    Undo,
    /// Redo was chosen.
    Redo,
    /// The game's [`MenuEntry`](crate::MenuEntry) with this id was chosen.
    Entry(String),
    /// A [`Question`](crate::Question) got the answer with this index, or was cancelled.
    Answer(Option<usize>),
}
