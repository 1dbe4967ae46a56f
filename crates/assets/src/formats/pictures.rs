//! Sprites, fonts and animations.

use coinop_canvas::{Color, Font, Sprite};

use crate::{Cause, File, Load};

impl Load for Sprite {
    const EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "gif", "bmp", "webp"];

    fn load(file: &File) -> Result<Self, Cause> {
        Ok(Self::decode(file.bytes())?)
    }

    /// Magenta and black squares, which nobody takes for art.
    fn placeholder() -> Self {
        let color_at = |x, y| if x / 8 == y / 8 { Color::rgb(255, 0, 255) } else { Color::BLACK };
        Self::from_fn(16, 16, color_at).expect("the size is within the limit")
    }
}

impl Load for Font {
    const EXTENSIONS: &[&str] = &["ttf", "otf", "ttc", "woff2", "fnt"];

    fn load(file: &File) -> Result<Self, Cause> {
        Ok(Self::load(file.path(), &mut |path| file.read(path))?)
    }

    fn placeholder() -> Self {
        Self::regular()
    }
}

#[cfg(feature = "aseprite")]
impl Load for coinop_animation::Animation {
    const EXTENSIONS: &[&str] = &["aseprite", "ase", "json"];

    fn load(file: &File) -> Result<Self, Cause> {
        Ok(Self::load(file.path(), &mut |path| file.read(path))?)
    }

    fn placeholder() -> Self {
        Self::from_frames([(Sprite::placeholder(), 1.0)]).expect("there is a frame")
    }
}
