//! Pictures that are drawn once and copied after that.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::Location;

use super::sprites::Stamp;
use crate::image::Image;
use crate::raster::Bounds;
use crate::{Canvas, Rect, Transform};

/// The pictures may have as many pixels as this many canvases, and `SPARE_PIXELS` more.
const CANVASES: usize = 3;
const SPARE_PIXELS: usize = 1 << 20;
const MAX_PICTURES: usize = 4096;

#[derive(Default)]
pub(crate) struct Pictures {
    kept: BTreeMap<u64, Picture>,
    pixels: usize,
    uses: u64,
}

struct Picture {
    image: Image,
    is_opaque: bool,
    texts: Vec<String>,
    last_use: u64,
}

impl Pictures {
    fn take(&mut self, id: u64) -> Option<Picture> {
        self.kept.remove(&id).inspect(|picture| self.pixels -= picture.image.pixels.len())
    }

    /// Keeps a picture, and makes room by dropping those that were used longest ago.
    fn keep(&mut self, id: u64, picture: Picture, max_pixels: usize) {
        self.uses += 1;
        self.pixels += picture.image.pixels.len();
        self.kept.insert(id, Picture { last_use: self.uses, ..picture });
        while (self.pixels > max_pixels || self.kept.len() > MAX_PICTURES)
            && let Some((&oldest, _)) = self.kept.iter().min_by_key(|(_, it)| it.last_use)
        {
            self.take(oldest);
        }
    }
}

/// # Drawing once
impl Canvas {
    /// Shows what `draw` draws inside `area`, but calls it only when this canvas does not have the
    /// picture at the present scale yet. Use it for a backdrop, or a costly thing that appears often.
    ///
    /// The place of the call and `key` name the picture, so `key` must hold all that it depends on:
    /// the level, say, or `()`. Where `area` lies is no part of that, so one picture may be shown in
    /// many places, each at the nearest whole pixel. `draw` starts on transparent pixels.
    ///
    /// A canvas keeps about three times its own pixels. What is larger, turned or mirrored is drawn
    /// afresh each time.
    #[track_caller]
    pub fn cached(&mut self, key: impl Hash, area: Rect, draw: impl FnOnce(&mut Self)) {
        let mut hasher = DefaultHasher::new();
        (Location::caller(), key).hash(&mut hasher);
        let id = hasher.finish();

        let transform = self.state.transform;
        let max_pixels = CANVASES * self.image.pixels.len() + SPARE_PIXELS;
        let [width, height] = [area.width * transform.x_axis.x, area.height * transform.y_axis.y]
            .map(|side| (side - 1e-3).ceil());
        let fits =
            width * height <= max_pixels as f32 && width.max(height) <= Self::MAX_SIDE as f32;
        let pixels = transform.upright(area).filter(|_| fits && transform.keeps_directions());
        let Some(pixels) = pixels.filter(|_| !area.is_empty()) else {
            return self.clipped(area, draw);
        };

        let whole = Bounds::of_size(width as u32, height as u32);
        let kept = self.pictures.take(id).filter(|picture| picture.image.bounds() == whole);
        let picture = kept.unwrap_or_else(|| self.picture(area, whole, draw));
        self.show(&picture, Bounds::nearest(pixels));
        self.pictures.keep(id, picture, max_pixels);
    }

    fn picture(&mut self, area: Rect, whole: Bounds, draw: impl FnOnce(&mut Self)) -> Picture {
        let mut canvas = Self::new(whole.width() as u32, whole.height() as u32);
        std::mem::swap(&mut canvas.glyphs, &mut self.glyphs);
        let to_pixels = Transform::mapping(area, whole.rect());
        let texts = canvas.transcribe(|canvas| canvas.transformed(to_pixels, draw));
        self.glyphs = canvas.glyphs;
        Picture { is_opaque: canvas.image.is_opaque(), image: canvas.image, texts, last_use: 0 }
    }

    fn show(&mut self, picture: &Picture, target: Bounds) {
        // Rounding can leave the target a pixel smaller. Cutting that off beats resampling.
        let mut stamp = Stamp::of(&picture.image, picture.is_opaque);
        stamp.region = stamp.region.within(target.moved(-target.left, -target.top));
        self.stamp(&stamp, target);
        if let Some(transcript) = &mut self.transcript {
            transcript.extend_from_slice(&picture.texts);
        }
    }
}
