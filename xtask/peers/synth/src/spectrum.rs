//! Spectra of exactly one second, in which every whole number of hertz has a line of its own.

use std::f64::consts::TAU;

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

/// One second under a four-term Blackman-Harris window, applied twice so that nothing leaks.
pub struct Spectrum(Vec<f64>);

/// Lines on either side of a pitch over which the window spreads it.
const SPREAD: usize = 7;

impl Spectrum {
    pub fn of(second: &[f32]) -> Self {
        let windowed = second.iter().enumerate().map(|(index, &sample)| {
            let cos = |turns: f64| (TAU * turns * index as f64 / second.len() as f64).cos();
            let window = 0.35875 - 0.48829 * cos(1.0) + 0.14128 * cos(2.0) - 0.01168 * cos(3.0);
            Complex::from(f64::from(sample) * window * window)
        });
        let mut lines: Vec<_> = windowed.collect();
        FftPlanner::new().plan_fft_forward(lines.len()).process(&mut lines);
        Self(lines[..second.len() / 2].iter().map(Complex::norm_sqr).collect())
    }

    pub fn strongest(&self, among_hz: std::ops::Range<usize>) -> usize {
        among_hz.max_by(|&a, &b| self.0[a].total_cmp(&self.0[b])).unwrap()
    }

    /// The amplitude at `hz` against that at `other_hz`.
    pub fn ratio(&self, hz: usize, other_hz: usize) -> f64 {
        (self.0[hz] / self.0[other_hz]).sqrt()
    }

    /// The power of all that is no harmonic of `hz`, against that of all that is.
    pub fn alias_decibels(&self, hz: usize) -> f64 {
        let mut sums = [0.0; 2];
        for (line, power) in self.0.iter().enumerate() {
            sums[usize::from((line + SPREAD) % hz > 2 * SPREAD)] += power;
        }
        10.0 * (sums[1] / sums[0]).log10()
    }
}
