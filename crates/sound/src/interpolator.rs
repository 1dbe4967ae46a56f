use std::sync::LazyLock;

use fearless_simd::{Level, dispatch, f32x4, prelude::*, u32x4};

use crate::sinc::windowed_sinc;

const LANES: usize = 4;
/// Filters for reading faster than 1 come in steps of a quarter octave, up to 32 times.
const FILTERS_PER_OCTAVE: usize = 4;
const SPEED_FILTERS: usize = 5 * FILTERS_PER_OCTAVE + 1;
/// Below this input rate, the aliases that the short filter lets through would be audible.
const LOW_RATE: f64 = 36_000.0;
/// Up to this step, aliases lie at the very top of the band, where they do no harm.
const HARMLESS_STEP: f64 = 1.02;

static FILTERS: LazyLock<Filters> = LazyLock::new(|| {
    let filter_for = |index| {
        let stretch = (index as f64 / FILTERS_PER_OCTAVE as f64).exp2();
        let taps = ((16.0 * stretch).round() as usize).next_multiple_of(2 * LANES);
        Filter::new(taps, 1.0 / stretch, 9.6, 7 - (index / FILTERS_PER_OCTAVE) as u32)
    };
    Filters {
        low_rate: Filter::new(64, 0.97, 10.0, 8),
        by_speed: (0..SPEED_FILTERS).map(filter_for).collect(),
    }
});

struct Filters {
    low_rate: Filter,
    by_speed: Vec<Filter>,
}

/// Four weights at one tabled position, and how they change up to the next.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Weights {
    here: [f32; LANES],
    slope: [f32; LANES],
}

struct Filter {
    taps: usize,
    /// The positions between two frames that are tabled, as a power of two.
    phase_bits: u32,
    table: Vec<Weights>,
}

impl Filter {
    fn new(taps: usize, cutoff: f64, beta: f64, phase_bits: u32) -> Self {
        let phases = 1 << phase_bits;
        let reach = (taps / 2) as f64;
        let row = |phase: usize| {
            let centre = reach - 1.0 + phase as f64 / phases as f64;
            let weight = |tap| windowed_sinc(tap as f64 - centre, cutoff, reach, beta);
            let row: Vec<f64> = (0..taps).map(weight).collect();
            let sum: f64 = row.iter().sum();
            row.into_iter().map(move |weight| (weight / sum) as f32)
        };
        let rows: Vec<f32> = (0..=phases).flat_map(row).collect();
        let table = (0..phases * taps).step_by(LANES).map(|at| Weights {
            here: std::array::from_fn(|lane| rows[at + lane]),
            slope: std::array::from_fn(|lane| rows[at + taps + lane] - rows[at + lane]),
        });
        Self { taps, phase_bits, table: table.collect() }
    }
}

/// Reads one channel between its samples, at a speed that may change from block to block.
///
/// It keeps no history: the caller holds the samples around the position. For a fixed change of
/// rate, [`Resampler`](crate::Resampler) is simpler and has a steeper filter.
///
/// ```
/// use coinop_sound::Interpolator;
///
/// let half_speed = Interpolator::new(44_100).step(Interpolator::ONE / 2);
/// let input = vec![0.25; half_speed.input_frames(0, 8)];
/// let mut output = [0.0; 8];
/// half_speed.read(&input, 0, &mut output);
/// assert!(output.iter().all(|sample| (sample - 0.25).abs() < 1e-5));
/// ```
#[derive(Clone, Copy)]
pub struct Interpolator {
    filters: &'static Filters,
    filter: &'static Filter,
    simd: Level,
    rate: f64,
    step: u64,
}

impl Interpolator {
    /// One frame, in the fixed-point numbers that positions and steps are given in.
    pub const ONE: u64 = 1 << 32;
    /// The most that [`reach`](Self::reach) can be.
    pub const MAX_REACH: usize = 256;

    /// An interpolator whose output has `rate` frames a second, with a step of one. The first
    /// call in a program builds the filters; nothing else allocates.
    pub fn new(rate: u32) -> Self {
        let filters = &*FILTERS;
        Self { filters, filter: &filters.low_rate, simd: Level::new(), rate: rate.into(), step: 0 }
            .step(Self::ONE)
    }

