//! What stands between two wells.

use coinop::i18n_texts::Texts;
use coinop::prelude::*;

use super::field::{ALARM, AREA};
use super::panels::{self, LABEL};
use super::{FRAME, GOLD, INK, WIDTH, font, tiles};
use crate::rules::{Board, Piece, Shape};

/// How far each player's well is from where a single one stands.
pub(super) const WELL_OFFSETS: [f32; 2] = [-95.0, 95.0];

const COLUMN: Rect = Rect::new(134.0, 8.0, 52.0, 0.0);
const NEXT: Rect = Rect { height: 84.0, ..COLUMN };
const HOLD: Rect = Rect { y: 102.0, height: 38.0, ..COLUMN };
const LINES: Rect = Rect { y: 150.0, height: 28.0, ..COLUMN };
/// The side of a block in these narrow panels.
const SMALL: f32 = 5.0;

pub(super) fn draw(canvas: &mut Canvas, boards: &[Board], texts: &Texts) {
    for (panel, id) in [(NEXT, "hud-coming"), (HOLD, "hud-hold"), (LINES, "hud-lines")] {
        panels::frame(canvas, panel, FRAME);
        font::write(canvas, &texts.get(id), Rect { height: 15.0, ..panel }, 1, LABEL);
        let divider = Rect::new(WIDTH / 2.0 - 0.5, panel.y + 15.0, 1.0, panel.height - 18.0);
        canvas.rect(divider, FRAME.alpha(0.5));
    }
    for ((board, side), offset) in boards.iter().zip([-13.0, 13.0]).zip(WELL_OFFSETS) {
        let x = WIDTH / 2.0 + side;
        for (&shape, y) in board.next().iter().zip([25.0, 47.0, 69.0]) {
            preview(canvas, shape, tiles::color(shape), Vec2::new(x, NEXT.y + y));
        }
        if let Some(shape) = board.held {
            let color = if board.has_swapped { FRAME } else { tiles::color(shape) };
            preview(canvas, shape, color, Vec2::new(x, HOLD.y + 25.0));
        }
        let lines = Rect::centered([x, LINES.y + 20.0], [24.0, 0.0]);
        font::write(canvas, &texts.get(board.score.lines), lines, 1, GOLD);
        incoming(
            canvas,
            board,
            AREA.center().x + offset - side.signum() * (AREA.width / 2.0 + 2.0),
        );
    }
}

/// A bar on the well's inner wall, as high as the rows that are about to rise.
fn incoming(canvas: &mut Canvas, board: &Board, x: f32) {
    for row in 0..board.incoming.min((AREA.height / tiles::SIDE) as u32) {
        let y = AREA.bottom() - (row as f32 + 0.5) * tiles::SIDE;
        canvas.rect(Rect::centered([x, y], [6.0, tiles::SIDE]), INK);
        canvas.rect(Rect::centered([x, y], [4.0, tiles::SIDE - 2.0]), ALARM);
    }
}

fn preview(canvas: &mut Canvas, shape: Shape, color: Color, center: Vec2) {
    for offset in panels::cells_around_center(Piece::entering(shape)) {
        let corner = (center + offset * SMALL - Vec2::splat(SMALL / 2.0)).round();
        canvas.rect(Rect::at(corner, [SMALL; 2]), color.mix(INK, 0.55));
        canvas.rect(Rect::at(corner, [SMALL - 1.0; 2]), color.lighter(0.4));
        canvas.rect(Rect::at(corner + Vec2::splat(1.0), [SMALL - 2.0; 2]), color);
    }
}
