//! The colour that a paint or a sprite has at each pixel.

use fearless_simd::{Level, dispatch};

use super::blend::{self, Pixel, lerp, quantize};
use super::{Bounds, to_pixel};
use crate::image::Image;
use crate::paint::PaintKind;
use crate::{Paint, Transform, Vec2};

/// A shrunken sprite averages up to this many samples squared for a pixel.
const MAX_SAMPLES: f32 = 8.0;

pub(crate) enum Shader<'a> {
    Flat(Pixel),
    /// The position on the gradient is the x of a pixel's centre under the transform.
    Linear(Transform, Ramp),
    /// The position on the gradient is the length of a pixel's centre under the transform.
    Radial(Transform, Ramp),
    Texture(Texture<'a>),
    /// A texture whose colours are multiplied by a paint's.
    Painted(Texture<'a>, &'a Shader<'a>),
}

impl Shader<'_> {
    pub(crate) const CLEAR: Self = Self::Flat([0; 4]);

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
        let last = paint.stops.last().map_or(paint.first, |&(_, color)| color);
        gradient.unwrap_or(Self::Flat(last.premultiplied()))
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

    /// Fills `colors` for the pixels from (`x`, `y`) on. `positions` is room to work in.
    pub(crate) fn shade(
        &self,
        simd: Level,
        x: i32,
        y: i32,
        colors: &mut [Pixel],
        positions: &mut [f32],
    ) {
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
            Self::Texture(texture) => texture.shade(x, y, colors, |_, texel| texel),
            Self::Painted(texture, paint) => {
                paint.shade(simd, x, y, colors, positions);
                texture.shade(x, y, colors, blend::tinted);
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
pub(crate) struct Ramp {
    first: Pixel,
    segments: Vec<Segment>,
}

#[derive(Clone, Copy)]
struct Segment {
    start: f32,
    steepness: f32,
    color: Pixel,
}

impl Segment {
    #[inline(always)]
    fn mix_into(self, color: Pixel, position: f32) -> Pixel {
        lerp(color, self.color, quantize((position - self.start) * self.steepness, 256.0))
    }
}

impl Ramp {
    fn new(paint: &Paint) -> Self {
        let starts = std::iter::once(0.0).chain(paint.stops.iter().map(|&(end, _)| end));
        let segments = starts.zip(&paint.stops).map(|(start, &(end, color))| Segment {
            start,
            steepness: (end - start).recip(),
            color: color.premultiplied(),
        });
        Self { first: paint.first.premultiplied(), segments: segments.collect() }
    }

    fn at(&self, position: f32) -> Pixel {
        self.segments.iter().fold(self.first, |color, segment| segment.mix_into(color, position))
    }

    #[inline(always)]
    fn fill(&self, colors: &mut [Pixel], positions: &[f32]) {
        colors.fill(self.first);
        for &segment in &self.segments {
            for (color, &position) in colors.iter_mut().zip(positions) {
                *color = segment.mix_into(*color, position);
            }
        }
    }
}

/// How a texture's pixels are mixed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Filter {
    Nearest,
    /// Square pixels that look even at any scale: only a pixel that an edge runs through is mixed.
    Sharp,
    Smooth,
}

/// A part of a picture, visible through any transform.
pub(crate) struct Texture<'a> {
    pub(crate) image: &'a Image,
    /// Not empty. Samples stay inside it, so a sheet's frames do not bleed into each other.
    pub(crate) region: Bounds,
    pub(crate) from_pixels: Transform,
    pub(crate) filter: Filter,
    pub(crate) tint: Pixel,
}

impl Texture<'_> {
    /// `mix` is given what `colors` holds, and the texture's colour there.
    fn shade(&self, x: i32, y: i32, colors: &mut [Pixel], mix: impl Fn(Pixel, Pixel) -> Pixel) {
        let start = self.from_pixels.apply(center(x, y));
        let step = self.from_pixels.x_axis;
        let texels_per_pixel = self.from_pixels.magnification();
        let samples = texels_per_pixel.round().min(MAX_SAMPLES) as u32;
        for (index, color) in colors.iter_mut().enumerate() {
            let point = start + step * index as f32;
            let sample = match (self.filter, samples) {
                (Filter::Nearest, _) => self.texel(to_pixel(point.x), to_pixel(point.y)),
                (Filter::Sharp, _) if texels_per_pixel < 1.0 => self.sharp(point, texels_per_pixel),
                (_, 0 | 1) => self.bilinear(point),
                _ => self.average(point, samples),
            };
            *color = mix(*color, sample);
        }
        blend::tint_row(colors, self.tint);
    }

    #[inline(always)]
    fn texel(&self, x: i32, y: i32) -> Pixel {
        let Bounds { left, top, right, bottom } = self.region;
        let x = x.min(right - 1).max(left);
        let y = y.min(bottom - 1).max(top);
        self.image.pixels[y as usize * self.image.width as usize + x as usize]
    }

    #[inline(always)]
    fn bilinear(&self, point: Vec2) -> Pixel {
        // In 256ths of a texel, from the centre of the first.
        let [x, y] = [point.x, point.y].map(|part| to_pixel(part * 256.0 + 0.5) - 128);
        let row = |y| lerp(self.texel(x >> 8, y), self.texel((x >> 8) + 1, y), x as u32 & 255);
        lerp(row(y >> 8), row((y >> 8) + 1), y as u32 & 255)
    }

    fn sharp(&self, point: Vec2, texels_per_pixel: f32) -> Pixel {
        let sharpen = |place: f32| {
            let edge = (place + 0.5).floor();
            edge + ((place - edge) / texels_per_pixel).clamp(-0.5, 0.5)
        };
        self.bilinear(Vec2::new(sharpen(point.x), sharpen(point.y)))
    }

    fn average(&self, center: Vec2, samples: u32) -> Pixel {
        let offset = |index| (index as f32 + 0.5) / samples as f32 - 0.5;
        let Transform { x_axis, y_axis, .. } = self.from_pixels;
        let grid = (0..samples).flat_map(|row| {
            (0..samples).map(move |column| center + x_axis * offset(column) + y_axis * offset(row))
        });
        blend::average(grid.map(|point| self.bilinear(point)))
    }
}
