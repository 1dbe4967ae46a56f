//! The drawing methods of `Canvas`, a file for each kind.

mod cached;
mod hud;
mod scopes;
mod shapes;
mod sprites;
mod strokes;
mod text;

pub(crate) use cached::PictureCache;
