//! The colours: those that mean something, and each cave's own.

use coinop::prelude::*;

pub(crate) const TAXI: Color = Color::hex(0xffc629);
pub(crate) const INK: Color = Color::hex(0x10121c);
pub(crate) const PAPER: Color = Color::hex(0xf4f1e8);
pub(super) const FUEL: Color = Color::hex(0x52e0a0);
pub(super) const HULL: Color = Color::hex(0x6cb8ff);
pub(super) const DANGER: Color = Color::hex(0xff5a52);
pub(super) const FLAME: Color = Color::hex(0x5fd0ff);
pub(super) const LAMP: Color = Color::hex(0xffd98a);
pub(super) const STEEL: Color = Color::hex(0x59617a);

/// The look of one cave.
#[derive(Clone, Copy, Debug)]
pub(super) struct Palette {
    /// The air, at the top and at the bottom.
    pub(super) air: [Color; 2],
    pub(super) rock: Color,
    /// What covers the rock's upper faces.
    pub(super) moss: Color,
    /// What shines on it.
    pub(super) glow: Color,
    pub(super) has_crystals: bool,
}

#[rustfmt::skip]
pub(super) const CAVES: [Palette; 6] = [
    //    air                 rock      moss      glow      crystals
    cave([0x123a4a, 0x2f7f7a], 0x2a3440, 0x7ccf6a, 0xb6ff8a, false),
    cave([0x241c52, 0x6a48a0], 0x2c2648, 0xa48ce8, 0xff8af0, true),
    cave([0x47241c, 0xb0703c], 0x3d2a26, 0xe8b060, 0xffd070, false),
    cave([0x14305c, 0x5a9ccc], 0x283a5a, 0xe4f4ff, 0x8af0ff, true),
    cave([0x0c1230, 0x23487c], 0x1f2340, 0x3fc8c0, 0x5affd8, false),
    cave([0x2a0c1c, 0xb03c24], 0x2e1c24, 0xf0783c, 0xffa040, true),
];

const fn cave(air: [u32; 2], rock: u32, moss: u32, glow: u32, has_crystals: bool) -> Palette {
    let air = [Color::hex(air[0]), Color::hex(air[1])];
    let rock = Color::hex(rock);
    let moss = Color::hex(moss);
    let glow = Color::hex(glow);
    Palette { air, rock, moss, glow, has_crystals }
}
