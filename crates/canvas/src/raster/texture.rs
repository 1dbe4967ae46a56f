//! A sprite's colour at each pixel, through any transform.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;
use std::sync::Arc;

use fearless_simd::{Level, dispatch, f32x8, i32x8, prelude::*, u16x16, u32x8};

use super::blend::Pixel;
use super::lanes::{Block, LANES, Wide, count_from, gather, gather_pairs, store, twice};
use super::{Bounds, rows};
use crate::fingerprint::Bits;
use crate::image::Image;
use crate::{Transform, Vec2};

/// A shrunken sprite averages up to this many samples squared for a pixel.
const MAX_SAMPLES: f32 = 8.0;
/// Places that are worked out from numbers below this stay finite.
const MAX_TEXELS: f32 = 1e20;
/// The length of a texel in the units of a place.
const TEXEL: f32 = 256.0;

/// How a texture's pixels are mixed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Filter {
    Nearest,
    /// Square pixels that look even at any scale: only a pixel that an edge runs through is mixed.
    /// It has the pixels for a texel.
    Sharp(f32),
    Bilinear,
    /// The mean of this many bilinear samples squared.
    Average(u8),
}

impl Hash for Filter {
    fn hash<H: Hasher>(&self, state: &mut H) {
        discriminant(self).hash(state);
        match self {
            Self::Nearest | Self::Bilinear => {}
            Self::Sharp(pixels) => pixels.bits().hash(state),
            Self::Average(samples) => samples.hash(state),
        }
    }
}

impl Filter {
    pub(crate) fn smooth(texels_per_pixel: f32) -> Self {
        match (texels_per_pixel + 0.5).min(MAX_SAMPLES) as u8 {
            0 | 1 => Self::Bilinear,
            samples => Self::Average(samples),
        }
    }

    pub(crate) fn sharp(texels_per_pixel: f32) -> Self {
        if texels_per_pixel < 1.0 {
            Self::Sharp(texels_per_pixel.recip().min(MAX_TEXELS))
        } else {
            Self::smooth(texels_per_pixel)
        }
    }
}

/// A part of a picture, visible through a transform.
#[derive(Clone)]
pub(crate) struct Texture {
    /// At least two pixels wide and high.
    pub(crate) image: Arc<Image>,
    /// Not empty. Samples stay inside it, so a sheet's frames do not bleed into each other.
    pub(crate) region: Bounds,
    pub(crate) from_pixels: Transform,
    pub(crate) filter: Filter,
    pub(crate) tint: Pixel,
}

impl Hash for Texture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { image, region, from_pixels, filter, tint } = self;
        (image, region, from_pixels.bits(), filter, tint).hash(state);
    }
}

impl Texture {
    /// Whether a transform may be `from_pixels`. Through any other, a sprite is too thin to see.
    pub(crate) fn allows(from_pixels: &Transform) -> bool {
        let Transform { x_axis, y_axis, origin } = from_pixels;
        [x_axis, y_axis, origin].iter().all(|part| part.x.abs() + part.y.abs() < MAX_TEXELS)
    }

    /// Fills `colors` for the pixels from (`x`, `y`) on. `taps` is room to work in.
    pub(super) fn shade(
        &self,
        simd: Level,
        x: i32,
        y: i32,
        colors: &mut [Block],
        taps: &mut [Taps],
    ) {
        let taps = &mut taps[..colors.len()];
        match self.filter {
            Filter::Nearest => dispatch!(simd, simd => self.nearest(simd, x, y, colors, taps)),
            Filter::Sharp(_) | Filter::Bilinear => {
                dispatch!(simd, simd => self.bilinear(simd, x, y, colors, taps));
            }
            Filter::Average(samples) => {
                dispatch!(simd, simd => self.average(simd, x, y, colors, samples));
            }
        }
        rows::tint(simd, colors, self.tint);
    }

    // Finding a row's texels and reading them are two loops. In one, the chain of steps is so long
    // that the processor cannot start a block before the last one is nearly done.
    #[inline(always)]
    fn nearest<S: Simd>(&self, simd: S, x: i32, y: i32, colors: &mut [Block], taps: &mut [Taps]) {
        let sampler = Sampler::new(simd, self);
        let mut places = Places::new(simd, self.from_pixels, x, y);
        for taps in taps.iter_mut() {
            taps.indices = sampler.nearest(places.advance());
        }
        for (block, taps) in colors.iter_mut().zip(taps) {
            store(block, gather(simd, sampler.pixels, &taps.indices));
        }
    }

    #[inline(always)]
    fn bilinear<S: Simd>(&self, simd: S, x: i32, y: i32, colors: &mut [Block], taps: &mut [Taps]) {
        let sampler = Sampler::new(simd, self);
        let mut places = Places::new(simd, self.from_pixels, x, y);
        let filter = self.filter;
        for taps in taps.iter_mut() {
            let [x, y] = places.advance();
            *taps = sampler.taps(match filter {
                Filter::Sharp(zoom) => [sharpen(x, zoom), sharpen(y, zoom)],
                _ => [x, y],
            });
        }
        for (block, taps) in colors.iter_mut().zip(taps) {
            store(block, sampler.mix(taps).pixels());
        }
    }

