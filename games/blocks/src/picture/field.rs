//! The well and all that is in it.

use coinop::prelude::*;

use super::tiles::{self, SIDE};
use super::{FRAME, panels};
use crate::rules::{Board, CLEAR_STEPS, COLUMNS, Cell, LOCK_STEPS, Phase, Piece, ROWS};

pub(super) const AREA: Rect = Rect::new(100.0, 8.0, COLUMNS as f32 * SIDE, ROWS as f32 * SIDE);
pub(super) const ALARM: Color = Color::hex(0xff4a4a);

pub(super) fn cell_rect([x, y]: Cell) -> Rect {
    Rect::at(AREA.top_left() + Vec2::new(x as f32, y as f32) * SIDE, [SIDE; 2])
}

/// `pulse` is 1 on the music's beat and falls to 0.
pub(super) fn draw(canvas: &mut Canvas, board: &Board, pulse: f32, with_ghost: bool) {
    let alarm = (board.danger() * 2.0 - 1.0).max(0.0) * (0.55 + 0.45 * pulse);
    panels::frame(canvas, AREA, FRAME.lighter(0.2 * pulse).mix(ALARM, alarm));
    for x in (0..COLUMNS).step_by(2) {
        canvas.rect(
            Rect { height: AREA.height, ..cell_rect([x, 0]) },
            Color::hex(0x8088ff).alpha(0.045),
        );
    }
    for y in 0..6 {
        let glow = ALARM.alpha(alarm * 0.05 * (6 - y) as f32);
        canvas.rect(Rect { width: AREA.width, ..cell_rect([0, y]) }, glow);
    }
    canvas.clipped(AREA, |canvas| {
        stack(canvas, board);
        match board.phase {
            Phase::Falling => piece(canvas, board, with_ghost),
            Phase::Clearing(steps) => {
                for y in board.well.full_rows() {
                    flash(canvas, y, steps);
                }
            }
            Phase::Over(_) => {}
        }
    });
}

/// How many columns of a full line have gone on either side of the middle.
pub(super) fn columns_gone(steps: u32) -> i32 {
    ((steps * 7 / CLEAR_STEPS) as i32 - 1).clamp(0, COLUMNS / 2)
}

fn stack(canvas: &mut Canvas, board: &Board) {
    for y in 0..ROWS {
        if board.well.full_rows().any(|full| full == y) {
            continue;
        }
        let is_stone = ROWS - y <= board.stone_rows
            || matches!(board.phase, Phase::Over(steps) if steps as i32 / 3 >= ROWS - y);
        for x in 0..COLUMNS {
            let Some(shape) = board.well.get([x, y]) else { continue };
            let tile = if is_stone { tiles::stone() } else { tiles::tile(shape) };
            canvas.sprite_in(tile, cell_rect([x, y]));
        }
    }
}

fn flash(canvas: &mut Canvas, y: i32, steps: u32) {
    let gone = columns_gone(steps);
    for x in (0..COLUMNS / 2 - gone).flat_map(|x| [x, COLUMNS - 1 - x]) {
        canvas.sprite_in(tiles::stone(), cell_rect([x, y]));
        canvas.rect(cell_rect([x, y]), Color::hex(0xfff6dc).alpha(0.88));
    }
}

fn piece(canvas: &mut Canvas, board: &Board, with_ghost: bool) {
    let shape = board.piece.shape;
    if with_ghost {
        let ghost = tiles::ghost(shape);
        for cell in board.ghost().cells() {
            canvas.sprite_in(&ghost, cell_rect(cell));
        }
    }
    for cell in board.piece.cells() {
        canvas.sprite_in(tiles::tile(shape), cell_rect(cell));
    }
    // A resting piece pales as its time runs out.
    light(canvas, board.piece, 0.45 * board.resting as f32 / LOCK_STEPS as f32);
}

pub(super) fn light(canvas: &mut Canvas, piece: Piece, alpha: f32) {
    for cell in piece.cells() {
        canvas.rect(cell_rect(cell), Color::WHITE.alpha(alpha));
    }
}
