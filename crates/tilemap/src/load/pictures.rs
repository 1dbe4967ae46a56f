//! The pictures of tilesets and image layers.

use coinop_canvas::Sprite;

use crate::Error;

/// A picture file, or the first frame of an Aseprite file.
pub(super) fn decode(path: &str, bytes: &[u8]) -> Result<Sprite, Error> {
    let name = path.to_ascii_lowercase();
    if name.ends_with(".aseprite") || name.ends_with(".ase") {
        return first_frame(path, bytes);
    }
    Sprite::decode(bytes).map_err(Error::invalid)
}

#[cfg(feature = "aseprite")]
fn first_frame(path: &str, bytes: &[u8]) -> Result<Sprite, Error> {
    match coinop_animation::Animation::load_frame(path, 0, &mut |_| Ok(bytes.into())) {
        Ok(image) => Ok(image.into()),
        // The whole message would name the file a second time.
        Err(coinop_animation::Error::Invalid { cause, .. }) => Err(Error::invalid(cause)),
        Err(error) => Err(Error::invalid(error)),
    }
}

#[cfg(not(feature = "aseprite"))]
fn first_frame(_: &str, _: &[u8]) -> Result<Sprite, Error> {
    let cause = "reading an Aseprite file needs the feature `aseprite`";
    Err(Error::new(crate::ErrorKind::Unsupported, cause))
}
