#![doc = include_str!("../README.md")]

mod effect;
mod error;
mod resampler;
mod sinc;
mod sound;
mod source;
mod wav_writer;

pub use effect::Effect;
pub use error::Error;
pub use resampler::Resampler;
pub use sound::{Channels, DEFAULT_RATE, RATES, Sound};
pub use source::Source;
pub use wav_writer::{Bits, WavWriter};
