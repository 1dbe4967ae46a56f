//! Random bits for a seed and a lattice point. All of it is part of the promise that values never
//! change.

/// An endless supply of well-mixed keys from one seed, by the SplitMix64 recurrence.
pub(crate) struct Keys(u64);

impl Keys {
    pub(crate) fn new(seed: u64) -> Self {
        // Mixed once, or seeds that differ by the increment would share all keys but one.
        Self(Self(seed).draw())
    }

    pub(crate) fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let key = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let key = (key ^ (key >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        key ^ (key >> 31)
    }
}

/// Scrambles the cell numbers of one axis, one to one.
///
/// The seed picks the factor as well as the addend: with an addend alone, another seed would show
/// the same picture, shifted.
#[derive(Debug, Clone, Copy)]
pub(crate) struct AxisHash {
    factor: u32,
    /// For a cell and each of the three after it, so that they can share a product.
    addends: [u32; 4],
    last_factor: u32,
}

impl AxisHash {
    pub(crate) fn new(key: u64) -> Self {
        let factor = (key >> 32) as u32 | 1;
        Self::from_parts([factor, key as u32, factor.wrapping_mul(0x7feb_352d)])
    }

    /// The three numbers that it is made of.
    pub(crate) fn parts(self) -> [u32; 3] {
        [self.factor, self.addends[0], self.last_factor]
    }

    #[inline(always)]
    pub(crate) fn from_parts([factor, addend, last_factor]: [u32; 3]) -> Self {
        let after = |steps: u32| factor.wrapping_mul(steps).wrapping_add(addend);
        Self { factor, addends: [addend, after(1), after(2), after(3)], last_factor }
    }

    /// The hash of `cell + step`.
    #[inline(always)]
    pub(crate) fn of(self, cell: u32, step: usize) -> u32 {
        let bits = cell.wrapping_mul(self.factor).wrapping_add(self.addends[step]);
        (bits ^ (bits >> 16)).wrapping_mul(self.last_factor)
    }
}

/// The bits of the lattice point whose axes' hashes add up to `sum`. The high ones are the best.
#[inline(always)]
pub(crate) fn point_bits(sum: u32) -> u32 {
    (sum ^ (sum >> 15)).wrapping_mul(0x846c_a68b)
}

/// A value from −1 to 1.
#[inline(always)]
pub(crate) fn signed_unit(bits: u32) -> f32 {
    (bits as i32 >> 8) as f32 / (1 << 23) as f32
}
