//! The crate's behaviour, through its public API.

mod bindings;
mod devices;
mod players;
mod steps;
mod text;
