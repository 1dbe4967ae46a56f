//! PNG files, which need no feature.

use std::io::Cursor;

use crate::{Color, Error, RgbaImage, Sprite};

pub(crate) fn decode(bytes: &[u8]) -> Result<RgbaImage, Error> {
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
    Ok(RgbaImage { width: frame.width, height: frame.height, colors: colors.collect() })
}

pub(crate) fn encode(
    width: u32,
    height: u32,
    colors: impl Iterator<Item = Color>,
) -> Result<Vec<u8>, Error> {
    let invalid = |error: png::EncodingError| Error::Png(error.to_string());
    let pixels: Vec<_> = colors.map(|Color { r, g, b, a }| [r, g, b, a]).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().map_err(invalid)?;
    writer.write_image_data(pixels.as_flattened()).map_err(invalid)?;
    writer.finish().map_err(invalid)?;
    Ok(file)
}
