//! Where the player is, as one build of a game leaves it for the next.

use crate::game::StageEvent;
use serde::{Deserialize, Serialize};

/// It lasts only as long as one `coinop dev`, so its format has no version.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Place {
    /// The seed of the game that is being played.
    pub seed: u64,
    /// All that has reached the stage since that game began, encoded: most events take one byte.
    events: Vec<u8>,
    /// The version and the text of what a save would hold now.
    pub state: Option<(u32, String)>,
    /// Whether that state is all of the game, and not only its last checkpoint or its main scene.
    pub is_state_whole: bool,
    pub is_paused: bool,
}

impl Place {
    pub(super) fn push(&mut self, event: &StageEvent) {
        self.events.extend(postcard::to_allocvec(event).unwrap_or_default());
    }

    pub(super) fn events(&self) -> Vec<StageEvent> {
        let mut events = Vec::new();
        let mut bytes = self.events.as_slice();
        while let Ok((event, rest)) = postcard::take_from_bytes(bytes) {
            events.push(event);
            bytes = rest;
        }
        events
    }

    pub(super) fn set_events(&mut self, events: &[StageEvent]) {
        self.events.clear();
        for event in events {
            self.push(event);
        }
    }
}
