//! The noise crate, through its public API.

#![allow(clippy::disallowed_methods, reason = "the system's functions give expected values")]

mod grids;
mod pinned;
mod pitfalls;
mod settings;
mod shapes;
mod warps;

use coinop_noise::Kind;

const KINDS: [Kind; 7] = [
    Kind::White,
    Kind::Value,
    Kind::ValueCubic,
    Kind::Smoothed,
    Kind::Perlin,
    Kind::Simplex,
    Kind::Cellular,
];
/// The kinds with no jumps in them.
const CONTINUOUS: &[Kind] = KINDS.split_at(1).1;

fn mean(values: &[f32]) -> f64 {
    values.iter().map(|&value| f64::from(value)).sum::<f64>() / values.len() as f64
}

fn covariance(a: &[f32], b: &[f32]) -> f64 {
    let mean_a = mean(a);
    let mean_b = mean(b);
    let products =
        a.iter().zip(b).map(|(&a, &b)| (f64::from(a) - mean_a) * (f64::from(b) - mean_b));
    products.sum::<f64>() / a.len() as f64
}

fn deviation(values: &[f32]) -> f64 {
    covariance(values, values).sqrt()
}

fn correlation(a: &[f32], b: &[f32]) -> f64 {
    covariance(a, b) / (deviation(a) * deviation(b))
}
