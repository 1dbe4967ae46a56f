//! What is in a mixer's output.

use std::f64::consts::TAU;

use crate::contestants::Render;
use crate::work::BLOCK;

/// The left channel, after the blocks in which a mixer may still fade in.
pub fn record(render: &mut Render, frames: usize) -> Vec<f64> {
    let mut block = [0.0; 2 * BLOCK];
    let blocks = std::iter::repeat_with(|| {
        render(&mut block);
        block
    });
    blocks.skip(8).flatten().step_by(2).take(frames).map(f64::from).collect()
}

pub fn power(samples: &[f64]) -> f64 {
    samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64
}

/// The sine at `hz` that fits best, given that `samples` hold a whole number of its periods.
pub fn tone(samples: &[f64], hz: f64, rate: u32) -> Vec<f64> {
    let angles = || (0..samples.len()).map(|index| TAU * hz * index as f64 / f64::from(rate));
    let share = |wave: fn(f64) -> f64| {
        2.0 * angles().zip(samples).map(|(angle, it)| wave(angle) * it).sum::<f64>()
            / samples.len() as f64
    };
    let cos = share(f64::cos);
    let sin = share(f64::sin);
    angles().map(|angle| cos * angle.cos() + sin * angle.sin()).collect()
}

/// The tone over everything else, in decibels.
pub fn sinad(samples: &[f64], hz: f64, rate: u32) -> f64 {
    let tone = tone(samples, hz, rate);
    let rest: Vec<f64> = samples.iter().zip(&tone).map(|(all, tone)| all - tone).collect();
    10.0 * (power(&tone) / power(&rest)).log10()
}
