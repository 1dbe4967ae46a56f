//! Pictures that are drawn once and copied after that.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::Location;
use std::sync::Arc;

use crate::image::Image;
use crate::queue::Drawing;
use crate::raster::{Aligned, Blit, Bounds};
use crate::{Canvas, Rect, Transform};

/// The pictures may have as many pixels as this many canvases, and `SPARE_PIXELS` more.
const CANVASES: usize = 3;
const SPARE_PIXELS: usize = 1 << 20;
const MAX_PICTURES: usize = 4096;

#[derive(Default)]
pub(crate) struct PictureCache {
    pictures: BTreeMap<u64, Picture>,
    pixels: usize,
    uses: u64,
}

struct Picture {
    image: Arc<Image>,
    is_opaque: bool,
    texts: Vec<String>,
    last_use: u64,
}

impl PictureCache {
    fn remove(&mut self, id: u64) -> Option<Picture> {
        let picture = self.pictures.remove(&id)?;
        self.pixels -= picture.image.pixels.len();
        Some(picture)
    }

    /// Keeps a picture, and makes room by dropping those that were used longest ago.
    fn insert(&mut self, id: u64, picture: Picture, max_pixels: usize) {
        self.uses += 1;
        self.pixels += picture.image.pixels.len();
        self.pictures.insert(id, Picture { last_use: self.uses, ..picture });
        while (self.pixels > max_pixels || self.pictures.len() > MAX_PICTURES)
            && let Some((&oldest, _)) = self.pictures.iter().min_by_key(|(_, kept)| kept.last_use)
        {
            self.remove(oldest);
        }
    }
}

/// # Drawing once
impl Canvas {
    /// Draws a picture once, and copies its pixels after that. Use it for a backdrop, or for a
    /// costly thing that appears often. `draw` starts on transparent pixels, and is clipped to `area`.
    ///
    /// `key` is what the picture depends on, such as the level, or `()` if it never changes. `draw`
    /// is called again for a new key or a new scale, and each call in the source has keys of its
    /// own. Moving `area` shows the same picture elsewhere, at the nearest whole pixel.
    ///
    /// A canvas keeps about three times as many pixels as it has. A picture that is larger than
    /// that, rotated or mirrored is drawn anew each time.
    ///
    /// ```
    /// use coinop_canvas::{Canvas, Color, Rect};
    ///
    /// let mut canvas = Canvas::new(320, 180);
    /// let mut times_drawn = 0;
    /// for level in [1, 1, 1, 2, 2] {
    ///     canvas.cached(level, Rect::new(0.0, 0.0, 320.0, 180.0), |canvas| {
    ///         canvas.fill(Color::hsv(level as f32 * 40.0, 0.5, 0.5));
    ///         times_drawn += 1;
    ///     });
    /// }
    /// assert_eq!(times_drawn, 2);
    /// ```
    #[track_caller]
    pub fn cached(&mut self, key: impl Hash, area: Rect, draw: impl FnOnce(&mut Self)) {
        let mut hasher = DefaultHasher::new();
        (Location::caller(), key, self.state.is_pixel_art).hash(&mut hasher);
        let id = hasher.finish();

        let transform = self.state.transform;
        let max_pixels = CANVASES * self.surface.bounds().area() + SPARE_PIXELS;
        // A side that rounding has made a hair too long must not take another pixel.
        let width = (area.width * transform.x_axis.x - 1e-3).ceil();
        let height = (area.height * transform.y_axis.y - 1e-3).ceil();
        let fits =
            width * height <= max_pixels as f32 && width.max(height) <= Self::MAX_SIDE as f32;
        if area.is_empty() || !fits || !transform.keeps_directions() {
            return self.clipped(area, draw);
        }
        let Some(aligned) = Aligned::new([area.top_left(), area.bottom_right()], transform) else {
            return self.clipped(area, draw);
        };

        let whole = Bounds::of_size(width as u32, height as u32);
        let picture = match self.pictures.remove(id) {
            Some(picture) if picture.image.bounds() == whole => picture,
            _ => self.render_picture(area, whole, draw),
        };
        self.show_picture(&picture, aligned.pixels());
        self.pictures.insert(id, picture, max_pixels);
    }

    /// Drops every [`cached`](Self::cached) picture, so that each is drawn again. Call it when a
    /// sprite or a font has been reloaded. Nothing else that a canvas keeps can go out of date.
    pub fn clear_cached(&mut self) {
        self.pictures = PictureCache::default();
    }

    fn render_picture(
        &mut self,
        area: Rect,
        whole: Bounds,
        draw: impl FnOnce(&mut Self),
    ) -> Picture {
        let mut canvas = Self::new(whole.width() as u32, whole.height() as u32);
        canvas.state.is_pixel_art = self.state.is_pixel_art;
        canvas.surface.max_threads = self.surface.max_threads;
        std::mem::swap(&mut canvas.glyphs, &mut self.glyphs);
        let to_pixels = Transform::mapping(area, whole.rect());
        let texts = canvas.transcribe(|canvas| canvas.transformed(to_pixels, draw));
        self.glyphs = canvas.glyphs;
        let image = Arc::clone(canvas.surface.image());
        Picture { is_opaque: image.is_opaque(), image, texts, last_use: 0 }
    }

    fn show_picture(&mut self, picture: &Picture, target: Bounds) {
        // Rounding can leave the target a pixel smaller. Cutting that off beats resampling.
        let mut blit = Blit::whole(&picture.image, target, picture.is_opaque);
        blit.region = blit.region.within(target.moved(-target.left, -target.top));
        self.push(Drawing::Blit(blit));
        if let Some(transcript) = &mut self.transcript {
            transcript.extend_from_slice(&picture.texts);
        }
    }
}
