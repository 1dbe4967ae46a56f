//! Sprites that are worked out from the pixels of another, once.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, PoisonError};

use super::Sprite;
use crate::image::Image;
use crate::raster::Bounds;
use crate::raster::blend::{self, Pixel};
use crate::{Color, Vec2};

/// The variants of a picture may have as many pixels as this many copies of it, and `SPARE_PIXELS`
/// more. Past that they are dropped, so a colour that changes in every frame cannot fill memory.
const COPIES: usize = 4;
const SPARE_PIXELS: usize = 1 << 20;
/// What an entry costs apart from its pixels, in pixels.
const ENTRY_PIXELS: usize = 64;

/// The variants that have been made of one picture and its parts.
#[derive(Default)]
pub(super) struct Variants {
    sprites: HashMap<u64, Sprite>,
    pixels: usize,
}

/// # Variants
///
/// The first call works out new pixels, and the sprite and its clones keep them. Asking for the
/// same variant again only looks it up, so you can ask in every frame.
impl Sprite {
    /// A palette swap: each pair has a colour of this sprite, and the colour that replaces it. A
    /// translucent pixel is matched by its red, green and blue, and stays translucent.
    ///
    /// ```
    /// use coinop_canvas::{Color, Sprite};
    ///
    /// let hero = Sprite::from_art("rw", &[('r', Color::RED), ('w', Color::WHITE)])?;
    /// let second_player = hero.recolored(&[(Color::RED, Color::GREEN)]);
    /// assert_eq!(second_player.pixel(0, 0), Some(Color::GREEN));
    /// assert_eq!(second_player.pixel(1, 0), Some(Color::WHITE));
    /// # Ok::<(), coinop_canvas::Error>(())
    /// ```
    #[must_use]
    pub fn recolored(&self, swaps: &[(Color, Color)]) -> Self {
        let swap = |pixel: Pixel| {
            let a = pixel[3];
            match swaps.iter().find(|(from, _)| Color { a, ..*from }.premultiplied() == pixel) {
                Some((_, to)) => blend::scale(to.premultiplied(), a),
                None => pixel,
            }
        };
        let area = self.drawn_region();
        self.variant(("recolored", swaps), self.margin, || {
            image_of(area, |x, y| swap(self.texel(x, y)))
        })
    }

    /// A copy with a line of one pixel around its shape. The line may reach one pixel beyond the
    /// sprite's rectangle, but the size stays the same, so the sprite is drawn in the same place.
    #[must_use]
    pub fn outlined(&self, color: Color) -> Self {
        let line = color.premultiplied();
        let outline = |x: i32, y: i32| {
            let pixel = self.texel(x, y);
            let neighbors = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            let most_opaque =
                neighbors.map(|(x, y)| self.texel(x, y)[3]).into_iter().fold(0, u8::max);
            let added = blend::scale(line, most_opaque.saturating_sub(pixel[3]));
            std::array::from_fn(|channel| pixel[channel].saturating_add(added[channel]))
        };
        let area = self.drawn_region().grown(1);
        self.variant(("outlined", color), self.margin + 1, || image_of(area, outline))
    }

    /// A copy with its whole shape in one colour, for a shadow or for the flash of a hit.
    #[must_use]
    pub fn silhouette(&self, color: Color) -> Self {
        let fill = |x, y| blend::scale(color.premultiplied(), self.texel(x, y)[3]);
        self.variant(("silhouette", color), self.margin, || image_of(self.drawn_region(), fill))
    }

    /// A copy with rows and columns swapped, which map editors call a diagonal flip. Followed by
    /// [`flipped_x`](Self::flipped_x), it is a quarter turn clockwise.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let Bounds { left, top, right, bottom } = self.drawn_region();
        let area = Bounds { left: top, top: left, right: bottom, bottom: right };
        let sprite =
            self.variant("transposed", self.margin, || image_of(area, |x, y| self.texel(y, x)));
        Self { flip: Vec2::new(self.flip.y, self.flip.x), ..sprite }
    }

    /// The variant that `recipe` stands for, with this sprite's tint, flips and smoothness.
    fn variant(&self, recipe: impl Hash, margin: i32, make: impl FnOnce() -> Image) -> Self {
        if self.region.is_empty() {
            return self.clone();
        }
        let mut hasher = DefaultHasher::new();
        (self.region, self.margin, recipe).hash(&mut hasher);
        let key = hasher.finish();

        let mut variants = self.source.variants.lock().unwrap_or_else(PoisonError::into_inner);
        let Variants { sprites, pixels } = &mut *variants;
        if *pixels > COPIES * self.source.image.pixels.len() + SPARE_PIXELS {
            sprites.clear();
            *pixels = 0;
        }
        let plain = sprites.entry(key).or_insert_with(|| {
            let image = make();
            *pixels += image.pixels.len() + ENTRY_PIXELS;
            Self::new(image)
        });
        let region = plain.region.grown(-margin);
        Self { source: Arc::clone(&plain.source), region, margin, ..*self }
    }
}

/// A picture of the size of `area`, with the pixel that `at` gives for each place in it.
fn image_of(area: Bounds, at: impl Fn(i32, i32) -> Pixel) -> Image {
    let pixel = |x, y| at(area.left + x as i32, area.top + y as i32);
    Image::from_fn(area.width() as u32, area.height() as u32, pixel)
}
