//! Fonts from a picture with one glyph in each cell of a grid.

use std::collections::HashMap;

use super::bitmap_font::{Bitmap, BitmapFont, MAX_GLYPHS, colors, ink, prepare_page};
use crate::{Color, Error, Font, Sheet, Sprite, Vec2};

/// # Grids
impl Font {
    /// A font in which every character is as wide as a cell. `characters` names the cells along
    /// their rows, and a line break in it skips the rest of a row. The font's size is the height of
    /// a cell.
    ///
    /// A text's colour multiplies the picture's, so draw the glyphs in white. Glyphs that are all
    /// black count as white. In a picture with no transparency, the commonest colour is the
    /// background.
    ///
    /// ```
    /// use coinop_canvas::{Canvas, Color, Font, Sprite, TextStyle};
    ///
    /// let picture = Sprite::from_art("#.#.###.\n###..#..\n#.#.###.", &[('#', Color::WHITE)])?;
    /// let font = Font::from_grid(&picture, [4, 3], "HI")?;
    ///
    /// let mut canvas = Canvas::new(8, 3);
    /// canvas.text("IH", [0.0, 0.0], &TextStyle::for_font(&font).color(Color::GOLD));
    /// assert_eq!(canvas.pixel(1, 0), Some(Color::GOLD));
    /// # Ok::<(), coinop_canvas::Error>(())
    /// ```
    pub fn from_grid(picture: &Sprite, cell: [u32; 2], characters: &str) -> Result<Self, Error> {
        read_grid(picture, cell, characters, false)
    }

    /// The same as [`from_grid`](Self::from_grid), but each character is as wide as its ink and
    /// one pixel more. A space is half as wide as a cell.
    pub fn from_proportional_grid(
        picture: &Sprite,
        cell: [u32; 2],
        characters: &str,
    ) -> Result<Self, Error> {
        read_grid(picture, cell, characters, true)
    }
}

fn read_grid(
    picture: &Sprite,
    [width, height]: [u32; 2],
    characters: &str,
    is_proportional: bool,
) -> Result<Font, Error> {
    let sheet = Sheet::new(prepare_page(without_background(picture)), width, height)?;
    let cells = cells(characters, (picture.width() / width) as usize);
    let needed = cells.last().map_or(0, |(cell, _)| cell + 1);
    let found = sheet.frame_count().min(MAX_GLYPHS);
    if needed > found {
        return Err(Error::TooFewCells { needed, found });
    }

    let blank_width = if is_proportional { width.div_ceil(2) } else { width } as f32;
    let mut font = BitmapFont::new(height as f32);
    for (cell, character) in cells {
        let sprite = sheet.frame(cell);
        let (left, advance) = match ink(&sprite) {
            Some(ink) if is_proportional => (ink.x, ink.width + 1.0),
            _ => (0.0, blank_width),
        };
        font.add(character, Bitmap { sprite, offset: Vec2::new(-left, 0.0) }, advance);
    }
    font.add(' ', Bitmap { sprite: picture.part(0, 0, 0, 0), offset: Vec2::ZERO }, blank_width);

    let baseline = font.capital_ink().map_or(height as f32, |ink| ink.bottom());
    for bitmap in &mut font.bitmaps {
        bitmap.offset.y = -baseline;
    }
    Ok(Font::from_bitmaps(font, baseline, height as f32 - baseline))
}

/// Each character with the number of its cell.
fn cells(characters: &str, columns: usize) -> Vec<(usize, char)> {
    let mut cells = Vec::new();
    let mut next = 0_usize;
    for line in characters.trim_start_matches('\u{feff}').lines() {
        next = next.next_multiple_of(columns);
        for character in line.chars() {
            cells.push((next, character));
            next += 1;
        }
    }
    cells
}

fn without_background(picture: &Sprite) -> Sprite {
    if colors(picture).any(|color| color.a < 255) {
        return picture.clone();
    }
    let mut counts = HashMap::new();
    for color in colors(picture) {
        *counts.entry(color).or_insert(0_usize) += 1;
    }
    // Of two that are as common, the darker is the background.
    let commonest =
        counts.into_iter().max_by_key(|&(Color { r, g, b, .. }, count)| (count, [!r, !g, !b]));
    picture.recolored(&Vec::from_iter(commonest.map(|(color, _)| (color, Color::TRANSPARENT))))
}
