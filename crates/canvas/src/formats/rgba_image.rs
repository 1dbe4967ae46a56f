//! Pixels with the colours that a file gives them.

use std::fmt;

use super::png;
use crate::{Color, Error, Sprite};

/// A picture that keeps every colour exactly, for tools that convert files.
///
/// A [`Sprite`] and a [`Canvas`](crate::Canvas) multiply each colour by its alpha. That looks the
/// same, but rounds the colours of translucent pixels. To draw an image, make a sprite of it.
///
/// ```
/// use coinop_canvas::{Color, RgbaImage, Sprite};
///
/// let mist = Color::rgba(200, 100, 50, 3);
/// let file = RgbaImage::from_fn(4, 4, |_, _| mist)?.to_png()?;
/// let image = RgbaImage::decode(&file)?;
/// assert_eq!(image.pixel(0, 0), Some(mist));
/// assert_eq!(Sprite::from(image).width(), 4);
/// # Ok::<(), coinop_canvas::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct RgbaImage {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) colors: Vec<Color>,
}

impl RgbaImage {
    /// Decodes the same files as [`Sprite::decode`].
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        super::decode(bytes)
    }

    /// An image with the colour that `color_at` gives for each x and y. A side may be as long as
    /// [`Sprite::MAX_SIDE`].
    pub fn from_fn(
        width: u32,
        height: u32,
        mut color_at: impl FnMut(u32, u32) -> Color,
    ) -> Result<Self, Error> {
        Sprite::check_size(width, height)?;
        let colors = (0..width * height).map(|index| color_at(index % width, index / width));
        Ok(Self { width, height, colors: colors.collect() })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The colour of one pixel, if the pixel is inside.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Color> {
        if x >= self.width || y >= self.height {
            return None;
        }
        Some(self.colors[(y * self.width + x) as usize])
    }

    /// The image as a PNG file. An image with no pixels is an error, since PNG cannot hold one.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        png::encode(self.width, self.height, self.colors.iter().copied())
    }
}

impl fmt::Debug for RgbaImage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "RgbaImage({} × {})", self.width, self.height)
    }
}
