//! Every file that these tests load is made here.

mod drawing;
mod ground;
mod layout;
#[cfg(feature = "ldtk")]
mod ldtk;
#[cfg(all(feature = "tiled", feature = "ldtk"))]
#[allow(clippy::disallowed_types, reason = "fuzzing runs for a time")]
mod mutation;
#[cfg(feature = "tiled")]
mod tiled;

use coinop_canvas::{Color, Sprite};

/// The colour of a pixel of `atlas`. Each has its own, so a picture shows where it came from.
fn texel(x: u32, y: u32) -> Color {
    Color::rgb(x as u8, y as u8, 200)
}

/// Four by two tiles of 8 × 8 pixels.
fn atlas() -> Sprite {
    Sprite::from_fn(32, 16, texel).unwrap()
}

#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod files {
    use std::io;

    use coinop_canvas::{Canvas, Sprite};

    pub(crate) fn png(sprite: &Sprite) -> Vec<u8> {
        let mut canvas = Canvas::new(sprite.width(), sprite.height());
        canvas.sprite(sprite, [0.0, 0.0]);
        canvas.to_png().unwrap()
    }

    /// Reads these files, and the atlas as `art/atlas.png`.
    pub(crate) fn reader(
        files: &[(&str, impl AsRef<[u8]>)],
    ) -> impl FnMut(&str) -> io::Result<Vec<u8>> {
        move |path| match files.iter().find(|(name, _)| *name == path) {
            Some((_, bytes)) => Ok(bytes.as_ref().to_vec()),
            None if path == "art/atlas.png" => Ok(png(&crate::atlas())),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }
}

#[test]
fn maps_and_errors_can_be_shared_between_threads() {
    fn round_trip<T: Clone + Send + Sync + 'static>(value: T) -> T {
        std::thread::spawn(move || value).join().unwrap()
    }
    let map = round_trip(drawing::filled([3, 2]));
    let error = round_trip(map.layer("sky").unwrap_err());
    assert_eq!(error.to_string(), r#"there is no layer "sky", only ["tiles"]"#);
}
