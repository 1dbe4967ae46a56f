//! A number that stands for a picture, and is worked out from the calls that make it.
//!
//! Each `Hash` that is written out for this names all fields of its type, so that a new one cannot
//! be forgotten.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use crate::{Rect, Transform, Vec2};

pub(crate) fn fingerprint(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// Floats have no hash, but their bits do.
pub(crate) trait Bits {
    fn bits(&self) -> impl Hash;
}

impl Bits for f32 {
    fn bits(&self) -> impl Hash {
        self.to_bits()
    }
}

impl Bits for Vec2 {
    fn bits(&self) -> impl Hash {
        (self.x.bits(), self.y.bits())
    }
}

impl Bits for Rect {
    fn bits(&self) -> impl Hash {
        (self.x.bits(), self.y.bits(), self.width.bits(), self.height.bits())
    }
}

impl Bits for Transform {
    fn bits(&self) -> impl Hash {
        (self.x_axis.bits(), self.y_axis.bits(), self.origin.bits())
    }
}
