//! The synth, measured through its public API.

mod chords;
mod curves;
mod drums;
mod files;
mod fm;
mod live;
mod measure;
mod midi;
mod mml;
mod mutation;
mod sequencer;
#[cfg(feature = "sfxr")]
mod sfxr;
#[cfg(feature = "soundfont")]
mod sound_fonts;
mod synthesizers;
mod tones;
