//! Easing curves, which turn steady progress from 0 to 1 into a movement that speeds up or slows
//! down. An `in` curve starts slowly, and an `out` curve ends slowly. Progress below 0 counts as 0,
//! and above 1 as 1.
//!
//! ```
//! use coinop_math::{ease, lerp};
//!
//! // A banner slides in from the left and comes to rest at 100.
//! let x = |seconds: f32| lerp(-300.0, 100.0, ease::out_cubic(seconds / 2.0));
//! assert_eq!([x(0.0), x(1.0), x(2.0), x(9.0)], [-300.0, 50.0, 100.0, 100.0]);
//! ```

use std::f32::consts::PI;

use crate::cos;

/// Moves at a constant speed.
pub fn linear(progress: f32) -> f32 {
    progress.clamp(0.0, 1.0)
}

/// Starts slowly.
pub fn in_quad(progress: f32) -> f32 {
    let t = linear(progress);
    t * t
}

/// Ends slowly.
pub fn out_quad(progress: f32) -> f32 {
    1.0 - in_quad(1.0 - progress)
}

/// Starts more slowly than [`in_quad`].
pub fn in_cubic(progress: f32) -> f32 {
    let t = linear(progress);
    t * t * t
}

/// Ends more slowly than [`out_quad`].
pub fn out_cubic(progress: f32) -> f32 {
    1.0 - in_cubic(1.0 - progress)
}

/// Starts and ends slowly, along half a wave.
pub fn in_out_sine(progress: f32) -> f32 {
    0.5 - 0.5 * cos(PI * linear(progress))
}

/// Starts and ends slowly, along a cubic curve.
pub fn smoothstep(progress: f32) -> f32 {
    let t = linear(progress);
    t * t * (3.0 - 2.0 * t)
}

/// Backs up by a tenth of the way before it starts.
pub fn in_back(progress: f32) -> f32 {
    /// The strength that takes the curve down to -0.1.
    const PULL: f32 = 1.70158;
    let t = linear(progress);
    t * t * (t + PULL * (t - 1.0))
}

/// Overshoots by a tenth of the way and comes back.
pub fn out_back(progress: f32) -> f32 {
    1.0 - in_back(1.0 - progress)
}
