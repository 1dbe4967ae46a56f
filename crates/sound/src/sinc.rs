//! The low-pass filter that resampling is made of.

use std::f64::consts::PI;

/// A sinc under a Kaiser window, `at` frames from its centre. `cutoff` is a fraction of half the
/// rate, and the window ends `reach` frames to either side. A higher `beta` buys a deeper stop
/// band with a wider transition.
pub fn windowed_sinc(at: f64, cutoff: f64, reach: f64, beta: f64) -> f64 {
    if at.abs() > reach {
        return 0.0;
    }
    let angle = PI * cutoff * at;
    let sinc = if angle == 0.0 { 1.0 } else { angle.sin() / angle };
    cutoff * sinc * bessel_i0(beta * (1.0 - (at / reach).powi(2)).sqrt()) / bessel_i0(beta)
}

fn bessel_i0(x: f64) -> f64 {
    let terms = (1..32).scan(1.0, |term, k| {
        *term *= (x / f64::from(2 * k)).powi(2);
        Some(*term)
    });
    1.0 + terms.take_while(|term| *term > 1e-9).sum::<f64>()
}
