//! Coverage that is kept: a glyph, or a clip that is not an upright rectangle.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::OnceLock;

use super::{Bounds, Painter, SpanSink, blend};
use crate::fingerprint::fingerprint;

#[derive(Default)]
pub(crate) struct Mask {
    bounds: Bounds,
    coverage: Vec<u8>,
    /// It is first asked for when the mask is shared, and so can change no more.
    fingerprint: OnceLock<u64>,
}

impl Hash for Mask {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { bounds, coverage, fingerprint: known } = self;
        known.get_or_init(|| fingerprint((bounds, coverage))).hash(state);
    }
}

impl Mask {
    pub(crate) fn new(bounds: Bounds) -> Self {
        Self { bounds, coverage: vec![0; bounds.area()], fingerprint: OnceLock::new() }
    }

    pub(crate) fn moved(self, x: i32, y: i32) -> Self {
        Self { bounds: self.bounds.moved(x, y), ..self }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + self.coverage.len()
    }

    pub(crate) fn row(&self, y: i32, columns: Range<i32>) -> &[u8] {
        &self.coverage[self.indices(y, columns)]
    }

    /// Keeps only what `outer`, whose bounds hold ours, covers too.
    pub(crate) fn intersect(&mut self, outer: &Self) {
        for y in self.bounds.rows() {
            let row = self.indices(y, self.bounds.columns());
            let outer = outer.row(y, self.bounds.columns());
            for (coverage, &outer) in self.coverage[row].iter_mut().zip(outer) {
                *coverage = blend::multiply(*coverage, outer);
            }
        }
    }

    /// Its bounds, moved by `x` and `y`.
    pub(crate) fn placed(&self, x: i32, y: i32) -> Bounds {
        self.bounds.moved(x, y)
    }

    /// Draws this mask, moved by `x` and `y`.
    pub(crate) fn draw(&self, x: i32, y: i32, painter: &mut Painter) {
        let visible = self.placed(x, y).within(painter.bounds());
        let own = visible.moved(-x, -y);
        let start = self.indices(own.top, own.columns()).start;
        painter.coverage_area(visible, &self.coverage[start..], self.bounds.width());
    }

    fn indices(&self, y: i32, columns: Range<i32>) -> Range<usize> {
        let row = (y - self.bounds.top) as usize * self.bounds.width();
        let start = row + (columns.start - self.bounds.left) as usize;
        start..start + columns.len()
    }
}

impl SpanSink for Mask {
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    fn solid_span(&mut self, y: i32, columns: Range<i32>, coverage: u8) {
        let row = self.indices(y, columns);
        self.coverage[row].fill(coverage);
    }

    fn coverage_span(&mut self, y: i32, x: i32, coverage: &[u8]) {
        let row = self.indices(y, x..x + coverage.len() as i32);
        self.coverage[row].copy_from_slice(coverage);
    }
}
