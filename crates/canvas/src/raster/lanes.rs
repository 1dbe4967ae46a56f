//! Arithmetic on eight pixels at once, for whichever vector instructions the processor has.
//!
//! It is that of `blend`, in integers, so every processor gives the same bytes.

use fearless_simd::{f32x8, i32x8, prelude::*, u8x16, u8x32, u16x16, u32x4, u32x8, u64x2};

use super::blend::Pixel;

/// Spans whose length is a multiple of this are the fastest.
pub(crate) const LANES: usize = 8;

pub(super) type Block = [Pixel; LANES];

/// The numbers from `first` on.
#[inline(always)]
pub(super) fn count_from<S: Simd>(simd: S, first: f32) -> f32x8<S> {
    f32x8::from_slice(simd, &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]) + first
}

#[inline(always)]
pub(super) fn splat<S: Simd>(simd: S, pixel: Pixel) -> u32x8<S> {
    u32x8::splat(simd, u32::from_le_bytes(pixel))
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, block: &Block) -> u32x8<S> {
    u8x32::from_slice(simd, block.as_flattened()).bitcast()
}

#[inline(always)]
pub(super) fn store<S: Simd>(block: &mut Block, pixels: u32x8<S>) {
    pixels.bitcast::<u8x32<S>>().store_slice(block.as_flattened_mut());
}

/// The first pixels, and transparent ones if there are too few.
#[inline(always)]
pub(super) fn load_first<S: Simd>(simd: S, pixels: &[Pixel]) -> u32x8<S> {
    match pixels.first_chunk() {
        Some(block) => load(simd, block),
        None => load(simd, &padded(pixels)),
    }
}

#[cold]
fn padded(pixels: &[Pixel]) -> Block {
    std::array::from_fn(|lane| pixels.get(lane).copied().unwrap_or_default())
}

/// Replaces the first `count` pixels. `change` gets the number of each block, and its pixels. Where
/// `pixels` goes on beyond them, a last block that is not whole takes no longer than the others.
#[inline(always)]
pub(super) fn update<S: Simd>(
    simd: S,
    pixels: &mut [Pixel],
    count: usize,
    change: impl Fn(usize, u32x8<S>) -> u32x8<S>,
) {
    let (whole, rest) = pixels.split_at_mut(count / LANES * LANES);
    for (index, block) in whole.as_chunks_mut().0.iter_mut().enumerate() {
        store(block, change(index, load(simd, block)));
    }
    let left = count % LANES;
    if left > 0 {
        let old = load_first(simd, rest);
        let is_inside = i32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]).simd_lt(left as i32);
        let new = is_inside.select(change(count / LANES, old), old);
        match rest.first_chunk_mut() {
            Some(block) => store(block, new),
            None => rest.copy_from_slice(&new.to_array().map(u32::to_le_bytes)[..rest.len()]),
        }
    }
}

/// The pixel at each index.
#[inline(always)]
pub(super) fn gather<S: Simd>(simd: S, pixels: &[Pixel], indices: &[u32; LANES]) -> u32x8<S> {
    let mut found = [0; LANES];
    for (found, &index) in found.iter_mut().zip(indices) {
        *found = u32::from_le_bytes(pixels[index as usize]);
    }
    u32x8::from_slice(simd, &found)
}

/// The pixel at each index, and the one after it. One load fetches the two.
#[inline(always)]
pub(super) fn gather_pairs<S: Simd>(
    simd: S,
    pixels: &[Pixel],
    indices: &[u32; LANES],
) -> [u32x8<S>; 2] {
    let [a, b, c, d, e, f, g, h] = *indices;
    let low = two_pairs(simd, pixels, a, b).deinterleave(two_pairs(simd, pixels, c, d));
    let high = two_pairs(simd, pixels, e, f).deinterleave(two_pairs(simd, pixels, g, h));
    [low.0.combine(high.0), low.1.combine(high.1)]
}

#[inline(always)]
fn two_pairs<S: Simd>(simd: S, pixels: &[Pixel], first: u32, second: u32) -> u32x4<S> {
    let pair = |index: usize| {
        let bytes = pixels[index..index + 2].as_flattened().first_chunk();
        bytes.map_or(0, |bytes| u64::from_le_bytes(*bytes))
    };
    u64x2::from_slice(simd, &[pair(first as usize), pair(second as usize)]).bitcast()
}

