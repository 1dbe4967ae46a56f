//! A number for every point of an area.

use crate::{Cell, Grid, Limit, Rect, Vec2, lerp};

/// The most steps between samples along a side, which keeps a field within about 64 MiB.
const MAX_STEPS: i32 = 4096;

/// A number for every point of an area, such as a height or the distance to a wall. It is sampled
/// once on a square grid, and interpolated in between.
///
/// ```
/// use coinop_math::{Rect, ScalarField, Vec2};
///
/// let slope = ScalarField::new(Rect::new(0.0, 0.0, 100.0, 100.0), 10.0, |point| point.x * 2.0);
/// assert_eq!(slope.at([15.0, 40.0]), 30.0);
/// assert_eq!(slope.uphill([15.0, 40.0], 1.0), Vec2::new(1.0, 0.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ScalarField {
    origin: Vec2,
    spacing: f32,
    samples: Grid<f32>,
}

impl ScalarField {
    /// Covers `area` with samples of `value_at` that are `spacing` apart, or further apart if a
    /// side would need more than 4,096 steps.
    pub fn new(area: Rect, spacing: f32, mut value_at: impl FnMut(Vec2) -> f32) -> Self {
        let spacing = spacing.at_least(area.width.at_least(area.height) / MAX_STEPS as f32);
        let count = |side: f32| ((side / spacing).ceil() as i32).clamp(1, MAX_STEPS) + 1;
        let size = [count(area.width), count(area.height)];
        let mut field = Self { origin: area.top_left(), spacing, samples: Grid::new(size, 0.0) };
        for cell in field.samples.cells() {
            field.samples[cell] = value_at(field.position(cell));
        }
        field
    }

    /// The samples.
    pub fn samples(&self) -> &Grid<f32> {
        &self.samples
    }

    /// Changes a sample. A cell outside the grid is ignored.
    pub fn set(&mut self, cell: Cell, value: f32) {
        if let Some(sample) = self.samples.get_mut(cell) {
            *sample = value;
        }
    }

    /// Where a sample lies.
    #[inline]
    pub fn position(&self, [x, y]: Cell) -> Vec2 {
        self.origin + Vec2::new(x as f32, y as f32) * self.spacing
    }

    /// The cell of the sample that is nearest to `point`.
    pub fn nearest(&self, point: impl Into<Vec2>) -> Cell {
        let [columns, rows] = self.samples.size();
        let Vec2 { x, y } = ((point.into() - self.origin) / self.spacing).round();
        [(x as i32).clamp(0, columns - 1), (y as i32).clamp(0, rows - 1)]
    }

    /// The value at `point`. Outside the area, it is the value at the nearest edge.
    pub fn at(&self, point: impl Into<Vec2>) -> f32 {
        let [columns, rows] = self.samples.size();
        let Vec2 { x, y } = (point.into() - self.origin) / self.spacing;
        // Just short of the last sample, so that there is always a next one.
        let x = x.clamp(0.0, columns as f32 - 1.001);
        let y = y.clamp(0.0, rows as f32 - 1.001);
        let left = x as i32;
        let across =
            |row| lerp(self.samples[[left, row]], self.samples[[left + 1, row]], x.fract());
        lerp(across(y as i32), across(y as i32 + 1), y.fract())
    }

    /// The direction in which the values rise, measured `reach` to each side of `point`. It has
    /// length 1, or is zero where the field is level.
    pub fn uphill(&self, point: impl Into<Vec2>, reach: f32) -> Vec2 {
        let point = point.into();
        let rise = |step: Vec2| self.at(point + step) - self.at(point - step);
        Vec2::new(rise(Vec2::new(reach, 0.0)), rise(Vec2::new(0.0, reach))).normalized()
    }
}
