//! The types that load without a game's help.

#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod maps;
#[cfg(feature = "canvas")]
mod pictures;
#[cfg(feature = "sound")]
mod playing;
#[cfg(feature = "sound")]
mod sounds;

use crate::check::Format;
use crate::{Cause, File, Load};

/// What the check loads a file as. The first that fits counts.
pub(crate) const FORMATS: &[Format] = &[
    #[cfg(feature = "canvas")]
    Format::of::<coinop_canvas::Sprite>(coinop_canvas::Sprite::EXTENSIONS, &[]),
    #[cfg(feature = "canvas")]
    Format::of::<coinop_canvas::Font>(coinop_canvas::Font::EXTENSIONS, &[]),
    #[cfg(feature = "aseprite")]
    Format::of::<coinop_animation::Animation>(&["aseprite", "ase"], &[]),
    #[cfg(feature = "aseprite")]
    Format::of::<coinop_animation::Animation>(&["json"], &["\"spriteSourceSize\""]),
    #[cfg(any(feature = "tiled", feature = "ldtk"))]
    Format::of::<coinop_tilemap::Project>(coinop_tilemap::Map::EXTENSIONS, &[]),
    #[cfg(feature = "tiled")]
    Format::of::<coinop_tilemap::Map>(&["json"], &["\"infinite\"", "\"layers\""]),
    #[cfg(feature = "sound")]
    Format::of::<coinop_sound::Sound>(coinop_sound::Sound::EXTENSIONS, &[]),
    #[cfg(feature = "sfxr")]
    Format::of::<coinop_sound::Sound>(&["sfxr"], &[]),
    #[cfg(feature = "sfxr")]
    Format::of::<coinop_sound::Sound>(&["json"], &["\"p_base_freq\""]),
    #[cfg(feature = "modules")]
    Format::of::<coinop_sound::Module>(coinop_sound::Module::EXTENSIONS, &[]),
    #[cfg(feature = "soundfont")]
    Format::of::<coinop_synth::SoundFont>(coinop_synth::SoundFont::EXTENSIONS, &[]),
    #[cfg(feature = "synth")]
    Format::of::<coinop_synth::Tune>(coinop_synth::Tune::EXTENSIONS, &[]),
    #[cfg(feature = "synth")]
    Format::of::<coinop_synth::Synthesizer>(&["toml"], &["sources", "length", "kind"]),
];

impl Load for String {
    fn load(file: &File) -> Result<Self, Cause> {
        Ok(file.text()?)
    }

    fn placeholder() -> Self {
        Self::new()
    }
}

impl Load for Vec<u8> {
    fn load(file: &File) -> Result<Self, Cause> {
        Ok(file.bytes().into())
    }

    fn placeholder() -> Self {
        Self::new()
    }
}
