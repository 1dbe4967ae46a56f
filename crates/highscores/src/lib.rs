#![doc = include_str!("../README.md")]

mod scores;
mod table;

pub use scores::{Entry, Scores};
pub use table::Table;
