//! Blending rows of pixels, with the best instructions that the processor has.
//!
//! Where a function takes a `count`, it changes so many pixels, and its slices may go on beyond them.

use fearless_simd::{Level, dispatch, prelude::*};

use super::blend::{self, Pixel};
use super::lanes::{self, Block, LANES, load, splat, store, update, widen};

#[inline(always)]
pub(super) fn fill<S: Simd>(simd: S, pixels: &mut [Pixel], count: usize, color: Pixel) {
    let color = splat(simd, color);
    update(
        simd,
        pixels,
        count,
        #[inline(always)]
        |_, _| color,
    );
}

#[inline(always)]
pub(super) fn color_over<S: Simd>(simd: S, pixels: &mut [Pixel], count: usize, color: Pixel) {
    if color[3] == 255 {
        return fill(simd, pixels, count, color);
    }
    let color = splat(simd, color);
    update(
        simd,
        pixels,
        count,
        #[inline(always)]
        |_, below| lanes::over(color, below),
    );
}

#[inline(always)]
pub(super) fn covered_color_over<S: Simd>(
    simd: S,
    pixels: &mut [Pixel],
    color: Pixel,
    coverage: &[u8],
) {
    let (blocks, rest) = pixels[..coverage.len()].as_chunks_mut();
    let (coverage_blocks, coverage_rest) = coverage.as_chunks();
    for (block, coverage) in blocks.iter_mut().zip(coverage_blocks) {
        let above = lanes::scale(splat(simd, color), widen(simd, coverage));
        store(block, lanes::over(above, load(simd, block)));
    }
    for (pixel, &coverage) in rest.iter_mut().zip(coverage_rest) {
        *pixel = blend::over(blend::scale(color, coverage), *pixel);
    }
}

pub(super) fn over(simd: Level, pixels: &mut [Pixel], count: usize, above: &[Block]) {
    dispatch!(simd, simd => update(simd, pixels, count, #[inline(always)] |index, below| {
        lanes::over(load(simd, &above[index]), below)
    }));
}

pub(super) fn add(simd: Level, pixels: &mut [Pixel], count: usize, light: &[Block]) {
    dispatch!(simd, simd => update(simd, pixels, count, #[inline(always)] |index, below| {
        lanes::add(load(simd, &light[index]), below)
    }));
}

#[inline]
pub(super) fn tint(simd: Level, row: &mut [Block], tint: Pixel) {
    if tint != [255; 4] {
        dispatch!(simd, simd => for block in row {
            store(block, lanes::tinted(load(simd, block), splat(simd, tint)));
        });
    }
}

pub(super) fn multiply(simd: Level, row: &mut [Block], tints: &[Block]) {
    dispatch!(simd, simd => for (block, tints) in row.iter_mut().zip(tints) {
        store(block, lanes::tinted(load(simd, block), load(simd, tints)));
    });
}

pub(super) fn cover(simd: Level, row: &mut [Block], coverage: &[u8]) {
    let (coverage_blocks, coverage_rest) = coverage.as_chunks::<LANES>();
    let (blocks, rest) = row.split_at_mut(coverage_blocks.len());
    dispatch!(simd, simd => for (block, coverage) in blocks.iter_mut().zip(coverage_blocks) {
        store(block, lanes::scale(load(simd, block), widen(simd, coverage)));
    });
    for (pixel, &coverage) in rest.as_flattened_mut().iter_mut().zip(coverage_rest) {
        *pixel = blend::scale(*pixel, coverage);
    }
}
