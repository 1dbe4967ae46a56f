#![doc = include_str!("../README.md")]

mod canvas;
mod color;
mod draw;
mod error;
mod geometry;
mod image;
mod paint;
mod raster;
mod sprite;
mod text;

pub use canvas::Canvas;
pub use color::Color;
pub use error::Error;
pub use geometry::{Path, Rect, Transform, Vec2};
pub use paint::Paint;
pub use sprite::{Sheet, Sprite};
pub use text::{Align, Anchor, Font, TextStyle};
