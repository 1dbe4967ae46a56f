//! The colours.

use coinop::prelude::*;

use crate::rules::{Brick, LEVELS, Power};

pub(super) const GOLD: Color = Color::hex(0xffd166);
pub(super) const FLAME: Color = Color::hex(0xff7a2e);
pub(super) const ICE: Color = Color::hex(0x8fe3ff);
pub(super) const DANGER: Color = Color::hex(0xff4d5e);
pub(super) const INK: Color = Color::hex(0x0d0a1f);
pub(super) const PAPER: Color = Color::hex(0xf4f1ff);

/// Red, orange, yellow, green, cyan, blue and purple.
#[rustfmt::skip]
pub(super) const RAINBOW: [Color; 7] = [
    Color::hex(0xff4f79), Color::hex(0xff8c42), Color::hex(0xffd23f), Color::hex(0x4fdc8b),
    Color::hex(0x33d1e8), Color::hex(0x4f8bff), Color::hex(0xb36bff),
];

/// The colours of a level's landscape.
#[derive(Clone, Copy)]
pub(super) struct Sky {
    pub zenith: Color,
    pub horizon: Color,
    pub sun: Color,
    /// The rails, and what is lit in the panels.
    pub neon: Color,
}

#[rustfmt::skip]
const SKIES: [[u32; 4]; LEVELS.len()] = [
    // zenith  horizon   sun       neon
    [0x120c33, 0xc2457a, 0xff9a5c, 0xff7eb6],
    [0x04142e, 0x1490a8, 0x5cf2ff, 0x4fe8e0],
    [0x1c0a1c, 0xc8502a, 0xff8a3c, 0xffa04f],
    [0x1d0826, 0xb02a5c, 0xff6f9c, 0xff6f91],
    [0x06181f, 0x1f9a74, 0x8cff9e, 0x6ff0a8],
    [0x120a38, 0x7440d0, 0xff7de9, 0xc08bff],
    [0x081028, 0x4a72b8, 0x9cc8ff, 0x8fbaff],
    [0x14061f, 0xd0662e, 0xffa347, 0xffd166],
];

pub(super) fn sky(level: usize) -> Sky {
    let [zenith, horizon, sun, neon] = SKIES[level].map(Color::hex);
    Sky { zenith, horizon, sun, neon }
}

pub(super) fn of_brick(brick: Brick) -> Color {
    match brick {
        Brick::Plain(color) => RAINBOW[usize::from(color)],
        Brick::Tough { strength: 2, .. } => Color::hex(0xb9c4e6),
        Brick::Tough { .. } => Color::hex(0xd9a441),
        Brick::Steel => Color::hex(0x4a5068),
        Brick::Bomb => Color::hex(0x45202e),
        Brick::Gift => Color::hex(0xfdf6ff),
    }
}

pub(super) fn of_power(power: Power) -> Color {
    match power {
        Power::Wide => RAINBOW[5],
        Power::Split => RAINBOW[4],
        Power::Laser => RAINBOW[2],
        Power::Fire => FLAME,
        Power::Slow => RAINBOW[6],
        Power::Shield => RAINBOW[3],
        Power::Life => Color::hex(0xff7eb6),
        Power::Narrow => DANGER,
    }
}
