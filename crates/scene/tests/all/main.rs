//! The crate's behaviour, through its public API.

mod clock;
mod stack;
mod state;
