//! The canvas itself: its pixels, and the state that drawing happens under. `draw` has the rest.

use std::fmt;
use std::sync::Arc;

use crate::color::to_byte;
use crate::draw::PictureCache;
use crate::image::Image;
use crate::queue::{Command, Drawing, Shape, Surface};
use crate::raster::{Blending, Bounds, Mask, Shader};
use crate::text::GlyphCache;
use crate::{Color, Error, Paint, Rect, Sprite, Transform, Vec2};

/// Pixels to draw into. A unit is one pixel until a scope such as [`Canvas::scaled`] says
/// otherwise; the origin is at the top left.
///
/// Drawing never fails. A shape that is empty, off the canvas, or has coordinates that are not
/// finite draws nothing.
///
/// Calls are collected, and drawn when the pixels are next read. A large frame is then shared
/// between the processor's cores.
///
/// ```
/// use coinop_canvas::{Canvas, Color};
///
/// let mut canvas = Canvas::new(64, 64);
/// canvas.clear(Color::NAVY);
/// canvas.circle([32.0, 32.0], 10.0, Color::GOLD);
/// assert_eq!(canvas.pixel(32, 32), Some(Color::GOLD));
/// assert_eq!(canvas.pixel(0, 0), Some(Color::NAVY));
/// ```
pub struct Canvas {
    pub(crate) surface: Surface,
    pub(crate) state: State,
    pub(crate) glyphs: GlyphCache,
    pub(crate) pictures: PictureCache,
    pub(crate) transcript: Option<Vec<String>>,
}

/// What the scopes around a call have set.
#[derive(Clone)]
pub(crate) struct State {
    pub(crate) transform: Transform,
    /// Lies within the image, and within the mask if there is one.
    pub(crate) clip: Bounds,
    pub(crate) mask: Option<Arc<Mask>>,
    pub(crate) opacity: f32,
    pub(crate) is_additive: bool,
    pub(crate) is_pixel_art: bool,
}

impl State {
    fn new(clip: Bounds) -> Self {
        Self {
            transform: Transform::IDENTITY,
            clip,
            mask: None,
            opacity: 1.0,
            is_additive: false,
            is_pixel_art: false,
        }
    }
}

impl Canvas {
    /// The greatest width and height, in pixels. A longer side is cut to this.
    pub const MAX_SIDE: u32 = 16_384;

    /// A transparent canvas of this many pixels.
    pub fn new(width: u32, height: u32) -> Self {
        Self::from_image(Image::new(width.min(Self::MAX_SIDE), height.min(Self::MAX_SIDE)))
    }

    fn from_image(image: Image) -> Self {
        Self {
            state: State::new(image.bounds()),
            surface: Surface::new(image),
            glyphs: GlyphCache::default(),
            pictures: PictureCache::default(),
            transcript: None,
        }
    }

    /// Changes the size and leaves the canvas transparent, unless it has that size already.
    pub fn resize(&mut self, width: u32, height: u32) {
        let width = width.min(Self::MAX_SIDE);
        let height = height.min(Self::MAX_SIDE);
        if width != self.width() || height != self.height() {
            self.surface.replace(Image::new(width, height));
            self.state = State::new(self.surface.bounds());
        }
    }

    /// Limits how many threads draw a large frame, counting the one that reads its pixels. At first
    /// there is one for each core. The pixels are the same with any number.
    pub fn set_max_threads(&mut self, threads: usize) {
        self.surface.max_threads = threads;
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.surface.bounds().width() as u32
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.surface.bounds().height() as u32
    }

    /// The rows from the top, four bytes a pixel: red, green, blue and alpha. The colours are
    /// premultiplied by alpha, which changes nothing where the picture is opaque.
    pub fn pixels(&self) -> &[u8] {
        self.surface.image().pixels.as_flattened()
    }

    /// A number that stands for the picture, to tell whether it has changed without drawing it.
    ///
    /// The same calls give the same number, counted from the last that covered the whole canvas,
    /// such as [`clear`](Self::clear). Other pixels give another number, short of a chance of one
    /// in 2⁶⁴. The number is not for storing, since it differs between versions and platforms.
    pub fn fingerprint(&self) -> u64 {
        self.surface.fingerprint()
    }

    /// The colour of one pixel, if it is on the canvas.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Color> {
        if x >= self.width() || y >= self.height() {
            return None;
        }
        let index = y as usize * self.width() as usize + x as usize;
        Some(Color::from_premultiplied(self.surface.image().pixels[index]))
    }

    /// The picture as a PNG file. A canvas with no pixels is an error, since PNG cannot hold one.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        let colors =
            self.surface.image().pixels.iter().map(|&pixel| Color::from_premultiplied(pixel));
        crate::formats::png::encode(self.width(), self.height(), colors)
    }

    /// A copy of the picture, to draw elsewhere.
    pub fn to_sprite(&self) -> Sprite {
        Sprite::new(Arc::clone(self.surface.image()))
    }

    /// A smooth copy with the same proportions that fits the given size. It is never enlarged.
    pub fn thumbnail(&self, max_width: u32, max_height: u32) -> Self {
        let Vec2 { x: width, y: height } = self.surface.bounds().rect().size();
        let factor = (max_width as f32 / width).min(max_height as f32 / height).min(1.0);
        let side = |side: f32| (side * factor).round().max(1.0).min(side) as u32;
        Self::from_image(self.surface.image().shrunk(side(width), side(height)))
    }

    /// The transform from the current units to pixels.
    pub fn transform(&self) -> Transform {
        self.state.transform
    }

    /// How many pixels long one of the current units is.
    pub fn pixels_per_unit(&self) -> f32 {
        self.state.transform.magnification()
    }

    /// A rectangle, in the current units, outside which nothing that is drawn now shows.
    pub fn visible(&self) -> Rect {
        let Some(from_pixels) = self.state.transform.inverse() else { return Rect::default() };
        let corners = self.state.clip.rect().corners().map(|corner| from_pixels.apply(corner));
        let mut low = corners[0];
        let mut high = corners[0];
        for corner in corners {
            low = Vec2::new(low.x.min(corner.x), low.y.min(corner.y));
            high = Vec2::new(high.x.max(corner.x), high.y.max(corner.y));
        }
        Rect::between(low, high)
    }

    pub(crate) fn fill_shape(&mut self, shape: Shape, paint: &Paint) {
        self.push(Drawing::Fill(shape, Shader::new(paint, self.state.transform)));
    }

    pub(crate) fn push(&mut self, drawing: Drawing) {
        let State { clip, ref mask, opacity, is_additive, .. } = self.state;
        let blending =
            Blending { clip, mask: mask.clone(), opacity: to_byte(opacity), is_additive };
        self.surface.push(Command { drawing, blending });
    }
}

impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Canvas({} × {})", self.width(), self.height())
    }
}
