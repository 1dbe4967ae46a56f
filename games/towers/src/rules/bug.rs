//! What comes down the road.

use coinop::math::Vec2;
use serde::{Deserialize, Serialize};

use super::STEPS_PER_SECOND;

/// The kinds of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BugKind {
    /// Weak, and comes in crowds.
    Ant,
    /// Fast.
    Spider,
    /// Slow and armoured.
    Beetle,
    /// Flies above the shells.
    Wasp,
    /// Huge, and lets out her brood when she falls.
    Queen,
}

/// What all bugs of a kind have in common.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// Health in the first wave.
    pub health: f32,
    /// Tiles a second.
    pub speed: f32,
    /// The share of an arrow's damage that glances off.
    pub armour: f32,
    /// The gold for stopping one.
    pub bounty: u32,
    /// The lives that it takes at the gate.
    pub bite: u32,
    /// The ants that it leaves behind.
    pub brood: u32,
}

impl BugKind {
    /// Its strengths and its worth.
    pub fn traits(self) -> Traits {
        #[rustfmt::skip]
        let (health, speed, armour, bounty, bite, brood) = match self {
            Self::Ant    => ( 30.0, 1.7,  0.0,  3, 1, 0),
            Self::Spider => ( 26.0, 3.1,  0.0,  4, 1, 0),
            Self::Beetle => ( 95.0, 1.2,  0.6,  9, 2, 0),
            Self::Wasp   => ( 36.0, 2.2,  0.0,  5, 1, 0),
            Self::Queen  => (620.0, 0.95, 0.2, 60, 5, 6),
        };
        Traits { health, speed, armour, bounty, bite, brood }
    }

    /// Whether shells pass beneath it.
    pub fn flies(self) -> bool {
        self == Self::Wasp
    }
}

/// A bug on the road.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bug {
    /// Tells it from all others of the game.
    pub id: u32,
    /// What it is.
    pub kind: BugKind,
    /// How far it has come along the road.
    pub distance: f32,
    /// Where that is.
    pub at: Vec2,
    /// What it has left.
    pub health: f32,
    /// What it came with.
    pub full_health: f32,
    /// The share of its speed that cold has taken.
    pub chill: f32,
    /// The steps until it thaws.
    pub chilled_for: u32,
    /// The steps since it was last hit, up to 255.
    pub since_hit: u8,
}

impl Bug {
    /// The tiles that it walks in a step.
    pub fn stride(&self) -> f32 {
        self.kind.traits().speed * (1.0 - self.chill) / STEPS_PER_SECOND as f32
    }

    pub(super) fn hurt(&mut self, damage: f32) {
        self.health -= damage;
        self.since_hit = 0;
    }
}
