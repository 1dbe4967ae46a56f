#![doc = include_str!("../README.md")]

mod convolution;
mod decode;
mod effects;
mod error;
mod interpolator;
#[cfg(feature = "modules")]
mod module;
mod music;
mod resampler;
mod sinc;
mod sound;
mod source;
mod stream;
mod wav_writer;

pub use decode::Decoder;
pub use effects::{
    BandPass, Compressor, Echo, Effect, HighPass, HighShelf, Knob, LowPass, LowShelf, Reverb,
};
pub use error::{Error, Warning};
pub use interpolator::Interpolator;
#[cfg(feature = "modules")]
pub use module::{Module, ModuleHandle};
pub use music::{Beat, Music};
pub use resampler::Resampler;
// For the mixer, which makes a filter of its own.
#[doc(hidden)]
pub use sinc::windowed_sinc;
pub use sound::{Channels, DEFAULT_RATE, RATES, Sound};
pub use source::Source;
pub use stream::{Stream, StreamReader};
pub use wav_writer::{Bits, WavWriter};
