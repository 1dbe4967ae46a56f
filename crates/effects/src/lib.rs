#![doc = include_str!("../README.md")]

mod callouts;
mod camera;
mod context;
mod particles;
mod shake;
mod timed;
mod transition;

pub use {coinop_canvas as canvas, coinop_i18n_texts as i18n_texts};

pub use callouts::Callouts;
pub use camera::Camera;
pub use context::EffectContext;
pub use particles::{Burst, Particles};
pub use shake::{Shake, ShakeSetting};
pub use timed::{Timed, Timer};
pub use transition::Transition;
