//! Arithmetic on premultiplied pixels.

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
    let from = u32::from_le_bytes(from);
    let to = u32::from_le_bytes(to);
    let mixed = |from: u32, to: u32| {
        let kept = (from & PAIR).wrapping_mul(256_u32.wrapping_sub(share));
        kept.wrapping_add((to & PAIR).wrapping_mul(share)).wrapping_add(0x0080_0080)
    };
    ((mixed(from, to) >> 8) & PAIR | mixed(from >> 8, to >> 8) & !PAIR).to_le_bytes()
}

/// The product of two coverages.
#[inline(always)]
pub(crate) fn multiply(a: u8, b: u8) -> u8 {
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
pub(super) fn over(above: Pixel, below: Pixel) -> Pixel {
    let above = u32::from_le_bytes(above);
    let showing = u32::from_le_bytes(scale(below, !(above >> 24) as u8));
    above.wrapping_add(showing).to_le_bytes()
}

#[inline(always)]
pub(crate) fn tinted(pixel: Pixel, tint: Pixel) -> Pixel {
    std::array::from_fn(|channel| multiply(pixel[channel], tint[channel]))
}

pub(crate) fn average(pixels: impl Iterator<Item = Pixel>) -> Pixel {
    let mut sums = [0_u64; 4];
    let mut count = 0;
    for pixel in pixels {
        sums = std::array::from_fn(|channel| sums[channel] + u64::from(pixel[channel]));
        count += 1;
    }
    sums.map(|sum| (sum + count / 2).checked_div(count).unwrap_or(0) as u8)
}
