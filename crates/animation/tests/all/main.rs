//! Animations, tweens and timers, through their public API.

#[cfg(feature = "aseprite")]
mod aseprite;
#[cfg(feature = "aseprite")]
mod files;
#[cfg(feature = "aseprite")]
#[allow(clippy::disallowed_types, reason = "fuzzing runs for a time")]
mod mutation;
mod playback;
#[cfg(feature = "aseprite")]
mod sheet;
mod tween;
