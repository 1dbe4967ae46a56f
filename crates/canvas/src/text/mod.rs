//! Fonts, and the arithmetic of text. Lengths in a font are in ems: multiples of the text's size.

mod bitmap_font;
mod bmfont;
mod font;
mod grid;
mod kerning;
mod layout;
mod masks;
mod outline_font;
mod style;

pub(crate) use bitmap_font::Bitmap;
pub use font::Font;
pub(crate) use layout::{Layout, PlacedGlyph};
pub(crate) use masks::GlyphCache;
pub use style::{Align, Anchor, TextStyle};
