//! The formats that the `image` crate reads.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use super::{Format, JPEG};
use crate::{Color, Error, RgbaImage, Sprite};

pub(super) fn decode(bytes: &[u8], format: Format) -> Result<RgbaImage, Error> {
    let invalid = |cause: String| Error::Picture { format: format.name, cause };
    let failed = |error: ImageError| match error {
        // Its own message would name the format a second time.
        ImageError::Decoding(error) => {
            invalid(std::error::Error::source(&error).unwrap_or(&error).to_string())
        }
        other => invalid(other.to_string()),
    };
    if format.name == JPEG.name && !is_whole_jpeg(bytes) {
        return Err(invalid("the file is cut short".into()));
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let reader = reader.map_err(|error| invalid(error.to_string()))?;
    let mut decoder = reader.into_decoder().map_err(failed)?;
    let (width, height) = decoder.dimensions();
    Sprite::check_size(width, height)?;
    // Damaged metadata is no reason to refuse the pixels.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(failed)?;
    picture.apply_orientation(orientation);
    let rgba = picture.into_rgba8();
    let colors = rgba.pixels().map(|&image::Rgba([r, g, b, a])| Color::rgba(r, g, b, a));
    Ok(RgbaImage { width: rgba.width(), height: rgba.height(), colors: colors.collect() })
}

/// Whether the marker for the end follows the first scan. The decoder would paint whatever is
/// missing grey. Segments are skipped by their lengths, since one may hold a whole thumbnail.
fn is_whole_jpeg(mut bytes: &[u8]) -> bool {
    const START_OF_IMAGE: u8 = 0xd8;
    const END_OF_IMAGE: u8 = 0xd9;
    const START_OF_SCAN: u8 = 0xda;
    loop {
        let skipped = match *bytes {
            [] => return false,
            [0xff, START_OF_SCAN, ..] => {
                return bytes.windows(2).any(|marker| marker == [0xff, END_OF_IMAGE]);
            }
            [0xff, 0 | 0xff | START_OF_IMAGE, ..] => 1,
            [0xff, _, high, low, ..] => 2 + usize::from(u16::from_be_bytes([high, low])),
            _ => 1,
        };
        bytes = bytes.get(skipped..).unwrap_or_default();
    }
}
