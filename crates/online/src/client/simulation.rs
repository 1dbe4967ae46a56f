use coinop_input::PlayerInput;

/// A game as a match sees it. The same inputs must lead to the same state on every machine.
pub trait Simulation {
    /// A copy of all that a step can change.
    type State: Clone + 'static;

    /// Copies the present state. It is called before each step.
    fn save(&mut self) -> Self::State;

    /// Goes back to a saved state.
    fn load(&mut self, state: &Self::State);

    /// A checksum of the present state, which the players compare. It is asked for in one step of
    /// each second, and again if that step is taken again.
    fn checksum(&mut self) -> u32;

    /// Takes one step with the input of each player, some of which may be guesses. `is_shown` is
    /// true once for each new step, and false when the step is taken again after a wrong guess.
    fn step(&mut self, inputs: &[PlayerInput], is_shown: bool);

    /// Called once for each step, in order, when it has been taken with the true inputs and can no
    /// longer be taken back. The present state may be a few steps further.
    fn confirm(&mut self, inputs: &[PlayerInput]);
}
