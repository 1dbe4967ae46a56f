//! Fills any outline, by the area that it covers of each pixel.
//!
//! Each edge records, in the pixels that it crosses, how the coverage changes from left to right.
//! Summing those changes along a row gives the coverage, so the work grows with the outline's length
//! and not with its area.

use std::hash::{Hash, Hasher};

use super::blend::quantize;
use super::{Bounds, SpanSink};
use crate::fingerprint::Bits;
use crate::geometry::Polyline;
use crate::{Transform, Vec2};

/// A stretch of equal coverage that is shorter than this is not worth a span of its own.
const MIN_SOLID_SPAN: i32 = 16;

/// Outlines in pixels, all of whose points are finite.
pub(crate) struct Polygon {
    contours: Vec<Polyline>,
    bounds: Bounds,
}

/// From pixel (`x`, `y`) on to the right, the coverage is greater by `change`.
#[derive(Clone, Copy, Default)]
struct Cell {
    y: i32,
    x: i32,
    change: f32,
}

impl Hash for Polygon {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { contours, bounds } = self;
        (contours.len(), bounds).hash(state);
        for Polyline { points, closed } in contours {
            (points.len(), closed).hash(state);
            for point in points {
                point.bits().hash(state);
            }
        }
    }
}

impl Polygon {
    /// Comes out empty if a point is not finite.
    pub(crate) fn new(mut contours: Vec<Polyline>, to_pixels: Transform) -> Self {
        let mut is_finite = true;
        for point in contours.iter_mut().flat_map(|contour| &mut contour.points) {
            *point = to_pixels.apply(*point);
            is_finite &= point.is_finite();
        }
        if !is_finite {
            contours.clear();
        }
        let bounds = Bounds::around_points(contours.iter().flat_map(|contour| &contour.points));
        Self { contours, bounds }
    }

    pub(crate) fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The address of its outlines, and their size in bytes.
    pub(crate) fn data(&self) -> (usize, usize) {
        let bytes = self.contours.iter().map(|contour| size_of_val(contour.points.as_slice()));
        (self.contours.as_ptr().addr(), bytes.sum())
    }

    pub(crate) fn fill(&self, sink: &mut impl SpanSink) {
        let clip = self.bounds.within(sink.bounds());
        if clip.is_empty() {
            return;
        }
        let mut cells = Vec::with_capacity(6 * clip.height() + 2 * clip.width());
        for Polyline { points, .. } in &self.contours {
            for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
                trace_edge(from, to, clip, &mut cells);
            }
        }
        let mut coverage = Vec::with_capacity(clip.width());
        for row in sorted_by_row(&cells, clip).chunk_by_mut(|a, b| a.y == b.y) {
            row.sort_unstable_by_key(|cell| cell.x);
            sweep(row, clip.right, &mut coverage, sink);
        }
    }
}

fn trace_edge(from: Vec2, to: Vec2, clip: Bounds, cells: &mut Vec<Cell>) {
    let (upper, lower, winding) = if from.y < to.y { (from, to, 1.0) } else { (to, from, -1.0) };
    let top = upper.y.max(clip.top as f32);
    let bottom = lower.y.min(clip.bottom as f32);
    if top >= bottom {
        return;
    }
    // Doubles, since an end far off the canvas would leave too few bits for the part that is on it.
    let [upper_x, upper_y, lower_x, lower_y] = [upper.x, upper.y, lower.x, lower.y].map(f64::from);
    let slope = (lower_x - upper_x) / (lower_y - upper_y);
    let x_at = |y: f32| (upper_x + (f64::from(y) - upper_y) * slope).clamp(-1e9, 1e9) as f32;
    let mut y = top;
    let mut x = x_at(top);
    while y < bottom {
        let row = y as i32;
        let next_y = bottom.min((row + 1) as f32);
        let next_x = x_at(next_y);
        trace_row(row, x.min(next_x), x.max(next_x), (next_y - y) * winding, clip, cells);
        y = next_y;
        x = next_x;
    }
}

/// Records the piece of an edge that runs from `left` to `right` while it climbs `height` in row `y`.
fn trace_row(y: i32, left: f32, right: f32, height: f32, clip: Bounds, cells: &mut Vec<Cell>) {
    let first = clip.left as f32;
    let last = clip.right as f32;
    if right <= first {
        cells.push(Cell { y, x: clip.left, change: height });
        return;
    }
    let share = |from: f32, to: f32| if left < right { (to - from) / (right - left) } else { 1.0 };
    let mut from = left.max(first);
    let mut carried = if left < first { height * share(left, first) } else { 0.0 };
    while from < last {
        let x = from as i32;
        let to = right.min((x + 1) as f32);
        let climb = height * share(from, to);
        let left_of_edge = (from + to) / 2.0 - x as f32;
        cells.push(Cell { y, x, change: carried + climb * (1.0 - left_of_edge) });
        carried = climb * left_of_edge;
        if to == right {
            if x + 1 < clip.right {
                cells.push(Cell { y, x: x + 1, change: carried });
            }
            return;
        }
        from = to;
    }
}

/// A counting sort.
fn sorted_by_row(cells: &[Cell], clip: Bounds) -> Vec<Cell> {
    let mut starts = vec![0; clip.height() + 1];
    for cell in cells {
        starts[(cell.y - clip.top) as usize + 1] += 1;
    }
    for row in 1..starts.len() {
        starts[row] += starts[row - 1];
    }
    let mut sorted = vec![Cell::default(); cells.len()];
    for &cell in cells {
        let next_index = &mut starts[(cell.y - clip.top) as usize];
        sorted[*next_index] = cell;
        *next_index += 1;
    }
    sorted
}

/// Sums the changes of one row into spans. `pending` collects the coverage of the short ones.
fn sweep(row: &[Cell], end: i32, pending: &mut Vec<u8>, sink: &mut impl SpanSink) {
    let mut winding = 0.0;
    for (index, &Cell { y, x, change }) in row.iter().enumerate() {
        winding += change;
        let coverage = quantize(f32::abs(winding), 255.0) as u8;
        let next = row.get(index + 1).map(|cell| cell.x);
        match next {
            Some(next) if next - x < MIN_SOLID_SPAN => {
                pending.extend((x..next).map(|_| coverage));
            }
            _ => {
                if !pending.is_empty() {
                    sink.coverage_span(y, x - pending.len() as i32, pending);
                    pending.clear();
                }
                sink.solid_span(y, x..next.unwrap_or(end), coverage);
            }
        }
    }
}
