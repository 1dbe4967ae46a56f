//! Colours spans and blends them into a band of a picture.

use std::ops::Range;
use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use super::blend::{self, Pixel};
use super::lanes::{self, Block, LANES};
use super::texture::Taps;
use super::{Bounds, Mask, Shader, SpanSink, rows, seams};

/// Some whole rows of a picture.
pub(crate) struct Band<'a> {
    pub(crate) pixels: &'a mut [Pixel],
    pub(crate) bounds: Bounds,
}

/// Where and how colours go onto the picture.
#[derive(Hash)]
pub(crate) struct Blending {
    pub(crate) clip: Bounds,
    pub(crate) mask: Option<Arc<Mask>>,
    pub(crate) opacity: u8,
    pub(crate) is_additive: bool,
}

impl Blending {
    /// Whether colours go straight over the picture: no mask, and no adding of light.
    pub(crate) fn is_plain(&self) -> bool {
        self.mask.is_none() && !self.is_additive
    }
}

/// Room to work out the colours of one row.
#[derive(Default)]
pub(crate) struct Shading {
    pub(super) colors: Vec<Block>,
    pub(super) texels: Vec<Block>,
    pub(super) positions: Vec<f32>,
    pub(super) taps: Vec<Taps>,
}

pub(crate) struct Painter<'a> {
    pub(super) simd: Level,
    pixels: &'a mut [Pixel],
    band: Bounds,
    clip: Bounds,
    blending: &'a Blending,
    shading: &'a mut Shading,
    shader: &'a Shader,
    is_plain: bool,
}

impl<'a> Painter<'a> {
    /// A painter that keeps to these columns of the band.
    pub(crate) fn new(
        simd: Level,
        band: &'a mut Band,
        columns: Range<i32>,
        blending: &'a Blending,
        shading: &'a mut Shading,
    ) -> Self {
        let is_plain = blending.is_plain();
        let clip = Bounds::spanning(columns, band.bounds.rows()).within(blending.clip);
        let shader = &Shader::Flat([0; 4]);
        Self {
            simd,
            pixels: band.pixels,
            band: band.bounds,
            clip,
            blending,
            shading,
            shader,
            is_plain,
        }
    }

    pub(crate) fn with(self, shader: &'a Shader) -> Self {
        Self { shader, ..self }
    }

    pub(crate) fn clear(&mut self, color: Pixel) {
        let area = self.bounds();
        dispatch!(self.simd, simd => for y in area.rows() {
            rows::fill(simd, self.pixels_from(area.left, y), area.width(), color);
        });
    }

    /// Draws ready-made pixels in place of the shader's. `block` gives them by a block's number.
    #[inline(always)]
    pub(super) fn draw_blocks<S: Simd>(
        &mut self,
        simd: S,
        y: i32,
        columns: Range<i32>,
        are_opaque: bool,
        block: impl Fn(usize) -> u32x8<S>,
    ) {
        let count = columns.len();
        if !self.is_plain || self.blending.opacity < 255 {
            let colors = &mut self.shading.colors[..count.div_ceil(LANES)];
            for (index, colors) in colors.iter_mut().enumerate() {
                lanes::store(colors, block(index));
            }
            return self.blend(y, columns, 255);
        }
        let pixels = self.pixels_from(columns.start, y);
        if are_opaque {
            lanes::update(
                simd,
                pixels,
                count,
                #[inline(always)]
                |index, _| block(index),
            );
        } else {
            lanes::update(
                simd,
                pixels,
                count,
                #[inline(always)]
                |index, below| lanes::over(block(index), below),
            );
        }
    }

    /// Pixels that all have the same coverage.
    pub(super) fn solid_area(&mut self, area: Bounds, coverage: u8) {
        if coverage == 0 || area.is_empty() {
            return;
        }
        let opacity = blend::multiply(self.blending.opacity, coverage);
        let count = area.width();
        dispatch!(self.simd, simd => for y in area.rows() {
            if let Some(color) = self.plain_color(y, opacity) {
                rows::color_over(simd, self.pixels_from(area.left, y), count, color);
            } else {
                self.shade(y, area.columns());
                self.blend(y, area.columns(), coverage);
            }
        });
    }

