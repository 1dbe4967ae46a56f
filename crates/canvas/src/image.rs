//! The pixels behind a canvas or a sprite.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::OnceLock;

use crate::Color;
use crate::fingerprint::fingerprint;
use crate::raster::Bounds;
use crate::raster::blend::{self, Pixel};

#[derive(Clone, Default)]
pub(crate) struct Image {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) pixels: Vec<Pixel>,
    /// Whoever changes the pixels sets it anew.
    pub(crate) fingerprint: OnceLock<u64>,
}

impl Hash for Image {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint().hash(state);
    }
}

impl Image {
    pub(crate) fn new(width: u32, height: u32) -> Self {
        let pixels = vec![[0; 4]; width as usize * height as usize];
        Self { width, height, pixels, fingerprint: fingerprint((width, height)).into() }
    }

    pub(crate) fn from_pixels(width: u32, height: u32, pixels: Vec<Pixel>) -> Self {
        Self { width, height, pixels, fingerprint: OnceLock::new() }
    }

    pub(crate) fn from_fn(width: u32, height: u32, mut at: impl FnMut(u32, u32) -> Pixel) -> Self {
        let pixels = (0..width * height).map(|index| at(index % width, index / width)).collect();
        Self::from_pixels(width, height, pixels)
    }

    /// `bytes` has red, green, blue and straight alpha for each pixel.
    pub(crate) fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Self {
        let colors = bytes.as_chunks().0.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a));
        Self::from_pixels(width, height, colors.map(Color::premultiplied).collect())
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::of_size(self.width, self.height)
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| fingerprint((self.bounds(), self.pixels.as_flattened())))
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.pixels.iter().fold(255, |alpha, pixel| alpha & pixel[3]) == 255
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(self.pixels.as_slice())
    }

    #[inline]
    pub(crate) fn row(&self, y: i32, columns: Range<i32>) -> &[Pixel] {
        let start = y as usize * self.width as usize;
        &self.pixels[start + columns.start as usize..start + columns.end as usize]
    }

    /// A copy that is at least two pixels wide and high, with clear ones added.
    pub(crate) fn padded(&self) -> Self {
        Self::from_fn(self.width.max(2), self.height.max(2), |x, y| {
            let is_inside = x < self.width && y < self.height;
            if is_inside { self.pixels[(y * self.width + x) as usize] } else { [0; 4] }
        })
    }

    /// A copy in which each pixel is the average of the pixels that it replaces.
    pub(crate) fn shrunk(&self, width: u32, height: u32) -> Self {
        let part = |index: u32, parts: u32, total: u32| {
            (index * total / parts) as i32..((index + 1) * total / parts) as i32
        };
        Self::from_fn(width, height, |x, y| {
            let rows = part(y, height, self.height);
            let columns = part(x, width, self.width);
            blend::average(rows.flat_map(|y| self.row(y, columns.clone())).copied())
        })
    }
}
