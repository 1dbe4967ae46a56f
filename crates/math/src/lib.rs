#![doc = include_str!("../README.md")]

pub mod ease;
mod functions;
mod grid;
mod limit;
#[cfg(feature = "mint")]
mod mint;
mod random;
mod rect;
mod scalar_field;
mod transform;
mod vec2;

pub use functions::*;
pub use grid::{Cell, Grid};
pub use limit::Limit;
pub use random::{Random, RandomRange};
pub use rect::Rect;
pub use scalar_field::ScalarField;
pub use transform::Transform;
pub use vec2::Vec2;
