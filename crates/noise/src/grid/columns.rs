use super::BLOCK;
use crate::axis::AxisPoint;

/// The x coordinates of a block of columns, field by field, as vector code wants them.
#[repr(align(64))]
pub(super) struct Columns {
    lines: [[u32; BLOCK]; 4],
    fractions: [f32; BLOCK],
    shares: [[f32; BLOCK]; 2],
    ramps: [[f32; BLOCK]; 2],
}

impl Columns {
    #[inline(always)]
    pub(super) fn new(locate: impl Fn(usize) -> AxisPoint) -> Self {
        let mut columns = Self {
            lines: [[0; BLOCK]; 4],
            fractions: [0.0; BLOCK],
            shares: [[0.0; BLOCK]; 2],
            ramps: [[0.0; BLOCK]; 2],
        };
        for x in 0..BLOCK {
            let AxisPoint { lines, fraction, shares, ramps } = locate(x);
            for line in 0..4 {
                columns.lines[line][x] = lines[line];
            }
            columns.fractions[x] = fraction;
            [columns.shares[0][x], columns.shares[1][x]] = shares;
            [columns.ramps[0][x], columns.ramps[1][x]] = ramps;
        }
        columns
    }

    /// A row's `coords` with column `x` as the first.
    #[inline(always)]
    pub(super) fn in_row<const N: usize>(
        &self,
        x: usize,
        mut coords: [AxisPoint; N],
    ) -> [AxisPoint; N] {
        let [a, b, c, d] = &self.lines;
        coords[0] = AxisPoint {
            lines: [a[x], b[x], c[x], d[x]],
            fraction: self.fractions[x],
            shares: [self.shares[0][x], self.shares[1][x]],
            ramps: [self.ramps[0][x], self.ramps[1][x]],
        };
        coords
    }
}
