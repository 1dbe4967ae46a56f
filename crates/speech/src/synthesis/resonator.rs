//! Two-pole filters, tuned in Hz of the base rate, in banks that the compiler can vectorise.

use std::array;
use std::f32::consts::PI;

use super::BASE_RATE;

/// `N` filters, each y = a x + b y₁ + c y₂.
#[derive(Clone, Copy)]
pub(super) struct Resonators<const N: usize> {
    a: [f32; N],
    b: [f32; N],
    c: [f32; N],
    past: [[f32; N]; 2],
}

impl<const N: usize> Resonators<N> {
    pub(super) const SILENT: Self =
        Self { a: [0.0; N], b: [0.0; N], c: [0.0; N], past: [[0.0; N]; 2] };

    /// As a formant in a cascade: low frequencies pass unchanged.
    pub(super) fn tune(&mut self, n: usize, hz: f32, width_hz: f32) {
        let radius = libm::expf(-PI * width_hz / BASE_RATE);
        self.b[n] = 2.0 * radius * libm::cosf(2.0 * PI * hz / BASE_RATE);
        self.c[n] = -radius * radius;
        self.a[n] = 1.0 - self.b[n] - self.c[n];
    }

    /// As a band of noise: given x − x₂ of white noise, it puts out as much power as the noise has.
    pub(super) fn tune_band(&mut self, n: usize, hz: f32, width_hz: f32) {
        self.tune(n, hz, width_hz);
        self.a[n] = (0.5 * (1.0 + self.c[n])).sqrt();
    }

    /// Each filter takes an input of its own.
    pub(super) fn parallel(&mut self, x: [f32; N]) -> [f32; N] {
        let [last, before] = self.past;
        let y = array::from_fn(|n| self.c[n] * before[n] + self.b[n] * last[n] + self.a[n] * x[n]);
        self.past = [y, last];
        y
    }

    /// Each filter takes what the one before put out a sample ago, so that none waits for another.
    pub(super) fn cascade(&mut self, x: f32) -> f32 {
        let last = self.past[0];
        self.parallel(array::from_fn(|n| if n == 0 { x } else { last[n - 1] }))[N - 1]
    }
}

impl Resonators<1> {
    /// The inverse of the filter: a pair of zeros.
    pub(super) fn cancel(&mut self, x: f32) -> f32 {
        let [[last], [before]] = self.past;
        self.past = [[x], [last]];
        (x - self.b[0] * last - self.c[0] * before) * self.a[0].recip()
    }
}
