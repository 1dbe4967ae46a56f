//! Fonts, and the arithmetic of text. Lengths in a font are in ems: multiples of the text's size.

mod bitmap_font;
mod bmfont;
mod cache;
mod characters;
mod face;
mod font;
mod font_file;
mod grid;
mod kerning;
mod layout;
mod letters;
mod line_breaks;
mod masks;
mod outline_font;
mod outlines;
#[cfg(feature = "shaping")]
mod shaping;
mod style;

pub(crate) use bitmap_font::Bitmap;
pub(crate) use face::Face;
pub use font::Font;
pub(crate) use layout::{Layout, PlacedGlyph};
pub(crate) use masks::GlyphCache;
pub use style::{Align, Anchor, TextStyle};
