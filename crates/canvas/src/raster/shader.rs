//! The colour that a paint or a sprite has at each pixel.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::blend::{self, Pixel, lerp, quantize};
use super::painter::Shading;
use super::{LANES, Texture, rows};
use crate::fingerprint::Bits;
use crate::image::Image;
use crate::paint::PaintKind;
use crate::{Color, Paint, Transform, Vec2};

#[derive(Clone)]
pub(crate) enum Shader {
    Flat(Pixel),
    /// The position on the gradient is the x of a pixel's centre under the transform.
    Linear(Transform, Ramp),
    /// The position on the gradient is the length of a pixel's centre under the transform.
    Radial(Transform, Ramp),
    Texture(Texture),
    /// A texture whose colours are multiplied by a gradient's.
    Painted(Texture, Box<Shader>),
}

impl Hash for Shader {
    fn hash<H: Hasher>(&self, state: &mut H) {
        discriminant(self).hash(state);
        match self {
            Self::Flat(color) => color.hash(state),
            Self::Linear(from_pixels, ramp) | Self::Radial(from_pixels, ramp) => {
                (from_pixels.bits(), ramp).hash(state);
            }
            Self::Texture(texture) => texture.hash(state),
            Self::Painted(texture, paint) => (texture, paint).hash(state),
        }
    }
}

impl Shader {
    pub(crate) fn new(paint: &Paint, to_pixels: Transform) -> Self {
        let from_pixels = |axis: Vec2, origin| {
            Transform::new(axis, axis.perpendicular(), origin).then(to_pixels).inverse()
        };
        let gradient = match paint.kind {
            PaintKind::Flat => None,
            PaintKind::Linear { start, end } => {
                from_pixels(end - start, start).map(|to| Self::Linear(to, Ramp::new(paint)))
            }
            PaintKind::Radial { center, radius } => from_pixels(Vec2::new(radius, 0.0), center)
                .map(|to| Self::Radial(to, Ramp::new(paint))),
        };
        // Every pixel is beyond the end of a gradient that has no length.
        gradient.unwrap_or(Self::Flat(paint.last.premultiplied()))
    }

    /// A texture whose colours are multiplied by this paint's.
    pub(crate) fn painted(&self, texture: Texture) -> Self {
        match *self {
            Self::Flat(color) => {
                Self::Texture(Texture { tint: blend::tinted(texture.tint, color), ..texture })
            }
            _ => Self::Painted(texture, Box::new(self.clone())),
        }
    }

    pub(crate) fn image(&self) -> Option<&Arc<Image>> {
        match self {
            Self::Texture(texture) | Self::Painted(texture, _) => Some(&texture.image),
            _ => None,
        }
    }

    /// The colour of row `y`, if it has just one.
    #[inline]
    pub(crate) fn row_color(&self, y: i32) -> Option<Pixel> {
        match self {
            Self::Flat(color) => Some(*color),
            Self::Linear(to_ramp, ramp) if to_ramp.x_axis.x == 0.0 => {
                Some(ramp.at(to_ramp.apply(center(0, y)).x))
            }
            _ => None,
        }
    }

    /// Fills so many blocks of the room's colours, for the pixels from (`x`, `y`) on.
    pub(super) fn shade(&self, simd: Level, x: i32, y: i32, blocks: usize, room: &mut Shading) {
        let colors = room.colors[..blocks].as_flattened_mut();
        let positions = &mut room.positions[..blocks * LANES];
        match self {
            Self::Flat(color) => colors.fill(*color),
            Self::Linear(to_ramp, ramp) => dispatch!(simd, _ => {
                fill_positions(*to_ramp, x, y, positions, |point| point.x);
                ramp.fill(colors, positions);
            }),
            Self::Radial(to_ramp, ramp) => dispatch!(simd, _ => {
                fill_positions(*to_ramp, x, y, positions, Vec2::length);
                ramp.fill(colors, positions);
            }),
            Self::Texture(texture) => {
                texture.shade(simd, x, y, &mut room.colors[..blocks], &mut room.taps);
            }
            Self::Painted(texture, paint) => {
                paint.shade(simd, x, y, blocks, room);
                texture.shade(simd, x, y, &mut room.texels[..blocks], &mut room.taps);
                rows::multiply(simd, &mut room.colors[..blocks], &room.texels);
            }
        }
    }
}

#[inline(always)]
fn center(x: i32, y: i32) -> Vec2 {
    Vec2::new(x as f32 + 0.5, y as f32 + 0.5)
}

#[inline(always)]
fn fill_positions(
    to_ramp: Transform,
    x: i32,
    y: i32,
    positions: &mut [f32],
    by: impl Fn(Vec2) -> f32,
) {
    let row_start = to_ramp.apply(center(0, y));
    for (index, position) in positions.iter_mut().enumerate() {
        *position = by(row_start + to_ramp.x_axis * x.wrapping_add(index as i32) as f32);
    }
}

/// A gradient's colours. Each segment mixes its colour into the result of those before it, which needs
/// no table and no search.
#[derive(Clone, Hash)]
pub(crate) struct Ramp {
    first: Pixel,
    /// Most gradients have none, and allocate nothing.
    inner: Option<Arc<[Segment]>>,
    last: Segment,
}

#[derive(Clone, Copy)]
struct Segment {
    start: f32,
    steepness: f32,
    color: Pixel,
}

impl Hash for Segment {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { start, steepness, color } = self;
        (start.bits(), steepness.bits(), color).hash(state);
    }
}

impl Segment {
    fn new(start: f32, (end, color): (f32, Color)) -> Self {
        Self { start, steepness: (end - start).recip(), color: color.premultiplied() }
    }

    #[inline(always)]
    fn mix_into(self, color: Pixel, position: f32) -> Pixel {
        lerp(color, self.color, quantize((position - self.start) * self.steepness, 256.0))
    }
}

impl Ramp {
    fn new(paint: &Paint) -> Self {
        let starts = std::iter::once(0.0).chain(paint.stops.iter().map(|&(end, _)| end));
        let inner = starts.zip(&paint.stops).map(|(start, &stop)| Segment::new(start, stop));
        let last_start = paint.stops.last().map_or(0.0, |&(end, _)| end);
        Self {
            first: paint.first.premultiplied(),
            inner: (!paint.stops.is_empty()).then(|| inner.collect()),
            last: Segment::new(last_start, (1.0, paint.last)),
        }
    }

    #[inline(always)]
    fn segments(&self) -> impl Iterator<Item = &Segment> {
        self.inner.as_deref().unwrap_or_default().iter().chain([&self.last])
    }

    fn at(&self, position: f32) -> Pixel {
        self.segments().fold(self.first, |color, segment| segment.mix_into(color, position))
    }

    #[inline(always)]
    fn fill(&self, colors: &mut [Pixel], positions: &[f32]) {
        colors.fill(self.first);
        for &segment in self.segments() {
            for (color, &position) in colors.iter_mut().zip(positions) {
                *color = segment.mix_into(*color, position);
            }
        }
    }
}
