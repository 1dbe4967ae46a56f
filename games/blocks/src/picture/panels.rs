//! What stands to the left and the right of the well.

use coinop::i18n_texts::Texts;
use coinop::prelude::*;

use super::tiles::{self, SIDE};
use super::{FRAME, GOLD, INK, font};
use crate::rules::{Board, LINES_A_LEVEL, Piece, Shape};

/// The room for a label.
pub const LABEL_WIDTH: f32 = 68.0;

const HOLD: Rect = Rect::new(14.0, 8.0, 72.0, 46.0);
const POINTS: Rect = Rect::new(14.0, 66.0, 72.0, 79.0);
const NEXT: Rect = Rect::new(234.0, 8.0, 72.0, 104.0);
const LEVEL: Rect = Rect::new(234.0, 124.0, 72.0, 37.0);
pub(super) const LABEL: Color = Color::hex(0xa9b0e8);

/// A dark pane in a bevelled border.
pub(super) fn frame(canvas: &mut Canvas, area: Rect, border: Color) {
    canvas.rect(area, INK.alpha(0.9));
    for (outside, color) in [(0.5, INK), (1.5, border.mix(INK, 0.45)), (2.5, border), (3.5, INK)] {
        canvas.stroke_rect(area.inset(-outside), 1.0, color);
    }
    for corner in area.inset(-2.0).corners() {
        canvas.rect(Rect::centered(corner, [4.0, 4.0]), GOLD.mix(INK, 0.3));
        canvas.rect(Rect::centered(corner, [2.0, 2.0]), GOLD.lighter(0.4));
    }
}

pub(super) fn draw(canvas: &mut Canvas, board: &Board, points: i64, best: i64, texts: &Texts) {
    let line =
        |panel: Rect, y: f32| Rect::centered([panel.center().x, panel.y + y], [LABEL_WIDTH, 0.0]);
    let label = |canvas: &mut Canvas, id, panel, y: f32| {
        font::write(canvas, &texts.get(id), line(panel, y + 7.5), 1, LABEL);
    };
    for (panel, id) in
        [(HOLD, "hud-hold"), (POINTS, "hud-score"), (NEXT, "hud-next"), (LEVEL, "hud-level")]
    {
        frame(canvas, panel, FRAME);
        label(canvas, id, panel, 0.0);
    }
    if let Some(shape) = board.held {
        let tile = if board.has_swapped { tiles::stone() } else { tiles::tile(shape) };
        preview(canvas, shape, tile, line(HOLD, 28.0).center());
    }
    for (&shape, y) in board.next().iter().zip([28.0, 58.0, 87.0]) {
        preview(canvas, shape, tiles::tile(shape), line(NEXT, y).center());
    }

    label(canvas, "hud-best", POINTS, 25.0);
    label(canvas, "hud-lines", POINTS, 50.0);
    let figures = [
        (points, if best > 0 && points > best { GOLD } else { Color::WHITE }, 18.5),
        (best.max(points), GOLD, 43.5),
        (board.score.lines.into(), Color::WHITE, 68.5),
    ];
    for (figure, color, y) in figures {
        font::write(canvas, &texts.get(figure), line(POINTS, y), 1, color);
    }
    font::write(canvas, &texts.get(board.score.level()), line(LEVEL, 21.0), 2, Color::WHITE);
    for pip in 0..LINES_A_LEVEL {
        let color =
            if pip < board.score.lines % LINES_A_LEVEL { GOLD } else { FRAME.mix(INK, 0.55) };
        canvas.rect(Rect::new(LEVEL.x + 6.0 + 6.0 * pip as f32, LEVEL.y + 31.0, 5.0, 3.0), color);
    }
}

fn preview(canvas: &mut Canvas, shape: Shape, tile: &Sprite, center: Vec2) {
    for offset in cells_around_center(Piece::entering(shape)) {
        canvas.sprite_in(tile, Rect::centered(center + offset * SIDE, [SIDE; 2]));
    }
}

/// Where each block is from the middle of its piece, in blocks.
pub(super) fn cells_around_center(piece: Piece) -> [Vec2; 4] {
    let cells = piece.cells();
    let middle = |axis: usize| {
        let places = cells.map(|cell| cell[axis] as f32).into_iter();
        (places.clone().fold(f32::MAX, f32::min) + places.fold(f32::MIN, f32::max)) / 2.0
    };
    cells.map(|[x, y]| Vec2::new(x as f32 - middle(0), y as f32 - middle(1)))
}