#[inline(always)]
pub(super) fn widen<S: Simd>(simd: S, coverage: &[u8; LANES]) -> u32x8<S> {
    let bytes: u8x16<S> = u64x2::splat(simd, u64::from_ne_bytes(*coverage)).bitcast();
    let (low, high) = simd.widen_u16x8(simd.widen_u8x16(bytes).0);
    low.combine(high)
}

/// Each number kept from 0 to 1.
#[inline(always)]
pub(super) fn unit<S: Simd>(numbers: f32x8<S>) -> f32x8<S> {
    numbers.max(0.0).min(1.0)
}

/// Shares from 0 to 1 as bytes, in the way of `blend::quantize`.
#[inline(always)]
pub(super) fn quantize<S: Simd>(shares: f32x8<S>) -> [u8; LANES] {
    let bits: u32x8<S> = (unit(shares) * 255.0 + 8_388_608.0).bitcast();
    // The lowest bytes go to the first lane of each half.
    let packed = bits.swizzle_dyn_within_blocks(u32x8::splat(bits.simd, 0x0c08_0400).to_bytes());
    let (low, high) = packed.split();
    low.zip_low(high).bitcast::<u64x2<S>>()[0].to_le_bytes()
}

/// Pixels with sixteen bits for each channel, which leaves room to multiply.
#[derive(Clone, Copy)]
pub(super) struct Wide<S: Simd> {
    pub(super) red_blue: u16x16<S>,
    pub(super) green_alpha: u16x16<S>,
}

impl<S: Simd> Wide<S> {
    #[inline(always)]
    pub(super) fn new(pixels: u32x8<S>) -> Self {
        let pairs: u16x16<S> = pixels.bitcast();
        Self { red_blue: pairs & 0xff, green_alpha: pairs >> 8 }
    }

    #[inline(always)]
    pub(super) fn pixels(self) -> u32x8<S> {
        (self.red_blue | (self.green_alpha << 8)).bitcast()
    }

    /// The pixels `shares / 256` of the way to `to`.
    #[inline(always)]
    pub(super) fn lerp(self, to: Self, shares: u16x16<S>) -> Self {
        let kept = u16x16::splat(shares.simd, 256) - shares;
        Self {
            red_blue: (self.red_blue * kept + to.red_blue * shares + 0x80) >> 8,
            green_alpha: (self.green_alpha * kept + to.green_alpha * shares + 0x80) >> 8,
        }
    }

    /// The product of each channel and that of `other`, over 255.
    #[inline(always)]
    fn times(self, other: Self) -> u32x8<S> {
        let low = self.red_blue * other.red_blue + 0x80;
        let high = self.green_alpha * other.green_alpha + 0x80;
        (((low + (low >> 8)) >> 8) | ((high + (high >> 8)) & 0xff00)).bitcast()
    }
}

/// Each pixel's number, for both of its channels in a half of [`Wide`].
#[inline(always)]
pub(super) fn twice<S: Simd>(numbers: u32x8<S>) -> u16x16<S> {
    (numbers | (numbers << 16)).bitcast()
}

#[inline(always)]
pub(super) fn scale<S: Simd>(pixels: u32x8<S>, amounts: u32x8<S>) -> u32x8<S> {
    let amounts = twice(amounts);
    Wide::new(pixels).times(Wide { red_blue: amounts, green_alpha: amounts })
}

#[inline(always)]
pub(super) fn tinted<S: Simd>(pixels: u32x8<S>, tints: u32x8<S>) -> u32x8<S> {
    Wide::new(pixels).times(Wide::new(tints))
}

#[inline(always)]
pub(super) fn over<S: Simd>(above: u32x8<S>, below: u32x8<S>) -> u32x8<S> {
    above + scale(below, !above >> 24)
}

#[inline(always)]
pub(super) fn add<S: Simd>(light: u32x8<S>, below: u32x8<S>) -> u32x8<S> {
    below.bitcast::<u8x32<S>>().saturating_add(light.bitcast::<u8x32<S>>()).bitcast()
}
