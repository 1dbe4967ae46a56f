#![doc = include_str!("../README.md")]

mod broad_phase;
mod distance_field;
mod frontier;
mod grid;
mod ground;
mod path;
mod precise;
mod shape;

pub use coinop_math as math;

pub use broad_phase::BroadPhase;
pub use distance_field::{DistanceField, Neighbors};
pub use grid::{grid_path, line_of_sight};
pub use ground::{Ground, Moved, Obstacle, Platform, Tile};
pub use path::shortest_path;
pub use shape::{Circle, Hit, Shape, overlaps, raycast, separation, sweep};
