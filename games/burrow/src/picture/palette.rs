//! Those colours of the art's palette that the code draws with.

use coinop::prelude::*;

pub(super) const INK: Color = Color::hex(0x1a1426);
pub(super) const NIGHT: Color = Color::hex(0x2a2040);
pub(super) const SOIL: Color = Color::hex(0x2e1c26);
pub(super) const WHITE: Color = Color::hex(0xf8fbf5);
pub(super) const CREAM: Color = Color::hex(0xfbe9c4);
pub(super) const SAND: Color = Color::hex(0xe6bb7c);
pub(super) const CLAY: Color = Color::hex(0x9a5f3c);
pub(super) const ORANGE: Color = Color::hex(0xf07a38);
pub(super) const AMBER: Color = Color::hex(0xfbb040);
pub(super) const YELLOW: Color = Color::hex(0xffe272);
pub(super) const SHOOT: Color = Color::hex(0xc3e56f);
pub(super) const SKY: Color = Color::hex(0x7cc1e4);
pub(super) const ICE: Color = Color::hex(0xb5e6f2);
pub(super) const BLUSH: Color = Color::hex(0xf9b4a8);
