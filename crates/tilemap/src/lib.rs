#![doc = include_str!("../README.md")]
// Parts of the model serve one editor's reader alone.
#![cfg_attr(not(all(feature = "tiled", feature = "ldtk")), allow(dead_code))]

#[allow(clippy::disallowed_methods, reason = "no rules depend on it")]
mod draw;
mod error;
mod ground;
mod layer;
mod layout;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod load;
mod map;
mod object;
mod properties;
mod tile;
mod tiles;
mod tileset;

pub use draw::Drawing;
pub use error::{Error, ErrorKind};
pub use layer::Layer;
pub use layout::{Layout, Orientation, Stagger};
#[cfg(any(feature = "tiled", feature = "ldtk"))]
pub use load::{Project, Reader};
pub use map::Map;
pub use object::{Object, ObjectId, Shape};
pub use properties::{Properties, Value};
pub use tile::Tile;
pub use tileset::{TileData, TileFrame, Tileset};