    #[inline(always)]
    fn average<S: Simd>(&self, simd: S, x: i32, y: i32, colors: &mut [Block], samples: u8) {
        let sampler = Sampler::new(simd, self);
        let mut places = Places::new(simd, self.from_pixels, x, y);
        let offset = |index| ((f32::from(index) + 0.5) / f32::from(samples) - 0.5) * TEXEL;
        let Transform { x_axis, y_axis, .. } = self.from_pixels;
        let count = samples * samples;
        for block in colors {
            let [x, y] = places.advance();
            let mut red_blue = u16x16::splat(simd, 0);
            let mut green_alpha = red_blue;
            for row in 0..samples {
                for column in 0..samples {
                    let shift = x_axis * offset(column) + y_axis * offset(row);
                    let sample = sampler.mix(&sampler.taps([x + shift.x, y + shift.y]));
                    red_blue += sample.red_blue;
                    green_alpha += sample.green_alpha;
                }
            }
            let means =
                Wide { red_blue: mean(red_blue, count), green_alpha: mean(green_alpha, count) };
            store(block, means.pixels());
        }
    }
}

/// Where the pixels of a row lie in the picture, in 256ths of a texel.
struct Places<S: Simd> {
    columns: f32x8<S>,
    start: Vec2,
    step: Vec2,
}

impl<S: Simd> Places<S> {
    #[inline(always)]
    fn new(simd: S, from_pixels: Transform, x: i32, y: i32) -> Self {
        let start = from_pixels.apply(Vec2::new(0.5, y as f32 + 0.5)) * TEXEL;
        Self { columns: count_from(simd, x as f32), start, step: from_pixels.x_axis * TEXEL }
    }

    /// The x and y of the next block.
    #[inline(always)]
    fn advance(&mut self) -> [f32x8<S>; 2] {
        let Self { columns, start, step } = *self;
        self.columns += LANES as f32;
        [columns * step.x + start.x, columns * step.y + start.y]
    }
}

/// What a block of pixels reads: for each, the first of two by two texels, and how far it lies
/// towards the others.
#[derive(Clone, Default)]
pub(super) struct Taps {
    indices: [u32; LANES],
    across: [u16; 2 * LANES],
    down: [u16; 2 * LANES],
}

/// What sampling needs of a texture, copied out so that a loop can keep it in registers.
struct Sampler<'a, S: Simd> {
    simd: S,
    pixels: &'a [Pixel],
    width: u32,
    height: u32,
    /// The starts of the region's first and last texel.
    first: Vec2,
    last: Vec2,
}

impl<'a, S: Simd> Sampler<'a, S> {
    #[inline(always)]
    fn new(simd: S, texture: &'a Texture) -> Self {
        let Bounds { left, top, right, bottom } = texture.region;
        let Image { width, height, ref pixels, .. } = *texture.image;
        let first = Vec2::new(left as f32, top as f32) * TEXEL;
        let last = Vec2::new((right - 1) as f32, (bottom - 1) as f32) * TEXEL;
        Self { simd, pixels, width, height, first, last }
    }

    /// Rounds places down, and keeps them inside the region.
    #[inline(always)]
    fn inside(&self, [x, y]: [f32x8<S>; 2]) -> [u32x8<S>; 2] {
        let x: i32x8<S> = x.max(self.first.x).min(self.last.x).to_int();
        let y: i32x8<S> = y.max(self.first.y).min(self.last.y).to_int();
        [x.bitcast(), y.bitcast()]
    }

    #[inline(always)]
    fn nearest(&self, places: [f32x8<S>; 2]) -> [u32; LANES] {
        let [x, y] = self.inside(places);
        ((y >> 8) * self.width + (x >> 8)).to_array()
    }

    #[inline(always)]
    fn taps(&self, [x, y]: [f32x8<S>; 2]) -> Taps {
        let to_centers = 0.5 - TEXEL / 2.0;
        let [x, y] = self.inside([x + to_centers, y + to_centers]);
        let (columns, across) = between_texels(x, self.width);
        let (rows, down) = between_texels(y, self.height);
        Taps { indices: (rows * self.width + columns).to_array(), across, down }
    }

    #[inline(always)]
    fn mix(&self, taps: &Taps) -> Wide<S> {
        let simd = self.simd;
        let lower = &self.pixels[self.width as usize..];
        let upper = &self.pixels[..lower.len()];
        let across = taps.across.simd_into(simd);
        let [left, right] = gather_pairs(simd, upper, &taps.indices);
        let upper = Wide::new(left).lerp(Wide::new(right), across);
        let [left, right] = gather_pairs(simd, lower, &taps.indices);
        let lower = Wide::new(left).lerp(Wide::new(right), across);
        upper.lerp(lower, taps.down.simd_into(simd))
    }
}

/// For places along a side of `length` texels, the first of two texels around each, and how far it
/// lies towards the second. A place is in 256ths of a texel from the centre of the side's first.
#[inline(always)]
pub(super) fn between_texels<S: Simd>(
    places: u32x8<S>,
    length: u32,
) -> (u32x8<S>, [u16; 2 * LANES]) {
    let firsts = (places >> 8).min(length.wrapping_sub(2));
    (firsts, twice(places - (firsts << 8)).to_array())
}

#[inline(always)]
fn sharpen<S: Simd>(places: f32x8<S>, zoom: f32) -> f32x8<S> {
    let edges = (places / TEXEL + 0.5).floor() * TEXEL;
    edges + ((places - edges) * zoom).max(-TEXEL / 2.0).min(TEXEL / 2.0)
}

#[inline(always)]
fn mean<S: Simd>(sums: u16x16<S>, count: u8) -> u16x16<S> {
    let sums: i32x8<S> = (sums + u16::from(count / 2)).bitcast();
    let share = f32::from(count).recip();
    // The half keeps a whole quotient from coming out a hair too small.
    let low = ((sums & 0xffff).to_float::<f32x8<S>>() + 0.5) * share;
    let high = ((sums >> 16).to_float::<f32x8<S>>() + 0.5) * share;
    (low.to_int::<i32x8<S>>() | (high.to_int::<i32x8<S>>() << 16)).bitcast()
}
