//! Colours.

use serde::{Deserialize, Serialize};

/// An sRGB colour with straight (not premultiplied) alpha.
///
/// ```
/// use coinop_canvas::Color;
///
/// let orange = Color::hex(0xff8000);
/// assert_eq!(orange.darker(0.5), Color::rgb(128, 64, 0));
/// assert_eq!(orange.alpha(0.2), Color::rgba(255, 128, 0, 51));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Alpha: 0 is transparent and 255 opaque.
    pub a: u8,
}

macro_rules! named_colors {
    ($($name:ident = $hex:literal,)*) => {
        $(#[doc = concat!("`", stringify!($hex), "`.")]
        pub const $name: Self = Self::hex($hex);)*
    };
}

impl Color {
    /// No colour at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);

    named_colors! {
        BLACK  = 0x000000,
        GRAY   = 0x808080,
        WHITE  = 0xffffff,
        RED    = 0xe8404a,
        ORANGE = 0xff8c32,
        GOLD   = 0xffc933,
        YELLOW = 0xffee58,
        GREEN  = 0x3ec46d,
        CYAN   = 0x35d0e6,
        BLUE   = 0x3d7bf5,
        NAVY   = 0x141c3a,
        PURPLE = 0x9b5de5,
        PINK   = 0xff6fb0,
        BROWN  = 0x8a5a3b,
    }

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with alpha.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// An opaque colour by hue, and by saturation and value from 0 to 1.
    pub fn hsv(hue_degrees: f32, saturation: f32, value: f32) -> Self {
        let channel = |sixths_from_peak: f32| {
            let sector = (hue_degrees / 60.0 + sixths_from_peak).rem_euclid(6.0);
            let dip = sector.min(4.0 - sector).clamp(0.0, 1.0);
            to_byte(value * (1.0 - saturation * dip))
        };
        Self::rgb(channel(5.0), channel(3.0), channel(1.0))
    }

    /// This colour with its alpha set to `alpha`, from 0 to 1.
    #[must_use]
    pub const fn alpha(self, alpha: f32) -> Self {
        Self { a: to_byte(alpha), ..self }
    }

    /// This colour with its alpha multiplied by `opacity`.
    #[must_use]
    pub const fn faded(self, opacity: f32) -> Self {
        self.alpha(self.a as f32 / 255.0 * opacity)
    }

    /// The colour that lies `amount` (0 to 1) of the way to `other`.
    #[must_use]
    pub const fn mix(self, other: Self, amount: f32) -> Self {
        const fn channel(from: u8, to: u8, amount: f32) -> u8 {
            (from as f32 + (to as f32 - from as f32) * amount.clamp(0.0, 1.0) + 0.5) as u8
        }
        Self {
            r: channel(self.r, other.r, amount),
            g: channel(self.g, other.g, amount),
            b: channel(self.b, other.b, amount),
            a: channel(self.a, other.a, amount),
        }
    }

    /// Mixed with white by `amount`, keeping its alpha.
    #[must_use]
    pub const fn lighter(self, amount: f32) -> Self {
        self.mix(Self { a: self.a, ..Self::WHITE }, amount)
    }

    /// Mixed with black by `amount`, keeping its alpha.
    #[must_use]
    pub const fn darker(self, amount: f32) -> Self {
        self.mix(Self { a: self.a, ..Self::BLACK }, amount)
    }

    pub(crate) fn premultiplied(self) -> [u8; 4] {
        crate::raster::blend::scale([self.r, self.g, self.b, 255], self.a)
    }

    pub(crate) fn from_premultiplied([r, g, b, a]: [u8; 4]) -> Self {
        let straight = |channel: u8| {
            let rounded = (u32::from(channel) * 255 + u32::from(a) / 2).checked_div(a.into());
            rounded.unwrap_or(0).min(255) as u8
        };
        Self::rgba(straight(r), straight(g), straight(b), a)
    }
}

/// Maps 0 to 1 onto 0 to 255, and NaN to 0.
pub(crate) const fn to_byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}
