//! Blending whole rows, eight pixels at a time, with the best instructions that the processor has.
//!
//! The arithmetic is that of `blend`, in integers, so every processor gives the same bytes.

use fearless_simd::{Level, dispatch, f32x8, prelude::*, u8x16, u8x32, u16x16, u32x8, u64x2};

use super::blend::{Pixel, over, scale};

/// Spans whose length is a multiple of this are the fastest.
pub(crate) const LANES: usize = 8;

pub(super) fn color_over(simd: Level, row: &mut [Pixel], color: Pixel) {
    if color[3] == 255 {
        row.fill(color);
        return;
    }
    let (blocks, rest) = row.as_chunks_mut();
    dispatch!(simd, simd => {
        let color = u32x8::splat(simd, u32::from_le_bytes(color));
        for block in blocks {
            store(block, over_all(color, load(simd, block)));
        }
    });
    for pixel in rest {
        *pixel = over(color, *pixel);
    }
}

pub(super) fn covered_color_over(simd: Level, row: &mut [Pixel], color: Pixel, coverage: &[u8]) {
    let (blocks, rest) = row.as_chunks_mut();
    let (coverage_blocks, coverage_rest) = coverage.as_chunks();
    dispatch!(simd, simd => {
        let color = u32x8::splat(simd, u32::from_le_bytes(color));
        for (block, coverage) in blocks.iter_mut().zip(coverage_blocks) {
            if *coverage != [0; LANES] {
                store(block, over_all(scale_all(color, widen(simd, coverage)), load(simd, block)));
            }
        }
    });
    for (pixel, &coverage) in rest.iter_mut().zip(coverage_rest) {
        *pixel = over(scale(color, coverage), *pixel);
    }
}

pub(super) fn row_over(simd: Level, row: &mut [Pixel], above: &[Pixel]) {
    let (blocks, rest) = row.as_chunks_mut();
    let (above_blocks, above_rest) = above.as_chunks();
    dispatch!(simd, simd => for (block, above) in blocks.iter_mut().zip(above_blocks) {
        store(block, over_all(load(simd, above), load(simd, block)));
    });
    for (pixel, &above) in rest.iter_mut().zip(above_rest) {
        *pixel = over(above, *pixel);
    }
}

pub(super) fn add_row(simd: Level, row: &mut [Pixel], light: &[Pixel]) {
    let row = row.as_flattened_mut();
    let light = light.as_flattened();
    dispatch!(simd, _ => for (channel, &light) in row.iter_mut().zip(light) {
        *channel = channel.saturating_add(light);
    });
}

pub(super) fn fade_row(simd: Level, row: &mut [Pixel], opacity: u8) {
    if opacity == 255 {
        return;
    }
    let (blocks, rest) = row.as_chunks_mut();
    dispatch!(simd, simd => for block in blocks {
        store(block, scale_all(load(simd, block), u32x8::splat(simd, opacity.into())));
    });
    for pixel in rest {
        *pixel = scale(*pixel, opacity);
    }
}

pub(super) fn cover_row(simd: Level, row: &mut [Pixel], coverage: &[u8]) {
    let (blocks, rest) = row.as_chunks_mut();
    let (coverage_blocks, coverage_rest) = coverage.as_chunks();
    dispatch!(simd, simd => for (block, coverage) in blocks.iter_mut().zip(coverage_blocks) {
        store(block, scale_all(load(simd, block), widen(simd, coverage)));
    });
    for (pixel, &coverage) in rest.iter_mut().zip(coverage_rest) {
        *pixel = scale(*pixel, coverage);
    }
}

/// The blocks of a row of coverage, each with the x of its pixels. That of the first is `start`.
#[inline(always)]
pub(super) fn blocks<S: Simd>(
    simd: S,
    start: f32,
    coverage: &mut [u8],
) -> impl Iterator<Item = (f32x8<S>, &mut [u8; LANES])> {
    let first = f32x8::from_slice(simd, &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]) + start;
    let blocks = coverage.as_chunks_mut().0.iter_mut().enumerate();
    blocks.map(
        #[inline(always)]
        move |(index, block)| (first + (index * LANES) as i32 as f32, block),
    )
}

/// Stores shares from 0 to 1 as bytes, in the way of `blend::quantize`.
#[inline(always)]
pub(super) fn store_coverage<S: Simd>(block: &mut [u8; LANES], shares: f32x8<S>) {
    let bits: u32x8<S> = (shares.max(0.0).min(1.0) * 255.0 + 8_388_608.0).bitcast();
    let (low, high) = bits.split();
    let halves = bits.simd.narrow_u32x4(low, high);
    block.copy_from_slice(&bits.simd.narrow_u16x8(halves, halves).as_slice()[..LANES]);
}

#[inline(always)]
fn load<S: Simd>(simd: S, block: &[Pixel; LANES]) -> u32x8<S> {
    u8x32::from_slice(simd, block.as_flattened()).bitcast()
}

#[inline(always)]
fn store<S: Simd>(block: &mut [Pixel; LANES], pixels: u32x8<S>) {
    pixels.bitcast::<u8x32<S>>().store_slice(block.as_flattened_mut());
}

#[inline(always)]
fn widen<S: Simd>(simd: S, coverage: &[u8; LANES]) -> u32x8<S> {
    let bytes: u8x16<S> = u64x2::splat(simd, u64::from_ne_bytes(*coverage)).bitcast();
    let (low, high) = simd.widen_u16x8(simd.widen_u8x16(bytes).0);
    low.combine(high)
}

#[inline(always)]
fn scale_all<S: Simd>(pixels: u32x8<S>, amounts: u32x8<S>) -> u32x8<S> {
    let amounts: u16x16<S> = (amounts | (amounts << 16)).bitcast();
    let pairs: u16x16<S> = pixels.bitcast();
    let low = (pairs & 0xff) * amounts + 0x80;
    let high = (pairs >> 8) * amounts + 0x80;
    (((low + (low >> 8)) >> 8) | ((high + (high >> 8)) & 0xff00)).bitcast()
}

#[inline(always)]
fn over_all<S: Simd>(above: u32x8<S>, below: u32x8<S>) -> u32x8<S> {
    above + scale_all(below, (above >> 24) ^ 0xff)
}
