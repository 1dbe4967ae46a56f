//! A world as it is played: with undo, fast-forward and a last look at the end.

use coinop::prelude::{History, Rules, Step};
use serde::{Serialize, Serializer};

use super::{Event, Phase, Request, World};

/// How many times as fast fast-forward is.
const FAST_FORWARD: u32 = 3;
/// How long the last picture stands before the end screen.
const LINGER_STEPS: u32 = 90;

/// All that decides a game.
#[derive(Clone, Debug, Serialize)]
pub struct Siege {
    /// Orders can be undone until the next wave begins.
    #[serde(serialize_with = "present")]
    pub world: History<World>,
    /// Whether fast-forward is on.
    pub is_fast: bool,
    steps_over: u32,
}

/// A save keeps nothing to undo, and a loaded game must have the checksum of the one that was saved.
fn present<S: Serializer>(world: &History<World>, serializer: S) -> Result<S::Ok, S::Error> {
    World::serialize(world, serializer)
}

impl Rules for Siege {
    type Events = Vec<Event>;

    fn step(&mut self, step: &Step) -> Vec<Event> {
        let mut events = Vec::new();
        self.steps_over += u32::from(self.world.is_over());
        for request in step.commands.iter().filter_map(Request::of) {
            self.apply(request, &mut events);
        }
        for _ in 0..self.pace() {
            self.world.step(&mut events);
        }
        if events.contains(&Event::WaveBegan) {
            self.world.commit();
        }
        events
    }
}

impl Siege {
    /// Plays on from `world`, with nothing to undo.
    pub fn new(world: World, is_fast: bool) -> Self {
        Self { world: History::new(world), is_fast, steps_over: 0 }
    }

    /// How many of the world's steps go into one of the game's.
    pub fn pace(&self) -> u32 {
        if self.is_fast && !self.world.is_over() { FAST_FORWARD } else { 1 }
    }

    /// Whether the game is over, and its end has been shown.
    pub fn has_ended(&self) -> bool {
        self.steps_over >= LINGER_STEPS
    }

    fn apply(&mut self, request: Request, events: &mut Vec<Event>) {
        match request {
            Request::Order(tile, order) => {
                let is_undoable = matches!(self.world.phase, Phase::Lull(_));
                let world = if is_undoable { self.world.edit() } else { &mut *self.world };
                events.extend(world.order(tile, order));
            }
            Request::CallWave => self.world.call_wave(),
            Request::ToggleFast => self.is_fast = !self.is_fast,
        }
    }
}
