//! Instruments to measure sound with.

use std::f64::consts::TAU;
use std::ops::Range;

use coinop_sound::{Sound, Source};

pub(crate) const RATE: f64 = 44_100.0;

/// The samples of a mono sound at the default rate between two times.
pub(crate) fn during(samples: &[f32], seconds: Range<f64>) -> &[f32] {
    &samples[(seconds.start * RATE) as usize..(seconds.end * RATE) as usize]
}

pub(crate) fn side(sound: &Sound, side: usize) -> Vec<f32> {
    sound.samples().iter().copied().skip(side).step_by(sound.channels().count()).collect()
}

/// The next frames of a source.
pub(crate) fn take(source: &mut impl Source, frames: usize) -> Vec<f32> {
    Sound::render(source, frames).samples().to_vec()
}

/// The amplitude of the sine at `hz`, under a Hann window.
pub(crate) fn amplitude(samples: &[f32], hz: f64) -> f64 {
    let count = samples.len() as f64;
    let (re, im) = samples.iter().zip(0..).fold((0.0, 0.0), |(re, im), (&sample, index)| {
        let weighted = f64::from(sample) * (1.0 - (TAU * f64::from(index) / count).cos());
        let (sin, cos) = (TAU * hz * f64::from(index) / RATE).sin_cos();
        (re + weighted * cos, im + weighted * sin)
    });
    2.0 * re.hypot(im) / count
}

/// The pitch of a wave that rises through zero once a cycle.
pub(crate) fn pitch(samples: &[f32]) -> f64 {
    let rises = samples.windows(2).zip(0..).filter(|(pair, _)| pair[0] < 0.0 && pair[1] >= 0.0);
    let rises: Vec<_> =
        rises.map(|(pair, at)| f64::from(at) + f64::from(pair[0] / (pair[0] - pair[1]))).collect();
    RATE * (rises.len() - 1) as f64 / (rises[rises.len() - 1] - rises[0])
}

pub(crate) fn peak(samples: &[f32]) -> f64 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)).into()
}

pub(crate) fn rms(samples: &[f32]) -> f64 {
    (samples.iter().map(|&it| f64::from(it).powi(2)).sum::<f64>() / samples.len() as f64).sqrt()
}

/// The largest step from one sample to the next: a click shows here.
pub(crate) fn steepest(samples: &[f32]) -> f64 {
    peak(&samples.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>())
}

/// The pitch of the sine that is as steep, on average: where the energy lies.
pub(crate) fn centre_hz(samples: &[f32]) -> f64 {
    let steps: Vec<_> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    (rms(&steps) / rms(samples) / 2.0).min(1.0).asin() * 2.0 * RATE / TAU
}

/// The frames at which sound starts after at least `gap` frames of none.
pub(crate) fn onsets(samples: &[f32], gap: usize) -> Vec<usize> {
    let sounding = samples.iter().enumerate().filter(|(_, it)| **it != 0.0).map(|(at, _)| at);
    let mut last = None;
    sounding.filter(|&at| last.replace(at).is_none_or(|last| at - last > gap)).collect()
}

#[track_caller]
pub(crate) fn assert_near(found: impl Into<f64>, expected: f64, tolerance: f64) {
    let found = found.into();
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}
