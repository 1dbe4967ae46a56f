//! Arithmetic on premultiplied pixels, and on rows of them.
//!
//! The loops are plain, and the compiler vectorises them for each processor that `dispatch!` knows.
//! They use integers alone, so all give the same bytes.

use fearless_simd::{Level, dispatch};

/// Red, green and blue, each multiplied by alpha; then alpha.
pub(crate) type Pixel = [u8; 4];

/// Every other byte. With a spare byte above each channel, one multiplication scales two.
const PAIR: u32 = 0x00ff_00ff;

/// `pixel × amount / 255`, rounded.
#[inline(always)]
pub(crate) fn scale(pixel: Pixel, amount: u8) -> Pixel {
    let bits = u32::from_le_bytes(pixel);
    let scaled = |pair: u32| {
        let product = (pair & PAIR).wrapping_mul(amount.into()).wrapping_add(0x0080_0080);
        product.wrapping_add((product >> 8) & PAIR)
    };
    ((scaled(bits) >> 8) & PAIR | scaled(bits >> 8) & !PAIR).to_le_bytes()
}

/// The pixel `share / 256` of the way from `from` to `to`.
#[inline(always)]
pub(crate) fn lerp(from: Pixel, to: Pixel, share: u32) -> Pixel {
    let (from, to) = (u32::from_le_bytes(from), u32::from_le_bytes(to));
    let mixed = |from: u32, to: u32| {
        let kept = (from & PAIR).wrapping_mul(256_u32.wrapping_sub(share));
        kept.wrapping_add((to & PAIR).wrapping_mul(share)).wrapping_add(0x0080_0080)
    };
    ((mixed(from, to) >> 8) & PAIR | mixed(from >> 8, to >> 8) & !PAIR).to_le_bytes()
}

/// The product of two coverages.
#[inline(always)]
pub(crate) fn times(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}

/// `share` (0 to 1; NaN counts as 0) of `steps`, rounded. A cast would keep a loop from being
/// vectorised; adding 2²³ leaves the rounded number in the float's low bits.
#[inline(always)]
pub(crate) fn quantize(share: f32, steps: f32) -> u32 {
    let share = if share > 0.0 { share } else { 0.0 };
    let share = if share < 1.0 { share } else { 1.0 };
    (share * steps + 8_388_608.0).to_bits() & 0x1ff
}

#[inline(always)]
fn over(above: Pixel, below: Pixel) -> Pixel {
    let above = u32::from_le_bytes(above);
    let showing = u32::from_le_bytes(scale(below, !(above >> 24) as u8));
    above.wrapping_add(showing).to_le_bytes()
}

pub(crate) fn color_over(simd: Level, row: &mut [Pixel], color: Pixel) {
    dispatch!(simd, _ => match color[3] {
        255 => row.fill(color),
        _ => for pixel in row {
            *pixel = over(color, *pixel);
        },
    });
}

pub(crate) fn covered_color_over(simd: Level, row: &mut [Pixel], color: Pixel, coverage: &[u8]) {
    dispatch!(simd, _ => for (pixel, &coverage) in row.iter_mut().zip(coverage) {
        *pixel = over(scale(color, coverage), *pixel);
    });
}

pub(crate) fn row_over(simd: Level, row: &mut [Pixel], above: &[Pixel]) {
    dispatch!(simd, _ => for (pixel, &above) in row.iter_mut().zip(above) {
        *pixel = over(above, *pixel);
    });
}

pub(crate) fn add_row(simd: Level, row: &mut [Pixel], light: &[Pixel]) {
    let (row, light) = (row.as_flattened_mut(), light.as_flattened());
    dispatch!(simd, _ => for (channel, &light) in row.iter_mut().zip(light) {
        *channel = channel.saturating_add(light);
    });
}

pub(crate) fn fade_row(simd: Level, row: &mut [Pixel], opacity: u8) {
    if opacity < 255 {
        dispatch!(simd, _ => for pixel in row {
            *pixel = scale(*pixel, opacity);
        });
    }
}

pub(crate) fn cover_row(simd: Level, row: &mut [Pixel], coverage: &[u8]) {
    dispatch!(simd, _ => for (pixel, &coverage) in row.iter_mut().zip(coverage) {
        *pixel = scale(*pixel, coverage);
    });
}

pub(crate) fn tint_row(row: &mut [Pixel], tint: Pixel) {
    if tint != [255; 4] {
        for pixel in row {
            *pixel = std::array::from_fn(|channel| times(pixel[channel], tint[channel]));
        }
    }
}

pub(crate) fn average(pixels: impl Iterator<Item = Pixel>) -> Pixel {
    let (sums, count) = pixels.fold(([0_u64; 4], 0), |(sums, count), pixel| {
        (std::array::from_fn(|channel| sums[channel] + u64::from(pixel[channel])), count + 1)
    });
    sums.map(|sum| (sum + count / 2).checked_div(count).unwrap_or(0) as u8)
}
