//! What shapes and text are filled with.

use crate::{Color, Rect, Vec2};

/// A colour or a gradient. Every call that takes a paint also takes a plain [`Color`].
///
/// A gradient's points are in the same units as the shape that it fills. Beyond its ends it keeps
/// the end colours.
///
/// ```
/// use coinop_canvas::{Canvas, Color, Paint, Rect};
///
/// let sky = Rect::new(0.0, 0.0, 100.0, 101.0);
/// let sunset = Paint::vertical(sky, Color::NAVY, Color::GOLD).stop(0.5, Color::PINK);
///
/// let mut canvas = Canvas::new(100, 101);
/// canvas.rect(sky, sunset);
/// assert_eq!(canvas.pixel(0, 50), Some(Color::PINK));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Paint {
    pub(crate) kind: PaintKind,
    pub(crate) first: Color,
    /// The colours between the first and the last in order, each with its position from 0 to 1.
    pub(crate) stops: Vec<(f32, Color)>,
    pub(crate) last: Color,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PaintKind {
    Flat,
    Linear { start: Vec2, end: Vec2 },
    Radial { center: Vec2, radius: f32 },
}

impl Paint {
    /// A gradient along the line from `start` to `end`.
    pub fn linear(start: impl Into<Vec2>, end: impl Into<Vec2>, from: Color, to: Color) -> Self {
        let kind = PaintKind::Linear { start: start.into(), end: end.into() };
        Self { kind, first: from, stops: Vec::new(), last: to }
    }

    /// A gradient from the top of `rect` to its bottom. This kind is as fast as a plain colour.
    pub fn vertical(rect: Rect, top: Color, bottom: Color) -> Self {
        Self::linear([0.0, rect.y], [0.0, rect.bottom()], top, bottom)
    }

    /// A gradient from the left of `rect` to its right.
    pub fn horizontal(rect: Rect, left: Color, right: Color) -> Self {
        Self::linear([rect.x, 0.0], [rect.right(), 0.0], left, right)
    }

    /// A gradient outwards from `center`.
    pub fn radial(center: impl Into<Vec2>, radius: f32, inner: Color, outer: Color) -> Self {
        let kind = PaintKind::Radial { center: center.into(), radius };
        Self { kind, first: inner, stops: Vec::new(), last: outer }
    }

    /// Adds a colour between a gradient's ends, at a `position` from 0 to 1. Two at one position
    /// make a hard edge. A plain colour stays as it is.
    #[must_use]
    pub fn stop(mut self, position: f32, color: Color) -> Self {
        if self.kind != PaintKind::Flat {
            let index = self.stops.partition_point(|(earlier, _)| *earlier <= position);
            self.stops.insert(index, (position.clamp(0.0, 1.0), color));
        }
        self
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self { kind: PaintKind::Flat, first: color, stops: Vec::new(), last: color }
    }
}

impl From<&Paint> for Paint {
    fn from(paint: &Paint) -> Self {
        paint.clone()
    }
}
