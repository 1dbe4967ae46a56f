//! The blocks. Each shape has a mark of its own as well as a colour.

use std::sync::LazyLock;

use coinop::prelude::*;

use crate::rules::Shape;

/// The side of a block, in pixels.
pub(super) const SIDE: f32 = 12.0;

/// The face of a block, and the six rows of its mark.
#[rustfmt::skip]
const FACES: [(u32, [&str; 6]); 7] = [
    (0x35c8e8, ["......", "ssssss", "llllll", "ssssss", "llllll", "......"]), // I
    (0x4a72f0, ["ssssss", "s....l", "s....l", "s....l", "s....l", "llllll"]), // J
    (0xf5902e, ["......", ".llll.", ".llls.", ".llls.", ".ssss.", "......"]), // L
    (0xf7cf3a, [".ssss.", "s....l", "s.ll.l", "s.ll.l", "s....l", ".llll."]), // O
    (0x54cc5a, ["...sl.", "..sl..", ".sl..s", "sl..sl", "l..sl.", "..sl.."]), // S
    (0xb45ce8, ["..ll..", ".l..l.", "l....l", "s....s", ".s..s.", "..ss.."]), // T
    (0xee4a5a, ["..ll..", "..ls..", "llllll", "sslsss", "..ls..", "..ss.."]), // Z
];

static TILES: LazyLock<[Sprite; 7]> =
    LazyLock::new(|| FACES.map(|(hex, mark)| carve(Color::hex(hex), mark)));
static STONE: LazyLock<Sprite> = LazyLock::new(|| carve(Color::hex(0x5a5f80), ["......"; 6]));
static GHOST: LazyLock<Sprite> = LazyLock::new(|| {
    let shade = |x: u32, y: u32| match x.min(y).min(11 - x).min(11 - y) {
        0 => 0.0,
        1 => 0.85,
        _ => 0.16,
    };
    Sprite::from_fn(12, 12, |x, y| Color::WHITE.alpha(shade(x, y)))
        .expect("a small sprite")
        .smooth(false)
});

pub(super) fn color(shape: Shape) -> Color {
    Color::hex(FACES[shape as usize].0)
}

pub(super) fn tile(shape: Shape) -> &'static Sprite {
    &TILES[shape as usize]
}

/// A block with the life gone out of it.
pub(super) fn stone() -> &'static Sprite {
    &STONE
}

pub(super) fn ghost(shape: Shape) -> Sprite {
    GHOST.tinted(color(shape))
}

fn carve(face: Color, mark: [&str; 6]) -> Sprite {
    let middle: String = mark.map(|row| format!("lff{}fso\n", row.replace('.', "f"))).concat();
    let art = format!(
        "wwlllllllfso\nwwfffffffsso\nlfffffffffso\n{middle}lfffffffffso\nfsssssssssso\noooooooooooo"
    );
    // Shadows lean towards the night's violet, which keeps them from looking muddy.
    let night = Color::hex(0x1a1040);
    let palette = [
        ('w', face.lighter(0.85)),
        ('l', face.lighter(0.45)),
        ('f', face),
        ('s', face.mix(night, 0.35)),
        ('o', face.mix(night, 0.8)),
    ];
    Sprite::from_art(&art, &palette).expect("a valid block")
}