    /// How far the input moves for each frame of output. Up to 32 frames, what would not fit
    /// into the output's band is filtered out.
    #[must_use]
    pub fn step(self, step: u64) -> Self {
        let Filters { low_rate, by_speed } = self.filters;
        let frames = step as f64 / Self::ONE as f64;
        let filter = if frames > HARMLESS_STEP {
            let index = ((frames / HARMLESS_STEP).log2() * FILTERS_PER_OCTAVE as f64).ceil();
            &by_speed[(index as usize).min(SPEED_FILTERS - 1)]
        } else if frames * self.rate < LOW_RATE {
            low_rate
        } else {
            &by_speed[0]
        };
        Self { filter, step, ..self }
    }

    /// How many frames on each side of a position go into its value.
    pub fn reach(&self) -> usize {
        self.filter.taps / 2
    }

    /// How many frames of input [`read`](Self::read) needs to give `frames`.
    pub fn input_frames(&self, fraction: u32, frames: usize) -> usize {
        let travel = self.step.saturating_mul(frames.saturating_sub(1) as u64);
        (travel.saturating_add(fraction.into()) >> 32) as usize + self.filter.taps
    }

    /// Fills `out`, starting `fraction` of a frame after `input[reach - 1]`.
    ///
    /// # Panics
    ///
    /// If `input` is shorter than [`input_frames`](Self::input_frames).
    pub fn read(&self, input: &[f32], fraction: u32, out: &mut [f32]) {
        let Filter { taps, phase_bits, ref table } = *self.filter;
        dispatch!(self.simd, simd => if (taps, phase_bits) == (16, 7) {
            // The usual filter gets a copy of the loop to itself.
            Rows { table: &table[..4 << 7], width: 4, phase_bits: 7 }.read(simd, input, fraction, self.step, out);
        } else {
            Rows { table, width: taps / LANES, phase_bits }.read(simd, input, fraction, self.step, out);
        });
    }
}

/// A filter's table and sizes, on its way into a loop that may have the sizes as constants.
#[derive(Clone, Copy)]
struct Rows<'a> {
    table: &'a [Weights],
    width: usize,
    phase_bits: u32,
}

// There is no fused multiply-add here, so that every processor gives the same bits. Vectors of
// eight measured slower than these of four.
impl Rows<'_> {
    #[inline(always)]
    fn read<S: Simd>(self, simd: S, input: &[f32], fraction: u32, step: u64, out: &mut [f32]) {
        let mut at = u64::from(fraction);
        let mut fractions = u32x4::from_fn(simd, |lane| (at + lane as u64 * step) as u32);
        let (groups, rest) = out.as_chunks_mut::<LANES>();
        for group in groups {
            // As a float's lower bits, what the table leaves of a fraction counts from 1 to 2.
            let bits = fractions << self.phase_bits >> 9 | 1f32.to_bits();
            let between = (f32x4::from_bits(bits) - 1.0).to_array();
            let a = self.partial_sums(simd, input, at, between[0]);
            let b = self.partial_sums(simd, input, at + step, between[1]);
            let c = self.partial_sums(simd, input, at + 2 * step, between[2]);
            let d = self.partial_sums(simd, input, at + 3 * step, between[3]);
            fold(fold(a, c), fold(b, d)).store_array(group);
            at += 4 * step;
            fractions += (4 * step) as u32;
        }
        for sample in rest {
            let between =
                f32::from_bits((at as u32) << self.phase_bits >> 9 | 1f32.to_bits()) - 1.0;
            let [a, b, c, d] = self.partial_sums(simd, input, at, between).to_array();
            *sample = (a + c) + (b + d);
            at += step;
        }
    }

    /// Four numbers whose sum is the value at `at`, which lies `between` two tabled positions.
    #[inline(always)]
    fn partial_sums<S: Simd>(self, simd: S, input: &[f32], at: u64, between: f32) -> f32x4<S> {
        let Self { table, width, phase_bits } = self;
        let row = &table[(at as u32 >> (32 - phase_bits)) as usize * width..][..width];
        let start = (at >> 32) as usize;
        let input = input[start..start + width * LANES].as_chunks::<LANES>().0;
        let mut sum = f32x4::splat(simd, -0.0);
        for (weights, input) in row.iter().zip(input) {
            let slope = f32x4::load_array_ref(simd, &weights.slope);
            let weights = f32x4::load_array_ref(simd, &weights.here) + slope * between;
            sum += weights * f32x4::load_array_ref(simd, input);
        }
        sum
    }
}

/// Adds each vector's upper half to its lower, and interleaves the two results.
#[inline(always)]
fn fold<S: Simd>(a: f32x4<S>, b: f32x4<S>) -> f32x4<S> {
    a.zip_low(b) + a.zip_high(b)
}
