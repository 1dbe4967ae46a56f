//! From a function of place to a shape, by marching squares.

use coinop::canvas::{Path, Rect, Vec2};

use crate::rules::Field;

/// The part of `area` where `value_at` is below zero, in facets about `cell` long.
pub(super) fn below_zero(area: Rect, cell: f32, value_at: impl Fn(Vec2) -> f32) -> Path {
    let field = Field::new(area.size(), cell, |place| value_at(area.top_left() + place));
    let corner = |index: usize| (area.top_left() + field.place(index), field.values[index]);
    let mut path = Path::new();
    for row in 0..field.rows - 1 {
        let (mut first, end) = (row * field.columns, (row + 1) * field.columns - 1);
        let is_inside = |top: usize| field.values[top].max(field.values[top + field.columns]) < 0.0;
        while first < end {
            // Cells that are wholly inside make one rectangle.
            let whole = (first..=end).take_while(|&top| is_inside(top)).last();
            let last = whole.unwrap_or(first).max(first + 1);
            let corners =
                [first, last, last + field.columns, first + field.columns, first].map(corner);
            first = last;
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
