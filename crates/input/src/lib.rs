#![doc = include_str!("../README.md")]

mod action;
mod bindings;
mod button;
mod event;
mod input;
mod pads;
mod player;
mod state;
mod stick;
mod switch;
mod touch;
mod usage;

pub use action::{Action, Control};
pub use bindings::Bindings;
pub use button::{Button, Device};
pub use event::Event;
pub use input::Input;
pub use pads::{PadId, Pads};
pub use player::{Player, PlayerInput};
pub use state::InputState;
pub use stick::Stick;
pub use touch::Finger;

/// Text that is not what it should be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No button has this name.
    #[error("no key or button is named {0:?}")]
    UnknownButton(String),
    /// The text is not the text form of an [`Event`].
    #[error("{0:?} is not an input event")]
    BadEvent(String),
}
