//! How a picture looks to other eyes: colour blindness, and flashes.

mod color_filter;
mod flashes;

pub use color_filter::{ColorBlindness, ColorFilter};
pub use flashes::FlashMeter;

use coinop_math::powf;

/// The light, from 0 to 1, that an sRGB byte stands for.
fn to_linear(byte: usize) -> f32 {
    let value = byte as f32 / 255.0;
    if value <= 0.04045 { value / 12.92 } else { powf((value + 0.055) / 1.055, 2.4) }
}

/// The sRGB byte for an amount of light, which is clipped to the range from 0 to 1.
fn from_linear(light: f32) -> u8 {
    let value = match light {
        ..=0.003_130_8 => light * 12.92,
        1.0.. => 1.0,
        _ => 1.055 * powf(light, 1.0 / 2.4) - 0.055,
    };
    crate::color::to_byte(value)
}
