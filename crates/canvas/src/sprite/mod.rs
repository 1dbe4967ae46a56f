//! Pictures to draw, and sheets of them.

mod sheet;
mod variants;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

pub use sheet::Sheet;
use variants::Variants;

use crate::image::Image;
use crate::raster::Bounds;
use crate::raster::blend::{self, Pixel};
use crate::{Color, Error, RgbaImage, Vec2, formats};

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
    pub(crate) source: Arc<Source>,
    pub(crate) region: Bounds,
    /// How many pixels around the region are drawn too. They hold an outline.
    pub(crate) margin: i32,
    /// `None` leaves it to the canvas.
    pub(crate) is_smooth: Option<bool>,
    pub(crate) tint: Color,
    /// -1 for a flipped axis, otherwise 1.
    pub(crate) flip: Vec2,
}

/// What a sprite shares with its clones and parts.
pub(crate) struct Source {
    /// Unlike the address of the source, it is never used again for another.
    id: u64,
    pub(crate) image: Arc<Image>,
    pub(crate) is_opaque: bool,
    variants: Mutex<Variants>,
}

impl Sprite {
    /// The greatest width and height, in pixels.
    pub const MAX_SIDE: u32 = 8192;

    /// Decodes a picture file, whose format it tells from the bytes. It reads PNG, and with the
    /// features of those names also `jpeg`, `gif`, `bmp` and `webp`. An animated file gives its
    /// first frame, and a JPEG or WebP photo is turned as its EXIF data says.
    ///
    /// ```
    /// use coinop_canvas::{Canvas, Sprite};
    ///
    /// let file = Canvas::new(16, 8).to_png()?;
    /// assert_eq!(Sprite::decode(&file)?.width(), 16);
    /// # Ok::<(), coinop_canvas::Error>(())
    /// ```
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        RgbaImage::decode(bytes).map(Self::from)
    }

    /// Decodes a PNG file of any colour type and depth.
    pub fn from_png(bytes: &[u8]) -> Result<Self, Error> {
        formats::png::decode(bytes).map(Self::from)
    }

    /// A sprite from rows of red, green, blue and straight alpha, from the top.
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        let expected = width as usize * height as usize * 4;
        let found = bytes.len();
        if found != expected {
            return Err(Error::Length { expected, found });
        }
        Ok(Self::new(Image::from_rgba(width, height, bytes)))
    }

    /// A sprite with the colour that `color_at` gives for each x and y.
    pub fn from_fn(
        width: u32,
        height: u32,
        color_at: impl FnMut(u32, u32) -> Color,
    ) -> Result<Self, Error> {
        RgbaImage::from_fn(width, height, color_at).map(Self::from)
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
        Ok(Self::new(Image::from_pixels(width, height, pixels)).smooth(false))
    }

    pub(crate) fn new(image: impl Into<Arc<Image>>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let mut image: Arc<Image> = image.into();
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let region = image.bounds();
        let is_opaque = image.is_opaque();
        // Smoothing reads two by two pixels, even where some of them count for nothing.
        if image.width < 2 || image.height < 2 {
            image = Arc::new(image.padded());
        }
        Self {
            source: Arc::new(Source { id, image, is_opaque, variants: Mutex::default() }),
            region,
            margin: 0,
            is_smooth: None,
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

    /// The colour of one pixel, with the sprite's flips and tint, if the pixel is inside.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Color> {
        if x >= self.width() || y >= self.height() {
            return None;
        }
        let x = if self.flip.x < 0.0 { self.width() - 1 - x } else { x };
        let y = if self.flip.y < 0.0 { self.height() - 1 - y } else { y };
        let texel = self.texel(self.region.left + x as i32, self.region.top + y as i32);
        Some(Color::from_premultiplied(blend::tinted(texel, self.tint.premultiplied())))
    }

    /// Sets whether scaling and rotating blend its pixels, or keep them square. By default they
    /// blend, except inside [`Canvas::pixel_art`](crate::Canvas::pixel_art).
    #[must_use]
    pub fn smooth(self, is_smooth: bool) -> Self {
        Self { is_smooth: Some(is_smooth), ..self }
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
        Self { region, margin: 0, ..self.clone() }
    }

    /// The same pixels as a sprite that is larger by the margin, and has none.
    pub(crate) fn with_margin_inside(&self) -> Self {
        Self { region: self.drawn_region(), margin: 0, ..self.clone() }
    }

    pub(crate) fn drawn_region(&self) -> Bounds {
        self.region.grown(self.margin)
    }

    /// A pixel of the source. Those that this sprite does not draw count as transparent.
    fn texel(&self, x: i32, y: i32) -> Pixel {
        let region = self.drawn_region();
        let is_inside = region.columns().contains(&x) && region.rows().contains(&y);
        if is_inside { self.source.image.row(y, x..x + 1)[0] } else { [0; 4] }
    }
}

impl From<RgbaImage> for Sprite {
    fn from(RgbaImage { width, height, colors }: RgbaImage) -> Self {
        let pixels = colors.into_iter().map(Color::premultiplied).collect();
        Self::new(Image::from_pixels(width, height, pixels))
    }
}

impl Sprite {
    /// What tells it from other sprites.
    fn key(&self) -> impl Hash + PartialEq + use<> {
        let flips = [self.flip.x < 0.0, self.flip.y < 0.0];
        (self.source.id, self.region, self.margin, self.is_smooth, self.tint, flips)
    }
}

/// A sprite hashes as its clones do, so it can be the key of a [`cached`](crate::Canvas::cached)
/// picture. Its pixels are not read.
impl Hash for Sprite {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

/// A sprite equals its clones. Its pixels are not read.
impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sprite({} × {})", self.width(), self.height())
    }
}
