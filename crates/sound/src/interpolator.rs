use std::array::from_fn;
use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

use crate::convolution::{LANES, Positions, Rows, WIDE, Weights, convolve};
use crate::sinc::windowed_sinc;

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
        let taps = ((16.0 * stretch).round() as usize).next_multiple_of(LANES);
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
        let padded = taps.next_multiple_of(WIDE);
        let row = |phase: usize| {
            let centre = reach - 1.0 + phase as f64 / phases as f64;
            let weight = |tap| windowed_sinc(tap as f64 - centre, cutoff, reach, beta);
            let mut row: Vec<f64> = (0..taps).map(weight).collect();
            row.resize(padded, 0.0);
            let sum: f64 = row.iter().sum();
            row.into_iter().map(move |weight| (weight / sum) as f32)
        };
        let rows: Vec<f32> = (0..=phases).flat_map(row).collect();
        let table = (0..phases * padded).step_by(WIDE).map(|at| {
            let here = &rows[at..];
            let next = &rows[at + padded..];
            Weights {
                middle: from_fn(|lane| (here[lane] + next[lane]) / 2.0),
                slope: from_fn(|lane| (next[lane] - here[lane]) / Interpolator::ONE as f32),
            }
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
        assert!(out.is_empty() || input.len() >= self.input_frames(fraction, out.len()));
        let Filter { taps, phase_bits, ref table } = *self.filter;
        let positions = Positions { at: fraction.into(), step: self.step };
        // The usual filters each get a copy of the loop, with their sizes as constants.
        dispatch!(self.simd, simd => match (taps, phase_bits) {
            (16, 7) => convolve(simd, Rows::new(table, 16, 7), input, positions, out),
            (24, 7) => convolve(simd, Rows::new(table, 24, 7), input, positions, out),
            _ => convolve(simd, Rows::new(table, taps, phase_bits), input, positions, out),
        });
    }
}
