//! Fonts, and the arithmetic of text. Lengths in a font are in ems: multiples of the text's size.

mod font;
mod kerning;
mod layout;
mod masks;
mod style;

pub use font::Font;
pub(crate) use layout::Layout;
pub(crate) use masks::GlyphCache;
pub use style::{Align, Anchor, TextStyle};
