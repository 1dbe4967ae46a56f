#![doc = include_str!("../README.md")]

mod chunk;
mod drum;
mod edges;
mod envelope;
mod error;
mod fm;
mod instrument;
mod midi;
mod mml;
mod mono_voice;
mod number;
mod oscillator;
mod preset;
mod programs;
mod sequencer;
#[cfg(feature = "sfxr")]
mod sfxr;
#[cfg(feature = "soundfont")]
mod sound_font;
mod synthesizer;
mod tone;
mod tune;
mod voice;

pub use drum::Drum;
pub use envelope::Envelope;
pub use error::Error;
pub use fm::Operator;
pub use instrument::Instrument;
pub use mml::Dialect;
pub use mono_voice::MonoVoice;
pub use oscillator::Wave;
pub use preset::Preset;
pub use sequencer::{Sequencer, SequencerHandle};
#[cfg(feature = "sfxr")]
pub use sfxr::sfxr;
#[cfg(feature = "soundfont")]
pub use sound_font::SoundFont;
pub use synthesizer::{Controllers, Curve, Definition, Layer, Library, Link, Piece, Synthesizer};
pub use tone::{Tone, hit};
pub use tune::{Chords, Note, Tune};
