//! The game's name, built of bricks.

use coinop::prelude::*;

use super::bricks::draw_brick;
use super::palette::{self, INK};
use crate::rules::Wall;

const NAME: &str = "
    rrr..ooo..yyy..ggg.c..c..ppp
    r..r.o..o..y..g....c.c..p...
    rrr..ooo...y..g....cc....pp.
    r..r.o.o...y..g....c.c.....p
    rrr..o..o.yyy..ggg.c..c.ppp.";
const CELLS: Vec2 = Vec2::new(28.0, 5.0);
/// In pixels.
const CELL: Vec2 = Vec2::new(30.0, 28.0);
const MARGIN: Vec2 = Vec2::new(44.0, 30.0);

pub(super) fn logo() -> Sprite {
    let place = |column: f32, row: f32| MARGIN + Vec2::new(column * CELL.x, row * CELL.y);
    let size = place(CELLS.x, CELLS.y) + MARGIN;
    let mut canvas = Canvas::new(size.x as u32, size.y as u32);
    // A sign of its own, since the demo's bricks are behind it.
    let sign = canvas.visible().inset(3.0);
    canvas.round_rect(sign, 24.0, INK);
    canvas.stroke_round_rect(sign, 24.0, 5.0, palette::sky(0).neon);
    for (cell, brick) in Wall::new(NAME).bricks() {
        let face = Rect::at(place(cell.column as f32, cell.row as f32), CELL).inset(1.0);
        draw_brick(&mut canvas, face, brick);
    }
    canvas.to_sprite()
}
