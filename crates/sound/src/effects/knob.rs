use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::within;

/// How long an effect takes to cover 63 % of a knob's turn.
const GLIDE_SECONDS: f32 = 0.005;

/// A number that one thread sets while another reads it. Clones share the number.
///
/// Where an effect takes a knob it also takes a plain `f32`. Keep the knob to change the effect
/// while it plays: the effect glides to each new value.
///
/// ```
/// use coinop_sound::{Knob, LowPass};
///
/// let cutoff = Knob::new(20_000.0);
/// let filter = LowPass::new(&cutoff); // Add this to a mixer's bus.
/// cutoff.set(400.0); // The filter now muffles the bus.
/// assert_eq!(cutoff.get(), 400.0);
/// ```
#[derive(Clone, Default)]
pub struct Knob(Arc<AtomicU32>);

impl Knob {
    /// A knob that starts at `value`.
    pub fn new(value: f32) -> Self {
        Self(Arc::new(AtomicU32::new(value.to_bits())))
    }

    /// The current value.
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    /// Sets the value, without waiting or allocating. NaN is ignored.
    pub fn set(&self, value: f32) {
        if !value.is_nan() {
            self.0.store(value.to_bits(), Relaxed);
        }
    }
}

impl From<f32> for Knob {
    fn from(value: f32) -> Self {
        Self::new(value)
    }
}

impl From<&Knob> for Knob {
    fn from(knob: &Knob) -> Self {
        knob.clone()
    }
}

impl fmt::Debug for Knob {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Knob({})", self.get())
    }
}

/// A knob's value, clamped to its limits and smoothed so that it never jumps.
#[derive(Clone, Debug)]
pub(super) struct SmoothedKnob {
    knob: Knob,
    low: f32,
    high: f32,
    /// None until the first frame, which takes the knob as it stands.
    value: Option<f32>,
    share: f32,
}

impl SmoothedKnob {
    pub(super) fn new(knob: impl Into<Knob>, low: f32, high: f32) -> Self {
        Self { knob: knob.into(), low, high, value: None, share: 1.0 }
    }

    pub(super) fn prepare(&mut self, rate: u32) {
        self.value = None;
        self.share = (1.0 / (GLIDE_SECONDS * rate as f32)).min(1.0);
    }

    pub(super) fn target(&self) -> f32 {
        within(self.knob.get(), self.low, self.high)
    }

    /// The value for the next frame.
    pub(super) fn next(&mut self) -> f32 {
        let target = self.target();
        let last = self.value.unwrap_or(target);
        let next = last + (target - last) * self.share;
        let arrived = next == last || (target - next).abs() < 1e-6;
        *self.value.insert(if arrived { target } else { next })
    }
}
