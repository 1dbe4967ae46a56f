//! The crate's behaviour, through its public API.

mod bindings;
mod steps;
mod text;
