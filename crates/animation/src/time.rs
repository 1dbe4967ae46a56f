//! Time in whole microseconds, which add up without drifting however long a game runs.

/// A length of time. What is negative or not a number counts as 0.
pub(crate) fn length(seconds: f32) -> u64 {
    (f64::from(seconds) * 1e6).round() as u64
}

/// The time of a step. It is rounded up, so that 60 steps of a sixtieth fill a second.
pub(crate) fn step(seconds: f32) -> u64 {
    // The slack keeps a step of 0.1, which is a little more as an `f32`, from gaining anything.
    (f64::from(seconds) * 1e6 - 0.05).ceil() as u64
}

pub(crate) fn seconds(microseconds: u64) -> f32 {
    (microseconds as f64 / 1e6) as f32
}
