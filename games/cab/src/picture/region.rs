//! From a function of place to a shape, by marching squares.

use coinop::canvas::{Path, Rect, Vec2};

use crate::rules::Field;

/// The part of `area` where `value_at` is below zero, in facets about `cell` long.
pub(super) fn below_zero(area: Rect, cell: f32, value_at: impl Fn(Vec2) -> f32) -> Path {
    let field = Field::new(area.size(), cell, |place| value_at(area.top_left() + place));
    let corner = |index: usize| (area.top_left() + field.place(index), field.values[index]);
    let mut path = Path::new();
    for row in 0..field.rows - 1 {
        for first in (row * field.columns..).take(field.columns - 1) {
            let below = first + field.columns;
            let corners = [first, first + 1, below + 1, below, first].map(corner);
            let mut outline = corners.windows(2).flat_map(|side| {
                let ((from, here), (to, there)) = (side[0], side[1]);
                let crosses = (here < 0.0) != (there < 0.0);
                let crossing = crosses.then(|| from.lerp(to, here / (here - there)));
                (here < 0.0).then_some(from).into_iter().chain(crossing)
            });
            if let Some(start) = outline.next() {
                path = outline.fold(path.move_to(start), Path::line_to).close();
            }
        }
    }
    path
}
