//! Transforms, clips, opacity and blending. Each lasts for one closure, so none is left on by mistake.

use std::sync::Arc;

use crate::canvas::State;
use crate::raster::{Bounds, Mask};
use crate::{Canvas, Path, Rect, Transform, Vec2};

/// # Scopes
///
/// They nest, and each returns what its closure does.
///
/// ```
/// use coinop_canvas::{Canvas, Color, Rect};
///
/// let mut canvas = Canvas::new(100, 100);
/// canvas.translated([50.0, 50.0], |canvas| {
///     canvas.clipped(Rect::new(0.0, 0.0, 10.0, 10.0), |canvas| canvas.fill(Color::RED));
/// });
/// assert_eq!(canvas.pixel(55, 55), Some(Color::RED));
/// assert_eq!(canvas.pixel(5, 5), Some(Color::TRANSPARENT));
/// ```
impl Canvas {
    /// Draws with every point put through `transform`.
    pub fn transformed<T>(&mut self, transform: Transform, draw: impl FnOnce(&mut Self) -> T) -> T {
        let transform = transform.then(self.state.transform);
        self.with_state(State { transform, ..self.state.clone() }, draw)
    }

    /// Draws moved by `offset`.
    pub fn translated<T>(
        &mut self,
        offset: impl Into<Vec2>,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.transformed(Transform::translate(offset), draw)
    }

    /// Draws scaled about `pivot`.
    pub fn scaled<T>(
        &mut self,
        pivot: impl Into<Vec2>,
        factor: f32,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.transformed(Transform::scale(factor).about(pivot), draw)
    }

    /// Draws rotated clockwise about `pivot`.
    pub fn rotated<T>(
        &mut self,
        pivot: impl Into<Vec2>,
        radians: f32,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.transformed(Transform::rotate(radians).about(pivot), draw)
    }

    /// Draws only inside `rect`. Unless the canvas is rotated, its edges go to the nearest whole
    /// pixel and clipping costs no time.
    pub fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let clip = match self.state.transform.upright(rect) {
            _ if rect.is_empty() => Bounds::default(),
            Some(pixels) => Bounds::nearest(pixels).within(self.state.clip),
            None => return self.clipped_to(&Path::polygon(rect.corners()), draw),
        };
        self.with_state(State { clip, ..self.state.clone() }, draw)
    }

    /// Draws only inside `path`, with a smooth edge.
    pub fn clipped_to<T>(&mut self, path: &Path, draw: impl FnOnce(&mut Self) -> T) -> T {
        let polygon = self.to_polygon(path);
        let clip = polygon.bounds().within(self.state.clip);
        let mut mask = Mask::new(clip);
        polygon.fill(&mut mask);
        if let Some(outer) = &self.state.mask {
            mask.intersect(outer);
        }
        self.with_state(State { clip, mask: Some(Arc::new(mask)), ..self.state.clone() }, draw)
    }

    /// Draws with an `opacity` from 0 to 1. Each shape fades by itself, so where two overlap the
    /// lower shows through; a [`Canvas::cached`] picture fades as one.
    pub fn faded<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let opacity = self.state.opacity * opacity.clamp(0.0, 1.0);
        self.with_state(State { opacity, ..self.state.clone() }, draw)
    }

    /// Draws as light: colours add to what is there, up to white. For glows, sparks and flashes.
    pub fn additive<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.with_state(State { is_additive: true, ..self.state.clone() }, draw)
    }

    /// Draws sprites with square pixels, unless they were made [smooth](crate::Sprite::smooth).
    pub fn pixel_art<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.with_state(State { is_pixel_art: true, ..self.state.clone() }, draw)
    }

    fn with_state<T>(&mut self, state: State, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.state, state);
        let result = draw(self);
        // The closure may have resized the canvas.
        self.state = State { clip: outer.clip.within(self.surface.bounds()), ..outer };
        result
    }
}
