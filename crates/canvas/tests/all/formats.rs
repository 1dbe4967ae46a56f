//! Picture files, written by the `image` crate's encoders.

use std::io::Cursor;

use coinop_canvas::{Color, Error, Sprite};
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};

use crate::wild_input::{fuzz, mutated};

const FORMATS: [(ImageFormat, &str, bool); 5] = [
    (ImageFormat::Png, "PNG", true),
    (ImageFormat::Bmp, "BMP", cfg!(feature = "bmp")),
    (ImageFormat::Gif, "GIF", cfg!(feature = "gif")),
    (ImageFormat::Jpeg, "JPEG", cfg!(feature = "jpeg")),
    (ImageFormat::WebP, "WebP", cfg!(feature = "webp")),
];

/// Red on the left and blue on the right.
fn flag(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| {
        Rgb(if x < width / 2 { [255, 0, 0] } else { [0, 0, 255] })
    })
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn is_red(color: Option<Color>) -> bool {
    color.is_some_and(|Color { r, g, b, a }| r > 250 && g < 5 && b < 5 && a == 255)
}

#[test]
fn each_format_opens_or_names_its_feature() {
    for (format, name, is_enabled) in FORMATS {
        let result = Sprite::decode(&encoded(&flag(32, 16), format));
        if is_enabled {
            let sprite = result.unwrap();
            assert_eq!((sprite.width(), sprite.height()), (32, 16), "{name}");
            assert!(is_red(sprite.pixel(3, 8)) && !is_red(sprite.pixel(28, 8)), "{name}");
        } else {
            let feature = name.to_lowercase();
            let expected = format!("reading a {name} picture needs the feature `{feature}`");
            assert_eq!(result.unwrap_err().to_string(), expected);
        }
    }
    assert_eq!(Sprite::decode(b"<svg/>").unwrap_err(), Error::UnknownFormat);
    assert_eq!(Sprite::decode(b"").unwrap_err(), Error::UnknownFormat);
}

#[test]
fn a_picture_that_is_too_large_or_half_written_is_refused() {
    let noise = RgbImage::from_fn(40, 40, |x, y| Rgb([(x * y * 37) as u8, 0, 0]));
    for (format, name, _) in FORMATS.into_iter().filter(|&(_, _, is_enabled)| is_enabled) {
        let error = Sprite::decode(&encoded(&flag(8200, 1), format)).unwrap_err();
        assert_eq!(error, Error::TooLarge { size: [8200, 1] }, "{name}");
        let file = encoded(&noise, format);
        let error = Sprite::decode(&file[..file.len() * 3 / 4]).unwrap_err().to_string();
        assert!(error.starts_with(&format!("not a valid {name} picture: ")), "{error}");
    }
}

#[test]
#[cfg_attr(not(feature = "jpeg"), ignore = "needs the feature `jpeg`")]
fn a_photo_is_turned_as_its_exif_says() {
    // One entry: the tag 0x112 with the value 6, which is a quarter turn clockwise.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    flag(32, 16).write_with_encoder(encoder).unwrap();
    let sprite = Sprite::decode(&file).unwrap();
    assert_eq!((sprite.width(), sprite.height()), (16, 32));
    assert!(is_red(sprite.pixel(12, 3)) && !is_red(sprite.pixel(3, 28)));
}

#[test]
fn decoding_survives_mutation() {
    let files = FORMATS.map(|(format, ..)| encoded(&flag(24, 16), format));
    let mut refused = 0;
    fuzz(400, |random| {
        for file in &files {
            match Sprite::decode(&mutated(file, random)) {
                Ok(sprite) => assert!(sprite.width().max(sprite.height()) <= Sprite::MAX_SIDE),
                Err(_) => refused += 1,
            }
        }
    });
    assert!(refused > 0);
}
