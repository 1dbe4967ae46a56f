#![doc = include_str!("../README.md")]

mod animation;
#[cfg(feature = "aseprite")]
mod aseprite;
mod clip;
mod countdown;
mod error;
mod playback;
mod time;
mod tween;

pub use {coinop_canvas as canvas, coinop_math as math};

pub use animation::{Animation, Slice};
pub use clip::{Clip, Direction};
pub use countdown::Countdown;
pub use error::Error;
pub use playback::Playback;
pub use tween::{Ease, Lerp, Tween};
