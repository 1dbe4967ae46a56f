//! From a coordinate to a position in the lattice, one axis at a time.

use fearless_simd::{f64x8, prelude::*, u64x8};

use crate::Interpolation;
use crate::hash::{AxisHash, Keys};
use crate::interpolation::USUAL;
use crate::lanes::LANES;

/// Positions are fixed-point numbers of cells. They need no `floor`, have no seam at zero, and are
/// as fine far from the origin as near it.
const FRACTION_BITS: u32 = 24;
const CELL: i64 = 1 << FRACTION_BITS;
/// Floats of this size are one apart, so adding it rounds, and quicker than a cast does.
const ROUNDER: f64 = (3_u64 << 51) as f64;

/// A position along one axis.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct AxisPoint {
    /// The hashes of four lattice lines. The position lies between the middle two.
    pub lines: [u32; 4],
    /// How far it is from the second line to the third, from 0 to 1.
    pub fraction: f32,
    /// The share of each of those two lines in an interpolation, times a gain.
    pub shares: [f32; 2],
    /// Each share times the way from its line to the position: what a slope of 1 there adds here.
    pub ramps: [f32; 2],
}

impl AxisPoint {
    /// `steps` is the part of a position that lies within its cell.
    #[inline(always)]
    fn new(lines: [u32; 4], steps: u32, interpolation: Interpolation, gain: f32) -> Self {
        let fraction = steps as i32 as f32 / CELL as f32;
        let weight = interpolation.weight(fraction) * gain;
        Self {
            lines,
            fraction,
            shares: [gain - weight, weight],
            ramps: [fraction * (gain - weight), (fraction - 1.0) * weight],
        }
    }
}

/// The lattice of one octave along one axis.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Axis {
    steps_per_unit: f64,
    shift: i64,
    hash: AxisHash,
    tile: Option<Tile>,
}

#[derive(Debug, Clone, Copy)]
struct Tile {
    period: f64,
    cells: i64,
}

impl Axis {
    /// A `shifted` axis has its origin well inside a cell. A `period` stretches the cells until a
    /// whole number of them fits.
    pub(crate) fn new(cell_size: f64, period: Option<f64>, shifted: bool, keys: &mut Keys) -> Self {
        let tile = period
            .map(|period| Tile { period, cells: ((period / cell_size).round() as i64).max(1) });
        let cell_size = tile.map_or(cell_size, |tile| tile.period / tile.cells as f64);
        let shift = CELL / 4 + (keys.draw() % (CELL as u64 / 2)) as i64;
        Self {
            // Rounded up, so that a multiple of the cell's size never falls short of its line.
            steps_per_unit: (CELL as f64 / cell_size).next_up(),
            shift: if shifted { shift } else { 0 },
            hash: AxisHash::new(keys.draw()),
            tile,
        }
    }

    /// With `TILED` false the axis must have no period, and the code is that much shorter.
    #[inline(always)]
    pub(crate) fn locate<const TILED: bool>(
        &self,
        at: f64,
        interpolation: Interpolation,
        gain: f32,
    ) -> AxisPoint {
        let tile = if TILED { self.tile } else { None };
        let at = tile.map_or(at, |tile| at.rem_euclid(tile.period));
        let position = round_to_i64(at * self.steps_per_unit).wrapping_add(self.shift);
        let cell = position >> FRACTION_BITS;
        let line = |step: usize| match tile {
            Some(tile) => self.hash.of((cell + step as i64).rem_euclid(tile.cells) as u32, 0),
            None => self.hash.of(cell as u32, step),
        };
        let lines = [line(0), line(1), line(2), line(3)];
        AxisPoint::new(lines, (position & (CELL - 1)) as u32, interpolation, gain)
    }

    /// Up to this far from zero, adding [`ROUNDER`] rounds a position.
    pub(crate) fn reach(&self) -> f64 {
        (1_u64 << 50) as f64 / self.steps_per_unit
    }
}

/// An axis with no period for each lane of a vector, field by field.
#[derive(Debug, Clone)]
pub(crate) struct AxisLanes {
    steps_per_unit: [f64; LANES],
    /// Less the bits of [`ROUNDER`].
    shifts: [u64; LANES],
    hashes: [[u32; LANES]; 3],
}

impl AxisLanes {
    pub(crate) fn new(axes: [Axis; LANES]) -> Self {
        Self {
            steps_per_unit: axes.map(|axis| axis.steps_per_unit),
            shifts: axes.map(|axis| (axis.shift as u64).wrapping_sub(ROUNDER.to_bits())),
            hashes: [0, 1, 2].map(|part| axes.map(|axis| axis.hash.parts()[part])),
        }
    }

    /// The cells and the steps into them, of coordinates that are within [`Axis::reach`].
    #[inline(always)]
    pub(crate) fn positions<S: Simd>(&self, at: f64x8<S>) -> ([u32; LANES], [u32; LANES]) {
        let rounded = at * f64x8::load_array_ref(at.simd, &self.steps_per_unit) + ROUNDER;
        let (first, second) =
            (rounded.to_bits() + u64x8::load_array_ref(at.simd, &self.shifts)).split();
        let cells = (first >> FRACTION_BITS).narrow(second >> FRACTION_BITS);
        let steps = first.narrow(second) & (CELL - 1) as u32;
        (cells.to_array(), steps.to_array())
    }

    #[inline(always)]
    pub(crate) fn locate(&self, lane: usize, cell: u32, steps: u32, gain: f32) -> AxisPoint {
        let [a, b, c] = &self.hashes;
        let hash = AxisHash::from_parts([a[lane], b[lane], c[lane]]);
        let lines = [hash.of(cell, 0), hash.of(cell, 1), hash.of(cell, 2), hash.of(cell, 3)];
        AxisPoint::new(lines, steps, USUAL, gain)
    }
}

/// The nearest whole number. It saturates, and takes NaN to zero.
#[inline(always)]
fn round_to_i64(value: f64) -> i64 {
    let bits = (value + ROUNDER).to_bits();
    if bits >> 52 == ROUNDER.to_bits() >> 52 {
        bits.wrapping_sub(ROUNDER.to_bits()) as i64
    } else {
        std::hint::cold_path();
        value as i64
    }
}
