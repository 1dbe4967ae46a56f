//! Capitals of five by seven pixels.

use std::sync::LazyLock;

use coinop::prelude::*;

/// A cell has three rows above its capital, for accents, and one column after it.
const CELL: [u32; 2] = [6, 10];
const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ\n0123456789+-×!¡.,\nÁÉÍÓÚÀÈÌÒÙÄËÏÖÜÃÑÕ";
const CAPITAL_HEIGHT: f32 = 7.0;
const SHADOW: Color = Color::hex(0x0b0a1e);

static FONT: LazyLock<Font> = LazyLock::new(|| {
    let picture = Sprite::decode(include_bytes!("font.png")).expect("the picture is sound");
    Font::from_grid(&picture, CELL, CHARACTERS).expect("it has a cell for each character")
});

/// Whether `text` can be drawn in pixels, at `size` units each, within `width`.
pub fn fits(text: &str, size: f32, width: f32) -> bool {
    let known = |it: char| it.is_whitespace() || FONT.has_glyph(it);
    text.to_uppercase().chars().all(known) && measure(text, size) <= width
}

fn measure(text: &str, size: f32) -> f32 {
    ((text.to_uppercase().chars().count() as u32 * CELL[0]) as f32 - 1.0) * size
}

/// Draws `text` in the middle of `area`, as large as fits up to `size`. A language that these
/// glyphs cannot write gets the engine's font.
pub(super) fn write(canvas: &mut Canvas, text: &str, area: Rect, size: u8, color: Color) {
    let Some(size) = (1..=size).rev().map(f32::from).find(|&size| fits(text, size, area.width))
    else {
        let style = TextStyle::new(9.0 * f32::from(size)).bold().centered().fit(area.width);
        canvas.text(text, area.center(), &style.color(color));
        return;
    };
    let text = text.to_uppercase().replace(char::is_whitespace, " ");
    let start = area.center() + Vec2::new(-measure(&text, size), CAPITAL_HEIGHT * size) / 2.0;
    let start = Vec2::new(start.x.floor(), start.y.floor());
    let style = TextStyle::new(CELL[1] as f32 * size).font(&FONT).anchor(Anchor::Baseline);
    canvas.text(&text, start + Vec2::splat(1.0), &style.clone().color(SHADOW));
    canvas.text(&text, start, &style.color(color));
}
