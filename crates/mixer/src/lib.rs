#![doc = include_str!("../README.md")]

mod allocator;
mod atomic;
mod beat;
mod bus;
mod caption;
mod config;
mod control;
mod cue;
#[cfg(feature = "device")]
mod device;
mod handle;
mod mixer;
mod music;
mod render;
mod space;

pub use bus::{Bus, Hold};
pub use caption::Caption;
pub use coinop_math::Vec2;
pub use coinop_sound as sound;
pub use coinop_sound::{Sound, Stream};
pub use config::Config;
pub use cue::{Cue, Playable};
#[cfg(feature = "device")]
pub use device::Device;
pub use handle::Handle;
pub use mixer::Mixer;
pub use render::Renderer;
pub use space::Space;
