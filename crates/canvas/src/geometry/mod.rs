//! Outlines and their strokes.

mod contour;
mod path;
mod stroke;

pub use path::Path;
pub(crate) use path::Polyline;
