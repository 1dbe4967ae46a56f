//! The drawing methods of `Canvas`, a file for each kind.

mod cached;
mod hud;
mod nine_slice;
mod scopes;
mod shapes;
mod sprites;
mod strokes;
mod text;

pub(crate) use cached::PictureCache;
pub use nine_slice::Borders;
