//! A font whose glyphs are parts of pictures.

use std::collections::BTreeMap;

use super::face::{Glyph, Metrics};
use crate::{Color, Rect, Sprite, Vec2};

/// A glyph is known by 16 bits, and a space may have to be added.
pub(super) const MAX_GLYPHS: usize = u16::MAX as usize;

/// The picture of a glyph.
#[derive(Clone)]
pub(crate) struct Bitmap {
    pub(crate) sprite: Sprite,
    /// From the glyph's origin on the baseline to the top left of the sprite, in its pixels.
    pub(crate) offset: Vec2,
}

/// Its methods take lengths in its pixels, and it keeps them in ems.
pub(super) struct BitmapFont {
    pub(super) pixels_per_em: f32,
    pub(super) glyphs: BTreeMap<char, Glyph>,
    pub(super) bitmaps: Vec<Bitmap>,
    pub(super) kernings: BTreeMap<(u16, u16), f32>,
}

impl BitmapFont {
    pub(super) fn new(pixels_per_em: f32) -> Self {
        Self {
            pixels_per_em,
            glyphs: BTreeMap::new(),
            bitmaps: Vec::new(),
            kernings: BTreeMap::new(),
        }
    }

    /// A character keeps the first glyph that it is given.
    pub(super) fn add(&mut self, character: char, bitmap: Bitmap, advance: f32) {
        self.glyphs.entry(character).or_insert_with(|| {
            self.bitmaps.push(bitmap);
            Glyph { index: (self.bitmaps.len() - 1) as u16, advance: advance / self.pixels_per_em }
        });
    }

    pub(super) fn kern(&mut self, left: char, right: char, amount: f32) {
        if let (Some(left), Some(right)) = (self.glyphs.get(&left), self.glyphs.get(&right)) {
            self.kernings.insert((left.index, right.index), amount / self.pixels_per_em);
        }
    }

    /// Many pixel fonts have only capitals, and those stand in for small letters.
    pub(super) fn glyph(&self, character: char) -> Option<Glyph> {
        let mut capitals = character.to_uppercase();
        let capital = if capitals.len() == 1 { capitals.next() } else { None };
        self.glyphs.get(&character).or_else(|| self.glyphs.get(&capital?)).copied()
    }

    /// The ink of a glyph that stands on the baseline and is as high as the capitals.
    pub(super) fn capital_ink(&self) -> Option<Rect> {
        "HEIT10".chars().find_map(|character| {
            let bitmap = &self.bitmaps[usize::from(self.glyphs.get(&character)?.index)];
            Some(ink(&bitmap.sprite)?.translated(bitmap.offset))
        })
    }

    pub(super) fn metrics(&self, ascent: f32, descent: f32) -> Metrics {
        let digits = ('0'..='9').filter_map(|digit| self.glyph(digit));
        Metrics {
            ascent: ascent / self.pixels_per_em,
            descent: descent / self.pixels_per_em,
            cap_height: self.capital_ink().map_or(ascent, |ink| -ink.y) / self.pixels_per_em,
            widest_digit: digits.map(|glyph| glyph.advance).fold(0.0, f32::max),
        }
    }
}

/// The box of the pixels that show, if any do.
pub(super) fn ink(sprite: &Sprite) -> Option<Rect> {
    let shows = |x, y| sprite.pixel(x, y).is_some_and(|color| color.a > 0);
    let columns = || (0..sprite.width()).filter(|&x| (0..sprite.height()).any(|y| shows(x, y)));
    let rows = || (0..sprite.height()).filter(|&y| (0..sprite.width()).any(|x| shows(x, y)));
    let low = [columns().next()?, rows().next()?];
    let high = [columns().next_back()? + 1, rows().next_back()? + 1];
    Some(Rect::between(low.map(|edge| edge as f32), high.map(|edge| edge as f32)))
}

pub(super) fn colors(sprite: &Sprite) -> impl Iterator<Item = Color> {
    (0..sprite.height())
        .flat_map(move |y| (0..sprite.width()).filter_map(move |x| sprite.pixel(x, y)))
}

/// A transparent picture of glyphs, ready to be multiplied by a text's colour.
pub(super) fn prepare_page(page: Sprite) -> Sprite {
    let is_black = |color: Color| color.a == 0 || color.alpha(1.0) == Color::BLACK;
    let page = if colors(&page).all(is_black) { page.silhouette(Color::WHITE) } else { page };
    let has_hard_edges = colors(&page).all(|color| color.a == 0 || color.a == 255);
    if has_hard_edges { page.smooth(false) } else { page }
}
