//! Small numeric helpers.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use coinop_sound::RATES;

/// The largest gain, depth or other factor.
pub(crate) const MAX_FACTOR: f32 = 100.0;
pub(crate) const MAX_HZ: f32 = 400_000.0;

/// `value` clamped, with NaN taken as 0.
pub(crate) const fn within(value: f32, low: f32, high: f32) -> f32 {
    (if value.is_nan() { 0.0 } else { value }).clamp(low, high)
}

pub(crate) const fn factor(value: f32) -> f32 {
    within(value, 0.0, MAX_FACTOR)
}

pub(crate) fn clamp_rate(rate: u32) -> u32 {
    rate.clamp(*RATES.start(), *RATES.end())
}

/// The ratio of two pitches so many semitones apart.
pub(crate) fn interval(semitones: f32) -> f32 {
    if semitones == 0.0 { 1.0 } else { (semitones / 12.0).exp2() }
}

/// The pitch of a MIDI key: 69 is 440 Hz.
pub(crate) fn key_hz(key: f32) -> f32 {
    440.0 * interval(key - 69.0)
}

/// `from` moved towards `to` by at most `step`.
pub(crate) fn approach(from: f32, to: f32, step: f32) -> f32 {
    if (to - from).abs() <= step { to } else { from + step.copysign(to - from) }
}

/// A number that one thread sets and another reads, with no lock.
#[derive(Debug)]
pub(crate) struct AtomicF64(AtomicU64);

impl AtomicF64 {
    pub(crate) fn new(value: f64) -> Self {
        Self(AtomicU64::new(value.to_bits()))
    }

    pub(crate) fn get(&self) -> f64 {
        f64::from_bits(self.0.load(Relaxed))
    }

    pub(crate) fn set(&self, value: impl Into<f64>) {
        self.0.store(value.into().to_bits(), Relaxed);
    }
}
