use super::{Stage, Stored};
use crate::context::{Context, StepCommand};
use coinop_input::{Event, InputState, PlayerInput};
use coinop_ui::FormInput;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Something that reaches the stage. The stage changes in no other way, so the list of these is a
/// replay.
// Replays store a variant by its position here, so a new one goes at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum StageEvent {
    /// The game takes a step, with the input and the commands that have come since the last one.
    Step,
    /// The time of a step passes under a menu.
    Wait,
    /// From the first player's devices, in the game's units.
    Input(Event),
    /// The state of those devices, after events that a replay leaves out.
    InputState(InputState),
    /// What the player with this index does in the next step.
    Player(u8, PlayerInput),
    Command(StepCommand),
    /// A title or a game begins, with the pointer here.
    Begin(Beginning, [f32; 2]),
    Pause,
    /// The score has taken this place in its table, and the end screen comes up.
    End(Option<usize>),
    Stored(Stored),
    /// What the player did to the game's own screen.
    Screen(FormInput),
    /// The steps so far can no longer be taken back.
    Commit,
    /// The game's maker goes back by one step.
    StepBack,
    /// The next game has this seed.
    Seed(u64),
}

/// What the stage begins with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Beginning {
    Title,
    NewGame,
    SavedGame {
        version: u32,
        state: String,
    },
    /// A new game for this many players.
    Together(usize),
    /// The daily game of this day.
    Daily(i64),
}

/// Where steps come from.
pub(crate) trait Driver {
    /// Called when the next step is due.
    fn start_step(&mut self);

    /// The events of that step in turn, of which one is [`StageEvent::Step`] or [`StageEvent::Wait`].
    fn next_event(&mut self, stage: &mut Stage, cx: &Context) -> Option<StageEvent>;

    /// Whether the menus may pause the game and act on it.
    fn may_pause(&self) -> bool;
}

/// The devices of the player at this machine.
#[derive(Default)]
pub(crate) struct LocalDriver {
    events: VecDeque<StageEvent>,
    /// Whether a menu has had the input since the last step.
    pub is_under_menu: bool,
}

impl LocalDriver {
    /// Takes an event for the next step. A mouse may report a thousand times a second, so moves
    /// that make no difference are dropped.
    pub(crate) fn handle(&mut self, event: Event) {
        for earlier in self.events.iter_mut().rev() {
            let StageEvent::Input(earlier) = earlier else { break };
            if event.supersedes(*earlier) {
                *earlier = event;
                return;
            }
            if !is_move_of_another(*earlier, event) {
                break;
            }
        }
        self.events.push_back(StageEvent::Input(event));
    }

    pub(crate) fn set_player_input(&mut self, index: u8, input: PlayerInput) {
        self.events.push_back(StageEvent::Player(index, input));
    }

    pub(crate) fn clear(&mut self) {
        self.events.clear();
    }
}

/// Whether the two are moves of different things, whose order does not matter.
fn is_move_of_another(earlier: Event, later: Event) -> bool {
    match (earlier, later) {
        (Event::Stick(one, _), Event::Stick(other, _)) => one != other,
        (Event::Stick(..), Event::Pointer(_)) | (Event::Pointer(_), Event::Stick(..)) => true,
        _ => false,
    }
}

impl Driver for LocalDriver {
    fn start_step(&mut self) {
        let is_under_menu = std::mem::take(&mut self.is_under_menu);
        self.events.push_back(if is_under_menu { StageEvent::Wait } else { StageEvent::Step });
    }

    fn next_event(&mut self, _: &mut Stage, _: &Context) -> Option<StageEvent> {
        self.events.pop_front()
    }

    fn may_pause(&self) -> bool {
        true
    }
}
