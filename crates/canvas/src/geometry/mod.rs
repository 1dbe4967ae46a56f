//! Points, rectangles, transforms and outlines. Y grows downwards, so angles turn clockwise.

mod path;
mod rect;
mod stroke;
mod transform;
mod vec2;

pub use path::Path;
pub(crate) use path::Polyline;
pub use rect::Rect;
pub use transform::Transform;
pub use vec2::Vec2;
