//! The scenes' sprites and text, in the forms that the peers take.

use coinop_canvas::{Canvas, TextStyle};

use crate::scenes::{Art, SPRITE_SIDE, sprite};

pub const FONT: &[u8] = include_bytes!("../../../../crates/canvas/fonts/Inter-Regular.otf");

/// Rows of premultiplied RGBA.
pub fn premultiplied(art: Art) -> Vec<u8> {
    let mut canvas = Canvas::new(SPRITE_SIDE, SPRITE_SIDE);
    canvas.sprite(&sprite(art), [0.0, 0.0]);
    canvas.pixels().to_vec()
}

/// The peers lay no text out, so they are given each glyph with the x at which Coinop sets it.
pub fn glyphs_of(text: &str, style: &TextStyle) -> Vec<(u16, f32)> {
    let face = ttf_parser::Face::parse(FONT, 0).unwrap();
    let glyph = |(index, character): (usize, char)| {
        let x = style.measure(&text[..=index]).x - style.measure(&text[index..=index]).x;
        (face.glyph_index(character).unwrap().0, x)
    };
    text.char_indices().filter(|&(_, character)| character != ' ').map(glyph).collect()
}
