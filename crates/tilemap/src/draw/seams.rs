//! Drawing diamonds and hexagons so that they meet at any scale.
//!
//! The canvas moves the edges of a sprite to whole pixels. The rectangles of such tiles overlap, so
//! each would be stretched a little differently, and their slanted edges would part. Cut along the
//! same lines, the overlapping pieces have the same rectangle and are stretched alike.

use coinop_canvas::{Canvas, Sprite};
use coinop_math::{Rect, Vec2};

use crate::Layout;

/// The lines along one axis at which the rectangles of cells begin and end.
#[derive(Clone, Copy)]
pub(crate) struct Cuts {
    origin: f32,
    step: f32,
    /// How far a cell reaches into the one that is a step further.
    overlap: f32,
}

impl Cuts {
    /// Those around `cell` for x and for y, where the canvas has need of them.
    pub(crate) fn around(cell: Rect, layout: &Layout, canvas: &Canvas) -> Option<[Self; 2]> {
        let transform = canvas.transform();
        let is_even = transform.x_axis.x.fract() == 0.0 && transform.y_axis.y.fract() == 0.0;
        if layout.is_orthogonal() || is_even || transform.upright(cell).is_none() {
            return None;
        }
        let Vec2 { x, y } = layout.period() / 2.0;
        let cuts = |origin, step: f32, side: f32| Self { origin, step, overlap: side % step };
        Some([cuts(cell.x, x, cell.width), cuts(cell.y, y, cell.height)])
    }

    /// The start and length of each piece of a picture that has this start and length.
    fn pieces(self, start: f32, length: u32) -> impl Iterator<Item = (u32, u32)> {
        let mut done = 0;
        std::iter::from_fn(move || {
            let into = (start + done as f32 - self.origin).rem_euclid(self.step);
            let line = if into < self.overlap { self.overlap } else { self.step };
            let piece = (done, ((line - into).ceil() as u32).max(1).min(length - done));
            done += piece.1;
            if piece.1 > 0 { Some(piece) } else { None }
        })
    }
}

/// Draws a sprite at its own size, which has the flips `is_flipped` for x and y.
pub(crate) fn draw_in_pieces(
    canvas: &mut Canvas,
    sprite: &Sprite,
    corner: Vec2,
    is_flipped: [bool; 2],
    [columns, rows]: [Cuts; 2],
) {
    for (y, height) in rows.pieces(corner.y, sprite.height()) {
        for (x, width) in columns.pieces(corner.x, sprite.width()) {
            let left = if is_flipped[0] { sprite.width() - x - width } else { x };
            let top = if is_flipped[1] { sprite.height() - y - height } else { y };
            let piece = sprite.part(left, top, width, height);
            canvas.sprite(&piece, corner + Vec2::new(x as f32, y as f32));
        }
    }
}
