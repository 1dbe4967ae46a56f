//! The whole game as plain data. Lengths are in pixels of the art, and a tile has 16.

mod course;
mod creature;
mod journey;
mod lava;
mod level;
mod owl;
mod platforms;
mod rabbit;

use coinop::prelude::*;

pub use course::{Course, Phase};
pub use creature::{Creature, Species};
pub use journey::{Journey, LEVELS, Progress};
pub use lava::Lava;
pub use level::{Cast, Level, Prop};
pub use owl::{Owl, Tactic};
pub use platforms::{Clod, Footing, Ledge, Lift};
pub use rabbit::Rabbit;

/// The action that jumps.
pub const JUMP: Action = Action::new("jump");
/// The rate of the rules, which the clock counts in.
pub const STEPS_A_SECOND: u32 = 60;

const GRAVITY: f32 = 900.0;

/// What the player does in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// From −1 for left to 1 for right.
    pub run: f32,
    /// Whether the jump button went down in this step.
    pub presses_jump: bool,
    /// Whether the jump button is down.
    pub holds_jump: bool,
    /// Whether the player digs down, or drops through a plank.
    pub holds_down: bool,
}

/// Something that happened in a step. A point is where it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A level began.
    Arrived,
    /// The rabbit jumped.
    Jumped,
    /// It came down from some height.
    Landed,
    /// The toadstool with this index threw it up.
    Bounced(usize),
    /// An updraught caught it.
    Lifted,
    /// It dug a clod away.
    Dug(Vec2),
    /// It picked a carrot.
    Picked(Vec2),
    /// It lit a lantern.
    Lit(Vec2),
    /// It jumped on a creature.
    Stomped(Vec2),
    /// It lost a heart, and has another.
    Hurt,
    /// It lost its last heart, or met thorns, lava or a pit.
    Fainted,
    /// It woke up at the last lantern.
    Revived,
    /// It reached the burrow.
    Finished,
    /// It went in.
    Left,
    /// A ledge or an icicle began to shake.
    Loosened,
    /// A ledge fell.
    Crumbled(Vec2),
    /// An icicle hit the ground.
    Shattered(Vec2),
    /// The lava began to rise.
    Erupted,
    /// The fight with the owl began.
    OwlWoke,
    /// The owl is about to attack.
    OwlScreeched,
    /// It hit the ground.
    OwlCrashed(Vec2),
    /// The rabbit jumped on it.
    OwlHit(Vec2),
    /// It gave up.
    OwlFled,
}

/// Moves `value` towards `goal` by at most `amount`.
fn approach(value: f32, goal: f32, amount: f32) -> f32 {
    value + (goal - value).clamp(-amount, amount)
}
