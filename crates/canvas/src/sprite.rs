//! Pictures to draw, and sheets of them.

use std::fmt;
use std::sync::Arc;

use crate::image::Image;
use crate::raster::Bounds;
use crate::{Color, Error, Vec2};

/// A picture that is cheap to clone. Its parts, tints and flips share its pixels.
#[derive(Clone)]
pub struct Sprite {
    pub(crate) image: Arc<Image>,
    pub(crate) region: Bounds,
    pub(crate) is_opaque: bool,
    pub(crate) is_smooth: bool,
    pub(crate) tint: Color,
    /// -1 for a flipped axis, otherwise 1.
    pub(crate) facing: Vec2,
}

impl Sprite {
    /// The greatest width and height, in pixels.
    pub const MAX_SIDE: u32 = 8192;

    /// Decodes a PNG file of any colour type and depth.
    pub fn from_png(bytes: &[u8]) -> Result<Self, Error> {
        Image::from_png(bytes).map(Self::new)
    }

    /// A sprite from rows of red, green, blue and straight alpha, from the top.
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        let (expected, found) = (width as usize * height as usize * 4, bytes.len());
        if found != expected {
            return Err(Error::Length { expected, found });
        }
        let colors = bytes.as_chunks().0.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a));
        Ok(Self::new(Image { width, height, pixels: colors.map(Color::premultiplied).collect() }))
    }

    /// A sprite with the colour that `color_at` gives for each x and y.
    pub fn from_fn(
        width: u32,
        height: u32,
        mut color_at: impl FnMut(u32, u32) -> Color,
    ) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        Ok(Self::new(Image::from_fn(width, height, |x, y| color_at(x, y).premultiplied())))
    }

    /// Pixel art: a line of text a row, and a character a pixel. `.` is clear unless the palette
    /// has it. Blank lines and the spaces around a row mean nothing. The sprite is not smooth.
    pub fn from_art(art: &str, palette: &[(char, Color)]) -> Result<Self, Error> {
        let rows = art.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
        let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
        let expected = rows.first().map_or(0, |row| row.chars().count());
        let [width, height] = [expected, rows.len()].map(|n| n.try_into().unwrap_or(u32::MAX));
        Self::check_size(width, height)?;
        let mut pixels = Vec::new();
        for (row, text) in (1..).zip(rows) {
            let found = text.chars().count();
            if found != expected {
                return Err(Error::RaggedRow { row, expected, found });
            }
            for (column, character) in (1..).zip(text.chars()) {
                let mut colors = palette.iter().chain(&[('.', Color::TRANSPARENT)]);
                let entry = colors.find(|(key, _)| *key == character);
                let (_, color) = entry.ok_or(Error::NotInPalette { row, column, character })?;
                pixels.push(color.premultiplied());
            }
        }
        Ok(Self::new(Image { width, height, pixels }).smooth(false))
    }

    pub(crate) fn new(image: Image) -> Self {
        Self {
            region: image.bounds(),
            is_opaque: image.is_opaque(),
            image: Arc::new(image),
            is_smooth: true,
            tint: Color::WHITE,
            facing: Vec2::splat(1.0),
        }
    }

    pub(crate) fn check_size(width: u32, height: u32) -> Result<(), Error> {
        match width.max(height) {
            ..=Self::MAX_SIDE => Ok(()),
            _ => Err(Error::TooLarge { size: [width, height] }),
        }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.region.width() as u32
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.region.height() as u32
    }

    /// The width and height in pixels.
    pub fn size(&self) -> Vec2 {
        self.region.rect().size()
    }

    /// Whether scaling and turning blend its pixels, as they do at first, or keep them square.
    #[must_use]
    pub fn smooth(self, is_smooth: bool) -> Self {
        Self { is_smooth, ..self }
    }

    /// A copy with its colours and alpha multiplied by those of `tint`, in place of any earlier one.
    #[must_use]
    pub fn tinted(&self, tint: Color) -> Self {
        Self { tint, ..self.clone() }
    }

    /// A copy with left and right swapped.
    #[must_use]
    pub fn flipped_x(&self) -> Self {
        Self { facing: Vec2::new(-self.facing.x, self.facing.y), ..self.clone() }
    }

    /// A copy with top and bottom swapped.
    #[must_use]
    pub fn flipped_y(&self) -> Self {
        Self { facing: Vec2::new(self.facing.x, -self.facing.y), ..self.clone() }
    }

    /// The part with this corner and size in the unflipped picture, as far as it lies inside.
    #[must_use]
    pub fn part(&self, x: u32, y: u32, width: u32, height: u32) -> Self {
        let [x, y, width, height] = [x, y, width, height].map(|n| n.min(crate::Canvas::MAX_SIDE));
        let (left, top) = (self.region.left + x as i32, self.region.top + y as i32);
        let region = Bounds::of_size(width, height).moved(left, top).within(self.region);
        Self { region, ..self.clone() }
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sprite({} × {})", self.width(), self.height())
    }
}

/// A picture cut into frames of one size, numbered from 0 along its rows.
#[derive(Clone, Debug)]
pub struct Sheet {
    picture: Sprite,
    frame: [u32; 2],
}

impl Sheet {
    /// Cuts `picture` into frames, which must fill it exactly.
    pub fn new(picture: Sprite, frame_width: u32, frame_height: u32) -> Result<Self, Error> {
        let (size, frame) = ([picture.width(), picture.height()], [frame_width, frame_height]);
        let divides = |axis: usize| size[axis] > 0 && size[axis].is_multiple_of(frame[axis]);
        if divides(0) && divides(1) {
            Ok(Self { picture, frame })
        } else {
            Err(Error::Frames { frame, size })
        }
    }

    /// How many frames there are: at least one.
    pub fn frame_count(&self) -> usize {
        (self.columns() * (self.picture.height() / self.frame[1])) as usize
    }

    /// A frame. After the last the numbers start again, so a counter loops an animation.
    pub fn frame(&self, index: usize) -> Sprite {
        let (index, [width, height]) = ((index % self.frame_count()) as u32, self.frame);
        let (column, row) = (index % self.columns(), index / self.columns());
        self.picture.part(column * width, row * height, width, height)
    }

    fn columns(&self) -> u32 {
        self.picture.width() / self.frame[0]
    }
}
