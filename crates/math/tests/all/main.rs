//! The math crate, through its public API.

#![allow(clippy::disallowed_methods, reason = "the system's functions give expected values")]

mod ease;
mod functions;
mod geometry;
mod grid;
mod limit;
#[cfg(feature = "mint")]
mod mint;
mod random;
mod scalar_field;

#[track_caller]
fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}
