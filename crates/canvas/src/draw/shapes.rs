//! Filled shapes. Those that a formula describes skip the general rasteriser.

use crate::queue::{Drawing, Shape};
use crate::raster::{Aligned, Polygon, Quad, Rounded, TOLERANCE};
use crate::{Canvas, Color, Paint, Path, Rect, Vec2};

/// The distance to an edge tells a pixel's coverage only for shapes of these sizes, in pixels: in
/// a smaller one several edges cross a pixel, and in a larger one floats run out of bits.
const FORMULA_SIZES: std::ops::Range<f32> = 3.0..1e5;

/// # Fills
impl Canvas {
    /// Sets every pixel within the clip to `color`, alpha and all, without blending.
    pub fn clear(&mut self, color: Color) {
        if self.state.mask.is_some() {
            return self.fill(color);
        }
        self.push(Drawing::Clear(color.premultiplied()));
    }

    /// Paints over everything within the clip.
    pub fn fill(&mut self, paint: impl Into<Paint>) {
        self.fill_shape(Shape::Rect(self.state.clip.rect()), &paint.into());
    }

    /// Fills a rectangle, with no seam where it meets another or a sprite. Unless it is slanted,
    /// its edges go to the nearest whole pixel. A [`polygon`](Self::polygon) keeps them where they are.
    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.fill_rounded(rect, 0.0, &paint.into());
    }

    /// Fills a rectangle with rounded corners. The radius is limited to half of the shorter side.
    pub fn round_rect(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        self.fill_rounded(rect, radius, &paint.into());
    }

    /// Fills a circle.
    pub fn circle(&mut self, center: impl Into<Vec2>, radius: f32, paint: impl Into<Paint>) {
        self.round_rect(Rect::centered(center, Vec2::splat(2.0 * radius)), radius, paint);
    }

    /// Fills an ellipse with these horizontal and vertical radii.
    pub fn ellipse(
        &mut self,
        center: impl Into<Vec2>,
        radii: impl Into<Vec2>,
        paint: impl Into<Paint>,
    ) {
        let radii = radii.into();
        if radii.x > 0.0 && radii.y > 0.0 {
            self.path(&Path::ellipse(center, radii), paint);
        }
    }

    /// Fills a polygon. It may be concave.
    pub fn polygon(
        &mut self,
        points: impl IntoIterator<Item: Into<Vec2>>,
        paint: impl Into<Paint>,
    ) {
        self.path(&Path::polygon(points), paint);
    }

    /// Fills a path, closing any contour that is open.
    pub fn path(&mut self, path: &Path, paint: impl Into<Paint>) {
        self.fill_shape(Shape::Polygon(self.to_polygon(path)), &paint.into());
    }

    /// A soft spot that has `color` at its centre and fades to nothing at `radius`. Inside
    /// [`Canvas::additive`] it shines.
    pub fn glow(&mut self, center: impl Into<Vec2>, radius: f32, color: Color) {
        self.glow_in(Rect::centered(center, Vec2::splat(2.0 * radius)), color);
    }

    /// A rounded rectangle whose edge fades over `blur` units to either side: a drop shadow, or a
    /// halo. On a rotated canvas it moves with the other shapes, but does not rotate.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        if rect.is_empty() {
            return;
        }
        let scale = self.pixels_per_unit();
        // Blurring rounds a corner off.
        let radius = coinop_math::hypot(radius, blur) * scale;
        let shape = Rounded::new(self.unrotated_pixels(rect), radius).softness(2.0 * blur * scale);
        self.fill_shape(Shape::Rounded(shape), &color.into());
    }

    // The work is in functions that are not generic, so that it is compiled once, here, with this
    // crate's optimisation level.
    fn glow_in(&mut self, rect: Rect, color: Color) {
        if !rect.is_empty() {
            let pixels = self.unrotated_pixels(rect);
            self.fill_shape(Shape::Glow(pixels), &color.into());
        }
    }

    /// Where `rect` lies in pixels, leaving out any rotation.
    fn unrotated_pixels(&self, rect: Rect) -> Rect {
        let transform = self.state.transform;
        match transform.upright(rect) {
            Some(pixels) => pixels,
            None => {
                Rect::centered(transform.apply(rect.center()), rect.size() * self.pixels_per_unit())
            }
        }
    }

    fn fill_rounded(&mut self, rect: Rect, radius: f32, paint: &Paint) {
        if rect.is_empty() {
            return;
        }
        if radius <= 0.0 {
            return self.fill_square_cornered(rect, paint);
        }
        match self.to_rounded(rect, radius) {
            Some(shape) => self.fill_shape(Shape::Rounded(shape), paint),
            None => self.path(&Path::round_rect(rect, radius), paint),
        }
    }

    fn fill_square_cornered(&mut self, rect: Rect, paint: &Paint) {
        let transform = self.state.transform;
        if let Some(aligned) = Aligned::new([rect.top_left(), rect.bottom_right()], transform) {
            self.fill_shape(Shape::Rect(aligned.fill_area()), paint);
        } else if let Some(quad) = Quad::new(rect, transform) {
            self.fill_shape(Shape::Quad(quad), paint);
        }
    }

    /// The shape in pixels, if it is an upright rounded rectangle there too.
    pub(super) fn to_rounded(&self, rect: Rect, radius: f32) -> Option<Rounded> {
        let transform = self.state.transform;
        let is_circle = rect.width == rect.height && 2.0 * radius >= rect.width;
        let stays_upright = is_circle || transform.upright(rect).is_some();
        let pixels = self.unrotated_pixels(rect);
        let fits = FORMULA_SIZES.contains(&pixels.width) && FORMULA_SIZES.contains(&pixels.height);
        if !(fits && stays_upright && transform.keeps_shapes()) {
            return None;
        }
        Some(Rounded::new(pixels, radius * self.pixels_per_unit()))
    }

    pub(super) fn to_polygon(&self, path: &Path) -> Polygon {
        Polygon::new(path.flatten(self.tolerance()), self.state.transform)
    }

    /// How far lines may stray from a curve, in the current units.
    pub(super) fn tolerance(&self) -> f32 {
        TOLERANCE / self.pixels_per_unit()
    }
}
