//! Lines and outlines.

use crate::queue::Shape;
use crate::raster::Polygon;
use crate::{Canvas, Paint, Path, Rect, Vec2};

/// # Strokes
///
/// A stroke is centred on its line. Ends and joins are round, except at a rectangle's corners.
impl Canvas {
    /// Draws a straight line.
    pub fn line(
        &mut self,
        from: impl Into<Vec2>,
        to: impl Into<Vec2>,
        width: f32,
        paint: impl Into<Paint>,
    ) {
        self.polyline([from.into(), to.into()], width, paint);
    }

    /// Draws straight lines through `points`.
    pub fn polyline(
        &mut self,
        points: impl IntoIterator<Item: Into<Vec2>>,
        width: f32,
        paint: impl Into<Paint>,
    ) {
        self.stroke_path(&Path::polyline(points), width, paint);
    }

    /// Outlines a polygon.
    pub fn stroke_polygon(
        &mut self,
        points: impl IntoIterator<Item: Into<Vec2>>,
        width: f32,
        paint: impl Into<Paint>,
    ) {
        self.stroke_path(&Path::polygon(points), width, paint);
    }

    /// Outlines a rectangle.
    pub fn stroke_rect(&mut self, rect: Rect, width: f32, paint: impl Into<Paint>) {
        self.stroke_rounded(rect, 0.0, width, &paint.into());
    }

    /// Outlines a rectangle with rounded corners.
    pub fn stroke_round_rect(
        &mut self,
        rect: Rect,
        radius: f32,
        width: f32,
        paint: impl Into<Paint>,
    ) {
        self.stroke_rounded(rect, radius, width, &paint.into());
    }

    /// Outlines a circle.
    pub fn stroke_circle(
        &mut self,
        center: impl Into<Vec2>,
        radius: f32,
        width: f32,
        paint: impl Into<Paint>,
    ) {
        let rect = Rect::centered(center, Vec2::splat(2.0 * radius));
        self.stroke_rounded(rect, radius, width, &paint.into());
    }

    /// Draws along a path. For an arc, give it [`Path::arc`].
    pub fn stroke_path(&mut self, path: &Path, width: f32, paint: impl Into<Paint>) {
        self.fill_shape(Shape::Polygon(self.stroke_to_polygon(path, width)), &paint.into());
    }

    fn stroke_to_polygon(&self, path: &Path, width: f32) -> Polygon {
        let tolerance = self.tolerance();
        let lines = if width > 0.0 { path.flatten(tolerance) } else { Vec::new() };
        let outline = lines.into_iter().flat_map(|line| line.stroked(width, tolerance));
        Polygon::new(outline.collect(), self.state.transform)
    }

    fn stroke_rounded(&mut self, rect: Rect, radius: f32, width: f32, paint: &Paint) {
        let is_visible = width > 0.0 && !rect.is_empty();
        if !is_visible {
            return;
        }
        let half = width / 2.0;
        let outer = rect.inset(-half);
        let inner = rect.inset(half);
        let outer_radius = if radius > 0.0 { radius + half } else { 0.0 };
        if radius > 0.0
            && let Some(shape) = self.to_rounded(outer, outer_radius)
        {
            let ring = shape.ring(width * self.pixels_per_unit());
            return self.fill_shape(Shape::Rounded(ring), paint);
        }
        let mut contours = Path::round_rect(outer, outer_radius).flatten(self.tolerance());
        if !inner.is_empty() {
            for mut hole in Path::round_rect(inner, radius - half).flatten(self.tolerance()) {
                hole.points.reverse();
                contours.push(hole);
            }
        }
        self.fill_shape(Shape::Polygon(Polygon::new(contours, self.state.transform)), paint);
    }
}
