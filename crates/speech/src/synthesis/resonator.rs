//! Two-pole filters, tuned in Hz of the base rate.

use std::f32::consts::PI;

use super::BASE_RATE;

/// The feedback coefficients of a pair of poles.
fn poles(hz: f32, width_hz: f32) -> (f32, f32) {
    let radius = libm::expf(-PI * width_hz / BASE_RATE);
    (2.0 * radius * libm::cosf(2.0 * PI * hz / BASE_RATE), -radius * radius)
}

/// y = a x + b y₁ + c y₂.
#[derive(Clone, Copy, Default)]
pub(super) struct Resonator {
    a: f32,
    b: f32,
    c: f32,
    past: [f32; 2],
}

impl Resonator {
    /// As a formant in a cascade: low frequencies pass unchanged.
    pub(super) fn tune(&mut self, hz: f32, width_hz: f32) {
        (self.b, self.c) = poles(hz, width_hz);
        self.a = 1.0 - self.b - self.c;
    }

    /// As a band of noise: given x − x₂ of white noise, it puts out as much power as the noise has.
    pub(super) fn tune_band(&mut self, hz: f32, width_hz: f32) {
        (self.b, self.c) = poles(hz, width_hz);
        self.a = (0.5 * (1.0 + self.c)).sqrt();
    }

    pub(super) fn resonate(&mut self, x: f32) -> f32 {
        let y = self.a * x + self.c * self.past[1] + self.b * self.past[0];
        self.past = [y, self.past[0]];
        y
    }

    /// The inverse of [`Self::resonate`]: a pair of zeros.
    pub(super) fn cancel(&mut self, x: f32) -> f32 {
        let y = (x - self.b * self.past[0] - self.c * self.past[1]) / self.a;
        self.past = [x, self.past[0]];
        y
    }
}
