//! A sprite as a frame of any size.

use crate::{Canvas, Rect, Sprite, Vec2};

/// The widths, in a sprite's pixels, of the borders that [`Canvas::nine_slice`] does not stretch.
/// One number converts to four equal borders, and `[left, top, right, bottom]` to four of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Borders {
    /// The width of the left border.
    pub left: u32,
    /// The height of the top border.
    pub top: u32,
    /// The width of the right border.
    pub right: u32,
    /// The height of the bottom border.
    pub bottom: u32,
}

impl From<u32> for Borders {
    fn from(width: u32) -> Self {
        [width; 4].into()
    }
}

impl From<[u32; 4]> for Borders {
    fn from([left, top, right, bottom]: [u32; 4]) -> Self {
        Self { left, top, right, bottom }
    }
}

impl Canvas {
    /// Draws a sprite over `rect` as a frame or a panel. Its corners keep their size, its sides
    /// stretch along their length, and its middle stretches both ways. The borders shrink if `rect`
    /// is too small for them, and they flip with the sprite.
    ///
    /// ```
    /// use coinop_canvas::{Canvas, Color, Rect, Sprite};
    ///
    /// let frame = Sprite::from_art("###\n#.#\n###", &[('#', Color::GOLD)])?;
    /// let mut canvas = Canvas::new(40, 20);
    /// canvas.nine_slice(&frame, Rect::new(0.0, 0.0, 40.0, 20.0), 1);
    /// assert_eq!(canvas.pixel(39, 10), Some(Color::GOLD));
    /// assert_eq!(canvas.pixel(38, 10), Some(Color::TRANSPARENT));
    /// # Ok::<(), coinop_canvas::Error>(())
    /// ```
    pub fn nine_slice(&mut self, sprite: &Sprite, rect: Rect, borders: impl Into<Borders>) {
        self.draw_slices(sprite, rect, borders.into());
    }

    fn draw_slices(&mut self, sprite: &Sprite, rect: Rect, borders: Borders) {
        if rect.is_empty() {
            return;
        }
        // An outline becomes part of the borders.
        let margin = sprite.margin as u32;
        let rect = rect.inset(-(margin as f32));
        let sprite = sprite.with_margin_inside();
        let Borders { left, top, right, bottom } = borders;
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|n| n.saturating_add(margin));
        let columns = slices(sprite.width(), [left, right], [rect.x, rect.right()], sprite.flip.x);
        let rows = slices(sprite.height(), [top, bottom], [rect.y, rect.bottom()], sprite.flip.y);
        for row in rows {
            for column in columns {
                let part = sprite.part(column.first, row.first, column.count, row.count);
                let low = Vec2::new(column.start, row.start);
                let high = Vec2::new(column.end, row.end);
                self.sprite_between(&part, low, high);
            }
        }
    }
}

/// Some of a sprite's columns or rows, and where they are drawn.
#[derive(Clone, Copy)]
struct Slice {
    first: u32,
    count: u32,
    start: f32,
    end: f32,
}

/// Cuts one axis of a sprite, which has `count` pixels, in three.
fn slices(count: u32, [before, after]: [u32; 2], [start, end]: [f32; 2], flip: f32) -> [Slice; 3] {
    // The middle keeps a pixel, or else there would be nothing to stretch.
    let spare = count.saturating_sub(1);
    let before = before.min(spare);
    let after = after.min(spare - before);
    let mut parts = [(0, before), (before, count - before - after), (count - after, after)];
    if flip < 0.0 {
        parts.reverse();
    }
    let scale = ((end - start) / (before + after) as f32).min(1.0);
    let middle_start = start + parts[0].1 as f32 * scale;
    let middle_end = (end - parts[2].1 as f32 * scale).max(middle_start);
    let edges = [start, middle_start, middle_end, end];
    std::array::from_fn(|index| {
        let (first, count) = parts[index];
        Slice { first, count, start: edges[index], end: edges[index + 1] }
    })
}
