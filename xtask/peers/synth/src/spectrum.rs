//! Spectra of exactly one second, in which every whole number of hertz has a line of its own.

use std::f64::consts::TAU;

/// One second under a four-term Blackman-Harris window, applied twice so that nothing leaks.
pub struct Spectrum(Vec<f64>);

/// Lines on either side of a pitch over which the window spreads it.
const SPREAD: usize = 7;

impl Spectrum {
    pub fn of(second: &[f32]) -> Self {
        let windowed = second.iter().enumerate().map(|(index, &sample)| {
            let cos = |turns: f64| (TAU * turns * index as f64 / second.len() as f64).cos();
            let window = 0.35875 - 0.48829 * cos(1.0) + 0.14128 * cos(2.0) - 0.01168 * cos(3.0);
            (f64::from(sample) * window * window, 0.0)
        });
        let lines = transform(&windowed.collect::<Vec<_>>());
        Self(lines[..second.len() / 2].iter().map(|(re, im)| re * re + im * im).collect())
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

/// A Fourier transform for any length that has only small factors.
fn transform(values: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let count = values.len();
    let Some(radix) = (2..=count).find(|&radix| count.is_multiple_of(radix)) else {
        return values.to_vec();
    };
    let part =
        |first| transform(&values[first..].iter().copied().step_by(radix).collect::<Vec<_>>());
    let parts: Vec<_> = (0..radix).map(part).collect();
    let line = |line: usize| {
        parts.iter().enumerate().fold((0.0, 0.0), |sum, (first, part)| {
            let (sin, cos) = (-TAU * (first * line) as f64 / count as f64).sin_cos();
            let (re, im) = part[line % part.len()];
            (sum.0 + re * cos - im * sin, sum.1 + re * sin + im * cos)
        })
    };
    (0..count).map(line).collect()
}
