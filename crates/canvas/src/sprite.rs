//! Pictures to draw, and sheets of them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::image::Image;
use crate::raster::Bounds;
use crate::{Color, Error, Vec2};

/// A picture that is cheap to clone. Its parts, tints and flips share its pixels.
///
/// ```
/// use coinop_canvas::{Canvas, Color, Sprite};
///
/// let arrow = Sprite::from_art("#.\n##\n#.", &[('#', Color::WHITE)])?;
/// let mut canvas = Canvas::new(2, 3);
/// canvas.sprite(&arrow.flipped_x().tinted(Color::RED), [0.0, 0.0]);
/// assert_eq!(canvas.pixel(1, 0), Some(Color::RED));
/// # Ok::<(), coinop_canvas::Error>(())
/// ```
#[derive(Clone)]
pub struct Sprite {
    pub(crate) image: Arc<Image>,
    /// Unlike the address of the image, it is never used again for another.
    image_id: u64,
    pub(crate) region: Bounds,
    pub(crate) is_opaque: bool,
    pub(crate) is_smooth: bool,
    pub(crate) tint: Color,
    /// -1 for a flipped axis, otherwise 1.
    pub(crate) flip: Vec2,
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
        let expected = width as usize * height as usize * 4;
        let found = bytes.len();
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

    /// Pixel art: each line of text is a row, and each character is a pixel. `.` is transparent
    /// unless the palette has it. Blank lines and the spaces around a row are ignored. The sprite
    /// is not [smooth](Self::smooth).
    pub fn from_art(art: &str, palette: &[(char, Color)]) -> Result<Self, Error> {
        let rows = art.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
        let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
        let expected = rows.first().map_or(0, |row| row.chars().count());
        let width = expected.try_into().unwrap_or(u32::MAX);
        let height = rows.len().try_into().unwrap_or(u32::MAX);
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
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self {
            image_id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            region: image.bounds(),
            is_opaque: image.is_opaque(),
            image: Arc::new(image),
            is_smooth: true,
            tint: Color::WHITE,
            flip: Vec2::splat(1.0),
        }
    }

    pub(crate) fn check_size(width: u32, height: u32) -> Result<(), Error> {
        if width.max(height) > Self::MAX_SIDE {
            return Err(Error::TooLarge { size: [width, height] });
        }
        Ok(())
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

    /// Sets whether scaling and rotating blend its pixels, as they do by default, or keep them square.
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
        Self { flip: Vec2::new(-self.flip.x, self.flip.y), ..self.clone() }
    }

    /// A copy with top and bottom swapped.
    #[must_use]
    pub fn flipped_y(&self) -> Self {
        Self { flip: Vec2::new(self.flip.x, -self.flip.y), ..self.clone() }
    }

    /// The part with this corner and size in the unflipped picture, as far as it lies inside.
    #[must_use]
    pub fn part(&self, x: u32, y: u32, width: u32, height: u32) -> Self {
        let [x, y, width, height] = [x, y, width, height].map(|n| n.min(crate::Canvas::MAX_SIDE));
        let left = self.region.left + x as i32;
        let top = self.region.top + y as i32;
        let region = Bounds::of_size(width, height).moved(left, top).within(self.region);
        Self { region, ..self.clone() }
    }
}

/// A sprite hashes as its clones do, so it can be the key of a [`cached`](crate::Canvas::cached)
/// picture. Its pixels are not read.
impl Hash for Sprite {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let flips = [self.flip.x < 0.0, self.flip.y < 0.0];
        (self.image_id, self.region, self.is_smooth, self.tint, flips).hash(state);
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sprite({} × {})", self.width(), self.height())
    }
}

/// A picture cut into frames of one size, numbered from 0 along its rows.
///
/// ```
/// use coinop_canvas::{Color, Sheet, Sprite};
///
/// let strip = Sprite::from_fn(64, 16, |x, _| Color::hsv(x as f32, 1.0, 1.0))?;
/// let sheet = Sheet::new(strip, 16, 16)?;
/// assert_eq!(sheet.frame_count(), 4);
/// assert_eq!(sheet.frame(2).width(), 16);
/// # Ok::<(), coinop_canvas::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    picture: Sprite,
    frame: [u32; 2],
}

impl Sheet {
    /// Cuts `picture` into frames, which must fill it exactly.
    pub fn new(picture: Sprite, frame_width: u32, frame_height: u32) -> Result<Self, Error> {
        let size = [picture.width(), picture.height()];
        let frame = [frame_width, frame_height];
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
        let index = (index % self.frame_count()) as u32;
        let column = index % self.columns();
        let row = index / self.columns();
        let [width, height] = self.frame;
        self.picture.part(column * width, row * height, width, height)
    }

    fn columns(&self) -> u32 {
        self.picture.width() / self.frame[0]
    }
}
