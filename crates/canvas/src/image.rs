//! The pixels behind a canvas or a sprite, and their PNG form.

use std::io::Cursor;
use std::ops::Range;

use crate::raster::Bounds;
use crate::raster::blend::{self, Pixel};
use crate::{Color, Error, Sprite};

#[derive(Clone, Default)]
pub(crate) struct Image {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) pixels: Vec<Pixel>,
}

impl Image {
    pub(crate) fn new(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![[0; 4]; width as usize * height as usize] }
    }

    pub(crate) fn from_fn(width: u32, height: u32, mut at: impl FnMut(u32, u32) -> Pixel) -> Self {
        let pixels = (0..width * height).map(|index| at(index % width, index / width)).collect();
        Self { width, height, pixels }
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::of_size(self.width, self.height)
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.pixels.iter().fold(255, |alpha, pixel| alpha & pixel[3]) == 255
    }

    #[inline]
    pub(crate) fn row(&self, y: i32, columns: Range<i32>) -> &[Pixel] {
        &self.pixels[self.indices(y, columns)]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, y: i32, columns: Range<i32>) -> &mut [Pixel] {
        let row = self.indices(y, columns);
        &mut self.pixels[row]
    }

    #[inline]
    fn indices(&self, y: i32, columns: Range<i32>) -> Range<usize> {
        let start = y as usize * self.width as usize;
        start + columns.start as usize..start + columns.end as usize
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

    pub(crate) fn from_png(bytes: &[u8]) -> Result<Self, Error> {
        let invalid = |error: png::DecodingError| Error::Png(error.to_string());
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(invalid)?.size();
        Sprite::check_size(width, height)?;
        let mut reader = decoder.read_info().map_err(invalid)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(invalid)?;
        let samples = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        let colors = samples.map(|samples| match *samples {
            [gray] => Color::rgb(gray, gray, gray),
            [gray, a] => Color::rgba(gray, gray, gray, a),
            [r, g, b] => Color::rgb(r, g, b),
            [r, g, b, a, ..] => Color::rgba(r, g, b, a),
            [] => Color::TRANSPARENT,
        });
        let pixels = colors.map(Color::premultiplied).collect();
        Ok(Self { width: frame.width, height: frame.height, pixels })
    }

    pub(crate) fn to_png(&self) -> Result<Vec<u8>, Error> {
        let invalid = |error: png::EncodingError| Error::Png(error.to_string());
        let straight = |&pixel: &Pixel| {
            let Color { r, g, b, a } = Color::from_premultiplied(pixel);
            [r, g, b, a]
        };
        let pixels: Vec<_> = self.pixels.iter().map(straight).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header().map_err(invalid)?;
        writer.write_image_data(pixels.as_flattened()).map_err(invalid)?;
        writer.finish().map_err(invalid)?;
        Ok(file)
    }
}
