#![doc = include_str!("../README.md")]

mod canvas;
mod color;
mod draw;
mod error;
mod fingerprint;
mod formats;
mod geometry;
mod image;
mod paint;
mod queue;
mod raster;
mod sprite;
mod text;
mod vision;

pub use canvas::Canvas;
pub use coinop_math::{Rect, Transform, Vec2};
pub use color::Color;
pub use draw::Borders;
pub use error::Error;
#[cfg(feature = "gif-encoder")]
pub use formats::GifEncoder;
pub use formats::RgbaImage;
pub use geometry::Path;
pub use paint::Paint;
pub use sprite::{Sheet, Sprite};
pub use text::{Align, Anchor, Font, TextStyle};
pub use vision::{ColorBlindness, ColorFilter, FlashMeter};

/// The licence of the built-in font, which a program that has the font must pass on.
pub const FONT_LICENCE: &str = include_str!("../fonts/OFL.txt");
