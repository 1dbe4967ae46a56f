//! Colours spans and blends them into a picture.

use std::ops::Range;

use fearless_simd::Level;

use super::blend::{self, Pixel};
use super::{Bounds, Shader, SpanSink, rows, seams};
use crate::canvas::State;
use crate::color::to_byte;
use crate::image::Image;

/// What painting needs and a canvas keeps between calls.
pub(crate) struct Scratch {
    pub(crate) simd: Level,
    colors: Vec<Pixel>,
    positions: Vec<f32>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { simd: Level::new(), colors: Vec::new(), positions: Vec::new() }
    }
}

pub(crate) struct Painter<'a> {
    image: &'a mut Image,
    state: &'a State,
    scratch: &'a mut Scratch,
    shader: Shader<'a>,
    opacity: u8,
    /// Whether spans go straight over the picture: no mask, and no adding of light.
    is_plain: bool,
    is_seamless: bool,
}

impl<'a> Painter<'a> {
    pub(crate) fn new(
        image: &'a mut Image,
        state: &'a State,
        scratch: &'a mut Scratch,
        shader: Shader<'a>,
    ) -> Self {
        scratch.colors.resize(image.width as usize, [0; 4]);
        scratch.positions.resize(image.width as usize, 0.0);
        let is_plain = state.mask.is_none() && !state.is_additive;
        let opacity = to_byte(state.opacity);
        Self { image, state, scratch, shader, opacity, is_plain, is_seamless: false }
    }

    /// Blends edges in the way of [`seams`]. Light needs none of that, since it adds up as it is.
    pub(crate) fn seamless(self) -> Self {
        Self { is_seamless: !self.state.is_additive, ..self }
    }

    /// Draws ready-made pixels from `x` on, in place of the shader's.
    pub(crate) fn draw_pixels(&mut self, y: i32, x: i32, pixels: &[Pixel], are_opaque: bool) {
        let columns = x..x + pixels.len() as i32;
        if !self.is_plain || self.opacity < 255 {
            self.scratch.colors[..pixels.len()].copy_from_slice(pixels);
            self.blend_colors(y, columns, self.opacity);
        } else if are_opaque {
            self.image.row_mut(y, columns).copy_from_slice(pixels);
        } else {
            rows::row_over(self.scratch.simd, self.image.row_mut(y, columns), pixels);
        }
    }

    fn shade(&mut self, y: i32, columns: Range<i32>) -> &mut [Pixel] {
        let Scratch { simd, colors, positions } = self.scratch;
        let colors = &mut colors[..columns.len()];
        self.shader.shade(*simd, columns.start, y, colors, &mut positions[..columns.len()]);
        colors
    }

    fn seamless_edge(&mut self, y: i32, columns: Range<i32>, coverage: impl Iterator<Item = u8>) {
        let opacity = self.opacity;
        let strengths = &*seams::STRENGTHS;
        for (color, coverage) in self.shade(y, columns.clone()).iter_mut().zip(coverage) {
            let alpha = blend::multiply(color[3], opacity);
            *color = blend::scale(*color, strengths[usize::from(alpha)][usize::from(coverage)]);
        }
        self.blend_colors(y, columns, opacity);
    }

    fn blend_colors(&mut self, y: i32, columns: Range<i32>, opacity: u8) {
        let simd = self.scratch.simd;
        let colors = &mut self.scratch.colors[..columns.len()];
        rows::fade_row(simd, colors, opacity);
        if let Some(mask) = &self.state.mask {
            rows::cover_row(simd, colors, mask.row(y, columns.clone()));
        }
        let blend = if self.state.is_additive { rows::add_row } else { rows::row_over };
        blend(simd, self.image.row_mut(y, columns), colors);
    }
}

impl SpanSink for Painter<'_> {
    fn bounds(&self) -> Bounds {
        if self.opacity == 0 { Bounds::default() } else { self.state.clip }
    }

    /// Each row of a small shape is a cache miss. Reading a pixel of each cache line in one tight
    /// loop lets the misses overlap, where drawing would wait for one after another.
    fn prefetch(&self, area: Bounds) {
        const PIXELS_PER_CACHE_LINE: usize = 16;
        if area.width() <= 256 && area.height() <= 256 {
            let rows = area.rows().map(|y| self.image.row(y, area.columns()));
            let mut sum = 0;
            for row in rows {
                sum ^=
                    row.iter().step_by(PIXELS_PER_CACHE_LINE).fold(0, |sum, pixel| sum ^ pixel[0]);
                sum ^= row.last().map_or(0, |pixel| pixel[0]);
            }
            std::hint::black_box(sum);
        }
    }

    fn solid_span(&mut self, y: i32, columns: Range<i32>, coverage: u8) {
        let opacity = blend::multiply(self.opacity, coverage);
        if opacity == 0 || columns.is_empty() {
            return;
        }
        if self.is_seamless && coverage < 255 {
            self.seamless_edge(y, columns, std::iter::repeat(coverage));
        } else if self.is_plain
            && let Some(color) = self.shader.row_color(y)
        {
            let color = blend::scale(color, opacity);
            rows::color_over(self.scratch.simd, self.image.row_mut(y, columns), color);
        } else {
            self.shade(y, columns.clone());
            self.blend_colors(y, columns, opacity);
        }
    }

    fn coverage_span(&mut self, y: i32, x: i32, coverage: &[u8]) {
        let simd = self.scratch.simd;
        let columns = x..x + coverage.len() as i32;
        if self.is_seamless {
            self.seamless_edge(y, columns, coverage.iter().copied());
        } else if self.is_plain
            && let Some(color) = self.shader.row_color(y)
        {
            let color = if self.opacity < 255 { blend::scale(color, self.opacity) } else { color };
            rows::covered_color_over(simd, self.image.row_mut(y, columns), color, coverage);
        } else {
            rows::cover_row(simd, self.shade(y, columns.clone()), coverage);
            self.blend_colors(y, columns, self.opacity);
        }
    }
}
