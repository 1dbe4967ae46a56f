#![doc = include_str!("../README.md")]

mod distance_field;
mod frontier;
mod path;

pub use coinop_math as math;

pub use distance_field::{DistanceField, Neighbors};
pub use path::shortest_path;