    /// Pixels that each have a coverage of their own. Its rows lie `stride` apart.
    pub(super) fn coverage_area(&mut self, area: Bounds, coverage: &[u8], stride: usize) {
        let opacity = self.blending.opacity;
        let count = area.width();
        dispatch!(self.simd, simd => for (row, y) in area.rows().enumerate() {
            let coverage = &coverage[row * stride..][..count];
            if let Some(color) = self.plain_color(y, opacity) {
                rows::covered_color_over(simd, self.pixels_from(area.left, y), color, coverage);
            } else {
                rows::cover(self.simd, self.shade(y, area.columns()), coverage);
                self.blend(y, area.columns(), 255);
            }
        });
    }

    /// A solid area whose coverage counts in the way of [`seams`].
    pub(super) fn seamless_area(&mut self, area: Bounds, coverage: u8) {
        if coverage == 255 || area.is_empty() {
            return self.solid_area(area, coverage);
        }
        let blending = self.blending;
        for y in area.rows() {
            for block in self.shade(y, area.columns()) {
                let strengths = seams::strengths(block, [coverage; LANES], blending);
                *block = std::array::from_fn(|lane| blend::scale(block[lane], strengths[lane]));
            }
            self.blend(y, area.columns(), 255);
        }
    }

    pub(super) fn blending(&self) -> &'a Blending {
        self.blending
    }

    /// Works out the shader's colours, which may be changed before they go to [`Self::blend`].
    #[inline]
    pub(super) fn shade(&mut self, y: i32, columns: Range<i32>) -> &mut [Block] {
        let blocks = columns.len().div_ceil(LANES);
        self.shader.shade(self.simd, columns.start, y, blocks, self.shading);
        &mut self.shading.colors[..blocks]
    }

    /// Blends in the colours that were worked out last.
    pub(super) fn blend(&mut self, y: i32, columns: Range<i32>, coverage: u8) {
        let Self { simd, blending, .. } = *self;
        let start = self.index(columns.start, y);
        let colors = &mut self.shading.colors[..columns.len().div_ceil(LANES)];
        rows::tint(simd, colors, [blend::multiply(blending.opacity, coverage); 4]);
        if let Some(mask) = &blending.mask {
            rows::cover(simd, colors, mask.row(y, columns.clone()));
        }
        let blend = if blending.is_additive { rows::add } else { rows::over };
        blend(simd, &mut self.pixels[start..], columns.len(), colors);
    }

    /// The one colour that goes straight over row `y`, if there is such a one.
    #[inline(always)]
    fn plain_color(&self, y: i32, opacity: u8) -> Option<Pixel> {
        let color = self.shader.row_color(y).filter(|_| self.is_plain)?;
        Some(if opacity == 255 { color } else { blend::scale(color, opacity) })
    }

    /// The pixels from this one to the end of the band.
    #[inline(always)]
    fn pixels_from(&mut self, x: i32, y: i32) -> &mut [Pixel] {
        let start = self.index(x, y);
        &mut self.pixels[start..]
    }

    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> usize {
        (y - self.band.top) as usize * self.band.right as usize + x as usize
    }
}

impl SpanSink for Painter<'_> {
    fn bounds(&self) -> Bounds {
        self.clip
    }

    fn solid_span(&mut self, y: i32, columns: Range<i32>, coverage: u8) {
        self.solid_area(Bounds::spanning(columns, y..y + 1), coverage);
    }

    fn coverage_span(&mut self, y: i32, x: i32, coverage: &[u8]) {
        self.coverage_area(Bounds::spanning(x..x + coverage.len() as i32, y..y + 1), coverage, 0);
    }
}
