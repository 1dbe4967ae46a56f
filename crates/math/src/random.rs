//! Seeded random numbers.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::Limit;

/// Random numbers that are the same for the same seed, on every platform and in every release.
/// They are for games, not for secrets.
///
/// ```
/// use coinop_math::Random;
///
/// let mut random = Random::new(42);
/// let roll = random.range(1..=6);
/// assert_eq!(roll, Random::new(42).range(1..=6));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(u64);

impl Random {
    /// The numbers that belong to `seed`.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Draws a seed for another generator or for noise.
    pub fn seed(&mut self) -> u64 {
        self.next_u64()
    }

    fn next_u64(&mut self) -> u64 {
        // SplitMix64, by Steele, Lea and Flood.
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    /// A number from a range such as `0..6`, `1..=6` or `-1.0..1.0`. An empty range gives its start.
    pub fn range<T>(&mut self, range: impl RandomRange<T>) -> T {
        range.number(self.next_u64())
    }

    /// True with the given probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.range(0.0..1.0) < probability
    }

    /// One of the items, if there are any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.range(0..items.len()))
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0..=last));
        }
    }
}

/// A range that [`Random::range`] can draw from.
pub trait RandomRange<T> {
    /// The number that lies as far into the range as `bits` lies into all `u64`.
    fn number(self, bits: u64) -> T;
}

fn whole_number(start: i128, end: i128, bits: u64) -> i128 {
    let count = u128::try_from(end - start).unwrap_or(0);
    start + ((u128::from(bits) * count) >> 64) as i128
}

macro_rules! whole_ranges {
    ($($whole:ty)*) => {$(
        impl RandomRange<$whole> for Range<$whole> {
            fn number(self, bits: u64) -> $whole {
                whole_number(self.start as i128, self.end as i128, bits) as $whole
            }
        }

        impl RandomRange<$whole> for RangeInclusive<$whole> {
            fn number(self, bits: u64) -> $whole {
                whole_number(*self.start() as i128, *self.end() as i128 + 1, bits) as $whole
            }
        }
    )*};
}

whole_ranges!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl RandomRange<f32> for RangeInclusive<f32> {
    fn number(self, bits: u64) -> f32 {
        let fraction = (bits >> 40) as f32 / (1 << 24) as f32;
        self.start() + (self.end() - self.start()).at_least(0.0) * fraction
    }
}

impl RandomRange<f32> for Range<f32> {
    fn number(self, bits: u64) -> f32 {
        let number = (self.start..=self.end).number(bits);
        // Rounding can reach the end, which is not in the range.
        if number < self.end { number } else { self.start }
    }
}
