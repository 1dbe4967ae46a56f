//! The inner loop of the [`Interpolator`](crate::Interpolator), which is most of what a voice at a
//! speed of its own costs.
//!
//! There is no fused multiply-add here, and the vectors have one width everywhere, so that every
//! processor gives the same bits.

use fearless_simd::{f32x8, f32x16, i32x8, mask32x8, prelude::*, u32x16};

/// A filter's taps are a multiple of this.
pub(crate) const LANES: usize = 8;
/// The taps that are multiplied at a time. A row of the table is padded to a multiple of this.
pub(crate) const WIDE: usize = 2 * LANES;
/// The frames that are worked out together.
const GROUP: usize = 4;

/// Some weights of a filter, between one tabled position and the next.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Weights {
    /// Their values halfway.
    pub(crate) middle: [f32; WIDE],
    /// How they change over 2⁻³² of the way.
    pub(crate) slope: [f32; WIDE],
}

impl Weights {
    #[inline(always)]
    fn at<S: Simd>(&self, offset: f32x16<S>) -> f32x16<S> {
        let slope = f32x16::load_array_ref(offset.simd, &self.slope);
        f32x16::load_array_ref(offset.simd, &self.middle) + slope * offset
    }
}

/// A filter's table and sizes, on its way into a loop that may have the sizes as constants.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    table: &'a [Weights],
    taps: usize,
    phase_bits: u32,
}

impl<'a> Rows<'a> {
    #[inline(always)]
    pub(crate) fn new(table: &'a [Weights], taps: usize, phase_bits: u32) -> Self {
        Self { table: &table[..taps.div_ceil(WIDE) << phase_bits], taps, phase_bits }
    }
}

/// Where the next frame lies in the input and how far each moves on, in 2⁻³² of a frame.
#[derive(Clone, Copy)]
pub(crate) struct Positions {
    pub(crate) at: u64,
    pub(crate) step: u64,
}

#[inline(always)]
pub(crate) fn convolve<S: Simd>(
    simd: S,
    rows: Rows,
    input: &[f32],
    positions: Positions,
    out: &mut [f32],
) {
    let Some(mut reader) = Reader::new(simd, rows, input, positions) else { return };
    // Three groups are under way at once, each at another stage, so that no step waits for the one
    // before it. What the reader gives beyond the end of `out` is thrown away.
    let mut folded = fold(reader.next_group());
    let mut products = reader.next_group();
    let (groups, rest) = out.as_chunks_mut();
    for group in groups {
        *group = add_halves(folded);
        folded = fold(products);
        products = reader.next_group();
    }
    for (sample, value) in rest.iter_mut().zip(add_halves(folded)) {
        *sample = value;
    }
}

struct Reader<'a, S: Simd> {
    simd: S,
    rows: Rows<'a>,
    input: &'a [f32],
    last_start: usize,
    positions: Positions,
    /// How far the next four frames lie from the middle of their rows, in each half.
    offsets: i32x8<S>,
    /// What a group adds to those.
    group_step: i32,
}

impl<'a, S: Simd> Reader<'a, S> {
    /// None if the input is too short for one frame.
    #[inline(always)]
    fn new(simd: S, rows: Rows<'a>, input: &'a [f32], positions: Positions) -> Option<Self> {
        let within_row = |distance: u64| (distance as i32) << rows.phase_bits;
        let step = within_row(positions.step);
        let first = within_row(positions.at) ^ i32::MIN;
        Some(Self {
            simd,
            rows,
            input,
            last_start: input.len().checked_sub(rows.taps)?,
            positions,
            offsets: i32x8::from_slice(simd, &[0, 1, 2, 3, 0, 1, 2, 3]) * step + first,
            group_step: step.wrapping_mul(GROUP as i32),
        })
    }

    /// For each of the next frames, eight numbers whose sum is its value.
    #[inline(always)]
    fn next_group(&mut self) -> [f32x8<S>; GROUP] {
        let offsets: f32x8<S> = self.offsets.to_float();
        self.offsets += self.group_step;
        let mut products = [offsets; GROUP];
        let offsets = offsets.combine(offsets);
        for (frame, products) in (0..).zip(&mut products) {
            // Spreading a lane within each block of four is quicker than across the whole vector.
            let lane = u32x16::splat(self.simd, 0x0302_0100 + 0x0404_0404 * frame).to_bytes();
            *products = self.next_frame(offsets.swizzle_dyn_within_blocks(lane));
        }
        products
    }

    #[inline(always)]
    fn next_frame(&mut self, offset: f32x16<S>) -> f32x8<S> {
        let Rows { table, taps, phase_bits } = self.rows;
        let Positions { at, step } = self.positions;
        self.positions.at = at.wrapping_add(step);
        let width = taps.div_ceil(WIDE);
        let row = &table[(at as u32 >> (32 - phase_bits)) as usize * width..][..width];
        // Held within the input, which also spares the loop a check with its branch.
        let start = ((at >> 32) as usize).min(self.last_start);
        let (input, rest) = self.input[start..start + taps].as_chunks::<WIDE>();
        let mut sum = f32x16::splat(self.simd, -0.0);
        for (weights, input) in row.iter().zip(input) {
            sum += weights.at(offset) * f32x16::load_array_ref(self.simd, input);
        }
        let (mut low, high) = sum.split();
        if let Some(rest) = rest.first_chunk() {
            low += row[width - 1].at(offset).split().0 * f32x8::load_array_ref(self.simd, rest);
        }
        low + high
    }
}

/// Adds up each half of each vector. Each half of the result has one sum for each of the vectors.
#[inline(always)]
fn fold<S: Simd>([a, b, c, d]: [f32x8<S>; GROUP]) -> f32x8<S> {
    let ab = fold_pair(a, b);
    let cd = fold_pair(c, d);
    mask32x8::from_bitmask(a.simd, 0b0011_0011).select(ab, cd) + ab.slide_within_blocks::<2>(cd)
}

/// In each half: adds each vector's upper two lanes to its lower two, and interleaves the results.
#[inline(always)]
fn fold_pair<S: Simd>(a: f32x8<S>, b: f32x8<S>) -> f32x8<S> {
    let (a_low, a_high) = a.split();
    let (b_low, b_high) = b.split();
    let lower = a_low.zip_low(b_low).combine(a_high.zip_low(b_high));
    let upper = a_low.zip_high(b_low).combine(a_high.zip_high(b_high));
    lower + upper
}

#[inline(always)]
fn add_halves<S: Simd>(sums: f32x8<S>) -> [f32; GROUP] {
    let (low, high) = sums.split();
    (low + high).to_array()
}
