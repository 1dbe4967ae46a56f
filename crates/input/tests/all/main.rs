//! The crate's behaviour, through its public API.

mod bindings;
mod players;
mod steps;
mod text;
