//! Picture files: telling their formats apart, reading them and writing them.

#[cfg(feature = "gif-encoder")]
mod gif_encoder;
#[cfg(any(feature = "bmp", feature = "gif", feature = "jpeg", feature = "webp"))]
mod optional;
#[cfg(feature = "gif-encoder")]
mod palette;
pub(crate) mod png;
mod rgba_image;

#[cfg(feature = "gif-encoder")]
pub use gif_encoder::GifEncoder;
pub use rgba_image::RgbaImage;

use crate::Error;

/// A format that is read only with a feature.
#[derive(Clone, Copy)]
struct Format {
    name: &'static str,
    feature: &'static str,
    is_enabled: bool,
}

const BMP: Format = Format { name: "BMP", feature: "bmp", is_enabled: cfg!(feature = "bmp") };
const GIF: Format = Format { name: "GIF", feature: "gif", is_enabled: cfg!(feature = "gif") };
const JPEG: Format = Format { name: "JPEG", feature: "jpeg", is_enabled: cfg!(feature = "jpeg") };
const WEBP: Format = Format { name: "WebP", feature: "webp", is_enabled: cfg!(feature = "webp") };

/// Reads a picture in the format that its first bytes show.
fn decode(bytes: &[u8]) -> Result<RgbaImage, Error> {
    let format = match bytes {
        [0x89, b'P', b'N', b'G', ..] => return png::decode(bytes),
        [b'B', b'M', ..] => BMP,
        [b'G', b'I', b'F', b'8', ..] => GIF,
        [0xff, 0xd8, 0xff, ..] => JPEG,
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => WEBP,
        _ => return Err(Error::UnknownFormat),
    };
    match format.is_enabled {
        #[cfg(any(feature = "bmp", feature = "gif", feature = "jpeg", feature = "webp"))]
        true => optional::decode(bytes, format),
        _ => Err(Error::FeatureOff { format: format.name, feature: format.feature }),
    }
}
