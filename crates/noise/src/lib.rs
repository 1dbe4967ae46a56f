#![doc = include_str!("../README.md")]
// Counted loops over slices of one length are what the compiler unrolls and vectorises most surely.
#![allow(clippy::needless_range_loop)]

mod axis;
mod builder;
mod error;
mod field;
mod grid;
mod hash;
mod interpolation;
mod kernels;
mod kind;
mod lanes;
mod noise;
mod octaves;
mod point;
mod warp;

pub use builder::Builder;
pub use coinop_math::Vec2;
pub use error::Error;
pub use interpolation::Interpolation;
pub use kind::Kind;
pub use noise::Noise;
pub use point::Point;
