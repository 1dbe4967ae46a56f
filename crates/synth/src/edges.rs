//! Band-limiting. A wave drawn with sharp jumps and corners aliases. Adding, around each of them,
//! the difference between a low-passed jump or corner and a sharp one gives the samples of the
//! low-passed wave. The cost goes by the edge, not by the sample.

use std::f64::consts::PI;

use crate::chunk::{CHUNK, Chunk};

/// An edge is felt for this many frames on either side.
pub(crate) const REACH: usize = 16;
const TAPS: usize = 2 * REACH;
/// Tabled positions of an edge between two frames. Those between are interpolated.
const PHASES: usize = 64;
/// A Kaiser-windowed sinc that is flat to a third of the rate and some 85 dB down at half of it.
const CUTOFF: f64 = 0.413;
const BETA: f64 = 8.6;

pub(crate) type Table = [[f32; TAPS]; PHASES + 1];

/// What smooths a jump of 1.
pub(crate) static JUMP: Table = table(false);
/// What smooths a corner where the slope grows by 1 a frame.
pub(crate) static CORNER: Table = table(true);

/// The corrections for one chunk, with room for those of the edges just outside it.
pub(crate) struct Edges([f32; CHUNK + 2 * TAPS]);

impl Edges {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self([0.0; _])
    }

    /// Smooths the edges of a phase that moves by `step` a frame. The first is `ahead` of the phase
    /// [`REACH`] frames before the chunk, and the others follow every `period`. `size` gives their
    /// sizes in turn.
    #[inline(always)]
    pub(crate) fn add(
        &mut self,
        table: &Table,
        [mut ahead, period, step]: [u64; 3],
        mut size: impl FnMut() -> f32,
    ) {
        while ahead < (CHUNK + TAPS) as u64 * step {
            let size = size();
            if size != 0.0 {
                let frame = ahead.div_ceil(step);
                let late = (frame * step - ahead) as i64 as f32 / step as f32 * PHASES as f32;
                let row = (late as usize).min(PHASES - 1);
                let between = late - row as f32;
                let out = &mut self.0[frame as usize..][..TAPS];
                for ((out, a), b) in out.iter_mut().zip(&table[row]).zip(&table[row + 1]) {
                    *out += size * (a + (b - a) * between);
                }
            }
            ahead += period;
        }
    }

    #[inline(always)]
    pub(crate) fn apply(&self, out: &mut Chunk) {
        for (out, correction) in out.iter_mut().zip(&self.0[TAPS..]) {
            *out += correction;
        }
    }
}

/// Worked out by the compiler, so that no game spends time on it and no audio thread waits.
const fn table(corner: bool) -> Table {
    const POINTS: usize = TAPS * PHASES;
    let mut jump = [0.0; POINTS + 1];
    let mut index = 0;
    while index < POINTS {
        let frames = (index as f64 + 0.5) / PHASES as f64 - REACH as f64;
        let across = frames / REACH as f64;
        let window = bessel_i0_of_root(BETA * BETA * (1.0 - across * across));
        jump[index + 1] = jump[index] + window * sin_of_cycles(CUTOFF * frames) / frames;
        index += 1;
    }
    let mut table = [[0.0; TAPS]; PHASES + 1];
    let mut area = 0.0;
    let mut index = 0;
    while index <= POINTS {
        let height = jump[index] / jump[POINTS];
        let smooth_corner = (area + height / 2.0) / PHASES as f64;
        area += height;
        let sharp_corner = index.saturating_sub(POINTS / 2) as f64 / PHASES as f64;
        let smooth = if corner { smooth_corner - sharp_corner } else { height };
        let tap = index / PHASES;
        let row = index % PHASES;
        if tap < TAPS {
            table[row][tap] = (smooth - (!corner && tap >= REACH) as u8 as f64) as f32;
        }
        if row == 0 && tap > 0 {
            table[PHASES][tap - 1] = (smooth - (!corner && tap > REACH) as u8 as f64) as f32;
        }
        index += 1;
    }
    table
}

const fn bessel_i0_of_root(square: f64) -> f64 {
    let mut sum = 1.0;
    let mut term = 1.0;
    let mut k = 1.0;
    while k < 20.0 {
        term *= square / (4.0 * k * k);
        sum += term;
        k += 1.0;
    }
    sum
}

const fn sin_of_cycles(cycles: f64) -> f64 {
    let angle = 2.0 * PI * (cycles - cycles.round());
    let mut sum = angle;
    let mut term = angle;
    let mut k = 2.0;
    while k < 22.0 {
        term *= -angle * angle / (k * (k + 1.0));
        sum += term;
        k += 2.0;
    }
    sum
}
