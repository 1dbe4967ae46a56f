//! Capitals of five by seven pixels.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use coinop::prelude::*;

const ADVANCE: f32 = 6.0;
const HEIGHT: usize = 7;
const SHADOW: Color = Color::hex(0x0b0a1e);

/// Each accent, with the letters that carry it and those letters without it.
const ACCENTS: [(char, &str, &str); 4] = [
    ('´', "ÁÉÍÓÚ", "AEIOU"),
    ('`', "ÀÈÌÒÙ", "AEIOU"),
    ('¨', "ÄËÏÖÜ", "AEIOU"),
    ('~', "ÃÑÕ", "ANO"),
];

/// The file is rows of glyphs, each under a line of their characters.
static GLYPHS: LazyLock<BTreeMap<char, Sprite>> = LazyLock::new(|| {
    let lines: Vec<_> = include_str!("font.txt").lines().collect();
    let mut glyphs = BTreeMap::new();
    for row in lines.chunks(1 + HEIGHT) {
        for (index, character) in row[0].chars().filter(|&it| it != ' ').enumerate() {
            let art: Vec<_> = row[1..].iter().map(|line| &line[6 * index..][..5]).collect();
            let glyph = Sprite::from_art(&art.join("\n"), &[('#', Color::WHITE)]);
            glyphs.insert(character, glyph.expect("a valid glyph"));
        }
    }
    glyphs
});

/// The glyph of a character, and the one that stands above it.
fn glyphs(character: char) -> [Option<&'static Sprite>; 2] {
    let accented = ACCENTS.iter().find_map(|(accent, with, without)| {
        let (_, plain) = with.chars().zip(without.chars()).find(|it| it.0 == character)?;
        Some([plain, *accent])
    });
    accented.unwrap_or([character, ' ']).map(|it| GLYPHS.get(&it))
}

/// Whether `text` can be drawn in pixels, at `size` units each, within `width`.
pub fn fits(text: &str, size: f32, width: f32) -> bool {
    let known = |it: char| it.is_whitespace() || glyphs(it)[0].is_some();
    text.to_uppercase().chars().all(known) && measure(text, size) <= width
}

fn measure(text: &str, size: f32) -> f32 {
    (text.to_uppercase().chars().count() as f32 * ADVANCE - 1.0) * size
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
    let corner = area.center() - Vec2::new(measure(text, size), HEIGHT as f32 * size) / 2.0;
    for (drop, color) in [(1.0, SHADOW), (0.0, color)] {
        for (index, character) in text.to_uppercase().chars().enumerate() {
            let x = corner.x.floor() + index as f32 * ADVANCE * size + drop;
            let place = Rect::new(x, corner.y.floor() + drop, 5.0 * size, HEIGHT as f32 * size);
            let places = [place, place.translated([0.0, -place.height])];
            for (glyph, place) in glyphs(character).into_iter().flatten().zip(places) {
                canvas.sprite_in(&glyph.tinted(color), place);
            }
        }
    }
}
