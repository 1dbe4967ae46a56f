mod controllers;
mod curve;
mod definition;
mod file;
mod layer;
mod link;
mod play;

use std::ops::RangeInclusive;
use std::sync::Arc;

use coinop_sound::{Bits, Music, Sound, Source};

use crate::chunk::Chunked;
use crate::{Error, Tune};
pub use controllers::Controllers;
pub use curve::{Curve, Piece};
pub use definition::Definition;
pub use file::Library;
pub use layer::Layer;
pub use link::Link;

/// Sound that follows the game through named controllers: an engine, the weather, adaptive music.
///
/// It is built from a [`Definition`] or read from TOML. Clones and instances share it.
///
/// ```
/// use coinop_synth::{Definition, Layer, Link, Wave};
///
/// let engine = Definition::new(44_100)
///     .looping()
///     .controller("thrust", 0.0)
///     .layer(Layer::wave(Wave::Saw, Link::new("thrust", 40.0, 120.0)).gain(0.2))
///     .layer(Layer::wave(Wave::Noise, 300.0).gain(Link::new("thrust", 0.0, 0.3)))
///     .build()?;
/// let (controllers, source) = engine.start();
/// controllers.set("thrust", 0.8)?;
/// # Ok::<(), coinop_synth::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Synthesizer {
    definition: Arc<Definition>,
    parts: usize,
    depth: usize,
}

impl Synthesizer {
    /// Reads the text of a synthesizer file that names no sound, child or effect of the game's.
    /// A [`Library`] reads those that do.
    pub fn parse(toml: &str) -> Result<Self, Error> {
        Library::new().parse(toml)
    }

    /// A new instance: its own controllers, and the source to hand to a mixer.
    pub fn start(&self) -> (Controllers, impl Source + use<>) {
        let controllers = Controllers::new(self);
        let Definition { rate, channels, .. } = *self.definition;
        let player = play::Player::new(self, controllers.curves.clone());
        (controllers, Chunked::new(player, rate, channels))
    }

    /// Its length once, with the controllers as they are defined. Three hours at most.
    pub fn sound(&self) -> Sound {
        let most = Tune::MAX_SECONDS as u64 * u64::from(self.definition.rate);
        Sound::render(self.start().1, self.frames().min(most).try_into().unwrap_or(usize::MAX))
    }

    /// The name and range of each controller.
    pub fn controllers(&self) -> impl Iterator<Item = (&str, RangeInclusive<f32>)> {
        self.definition.controllers.iter().map(|it| (it.name.as_str(), it.ends[0]..=it.ends[1]))
    }

    /// Its length.
    pub fn frames(&self) -> u64 {
        self.definition.frames
    }

    /// Whether it plays on after its length.
    pub fn is_looping(&self) -> bool {
        self.definition.looping
    }

    /// How a file of its sound is to be written.
    pub fn bits(&self) -> Bits {
        self.definition.bits
    }
}

/// A synthesizer keeps the sample rate of its definition.
impl Music for Synthesizer {
    type Controls = Controllers;

    fn start_music(&self, _rate: u32) -> (Controllers, impl Source + 'static) {
        self.start()
    }
}
