//! The picture that stands for a game on a desktop and in a browser's tab.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use coinop::canvas::{Canvas, Color, Font, Paint, Rect, Sprite, TextStyle};

const SIDE: u32 = 256;
const WHOLE: Rect = Rect::new(0.0, 0.0, SIDE as f32, SIDE as f32);

/// The game's `icon.png`, or else the first letter of its title, as a PNG file of 256 × 256.
pub(super) fn of(folder: &Path, title: &str) -> Result<Vec<u8>> {
    let mut canvas = Canvas::new(SIDE, SIDE);
    let path = folder.join("icon.png");
    if path.exists() {
        draw_file(&mut canvas, &path).with_context(|| format!("cannot read {}", path.display()))?;
    } else {
        draw_initial(&mut canvas, title);
    }
    Ok(canvas.to_png()?)
}

/// An icon as macOS keeps it: a list of one entry, whose type `ic08` is a PNG file of 256 × 256.
pub(super) fn icns(png: &[u8]) -> Vec<u8> {
    let chunk =
        |kind: &[u8], body: &[u8]| [kind, &(body.len() as u32 + 8).to_be_bytes(), body].concat();
    chunk(b"icns", &chunk(b"ic08", png))
}

/// An icon as Windows keeps it: a list of one entry, which is a PNG file of 256 × 256.
pub(super) fn ico(png: &[u8]) -> Vec<u8> {
    // The type and the count, then a size of 0 for 256, no palette, one plane and 32 bits.
    const HEAD: [u8; 14] = [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0];
    let start = HEAD.len() as u32 + 8;
    // The resource after it must start on a multiple of four, and editpe does not see to that.
    let mut png = png.to_vec();
    png.resize(png.len().next_multiple_of(4), 0);
    [&HEAD[..], &(png.len() as u32).to_le_bytes(), &start.to_le_bytes(), &png].concat()
}

/// An icon for a phone, which wants it opaque and cuts up to a tenth off each side.
pub(super) fn on_tile(png: &[u8], side: u32, background: u32) -> Result<Vec<u8>> {
    let mut canvas = Canvas::new(side, side);
    canvas.clear(Color::hex(background));
    let tile = Rect::new(0.0, 0.0, side as f32, side as f32);
    canvas.sprite_in(&Sprite::from_png(png)?.smooth(true), tile.inset(side as f32 / 10.0));
    Ok(canvas.to_png()?)
}

fn draw_file(canvas: &mut Canvas, path: &Path) -> Result<()> {
    let sprite = Sprite::from_png(&fs::read(path)?)?;
    let mut original = Canvas::new(sprite.width(), sprite.height());
    original.sprite(&sprite, [0.0, 0.0]);
    let sprite = original.thumbnail(SIDE, SIDE).to_sprite();
    let side = sprite.width().max(sprite.height());
    let place = Rect::centered(WHOLE.center(), sprite.size() * (SIDE as f32 / side as f32));
    // A small icon is pixel art, and stays crisp.
    canvas.sprite_in(&sprite.smooth(side > 64), place);
    Ok(())
}

fn draw_initial(canvas: &mut Canvas, title: &str) {
    let tile = WHOLE.inset(20.0);
    canvas.round_rect(
        tile,
        48.0,
        Paint::vertical(tile, Color::hex(0x3b4680), Color::hex(0x171b36)),
    );
    canvas.circle(
        WHOLE.center(),
        80.0,
        Paint::vertical(tile, Color::hex(0xffe27a), Color::hex(0xe8950f)),
    );
    let initial = title.chars().find(|it| it.is_alphanumeric() && Font::bold().has_glyph(*it));
    let style = TextStyle::new(104.0).bold().centered().color(Color::hex(0x171b36));
    canvas.text(String::from_iter(initial).to_uppercase(), WHOLE.center(), &style);
}
