//! Numbers that the game writes and the audio thread reads, neither ever waiting.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};

use coinop_math::Vec2;

/// A vector whose two numbers change as one.
#[derive(Default)]
pub(crate) struct AtomicVec2(AtomicU64);

impl AtomicVec2 {
    pub(crate) fn new(vector: Vec2) -> Self {
        Self(AtomicU64::new(pack(vector.into())))
    }

    pub(crate) fn get(&self) -> Vec2 {
        unpack(self.0.load(Relaxed)).into()
    }

    /// Ignores a vector that is not finite.
    pub(crate) fn set(&self, vector: Vec2) {
        if vector.is_finite() {
            self.0.store(pack(vector.into()), Relaxed);
        }
    }
}

/// A request that is acted on once. A newer one replaces one that still waits.
pub(crate) struct Request(AtomicU64);

impl Request {
    /// Two NaNs, which no request holds.
    const NONE: u64 = u64::MAX;

    pub(crate) fn post(&self, bits: u64) {
        self.0.store(bits, Relaxed);
    }

    pub(crate) fn take(&self) -> Option<u64> {
        match self.0.swap(Self::NONE, Relaxed) {
            Self::NONE => None,
            bits => Some(bits),
        }
    }
}

impl Default for Request {
    fn default() -> Self {
        Self(AtomicU64::new(Self::NONE))
    }
}

/// Tells the audio thread that other numbers are worth reading again.
#[derive(Default)]
pub(crate) struct ChangeFlag(AtomicBool);

impl ChangeFlag {
    pub(crate) fn raise(&self) {
        self.0.store(true, Release);
    }

    pub(crate) fn take(&self) -> bool {
        self.0.load(Relaxed) && self.0.swap(false, Acquire)
    }
}

pub(crate) fn pack([first, second]: [f32; 2]) -> u64 {
    u64::from(first.to_bits()) << 32 | u64::from(second.to_bits())
}

pub(crate) fn unpack(bits: u64) -> [f32; 2] {
    [(bits >> 32) as u32, bits as u32].map(f32::from_bits)
}
