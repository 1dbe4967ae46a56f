use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use coinop_sound::{Bits, Channels, DEFAULT_RATE, Sound};

use super::controllers::{Controller, find};
use super::curve::clamp_value;
use super::layer::Kind;
use super::{Curve, Layer, Link, Synthesizer};
use crate::Error;
use crate::number::clamp_rate;

/// How deep groups and children may nest.
pub(super) const MAX_DEPTH: usize = 16;
pub(super) const MAX_CONTROLLERS: usize = 256;
/// The most layers and effects, with each use of a child counted in full.
const MAX_PARTS: usize = 1024;
/// Each instance has its own list of a tune's notes, so a long tune counts as several parts.
const NOTES_A_PART: usize = 2048;

/// Describes a [`Synthesizer`] in code.
///
/// Groups and children nest at most 16 deep, with at most 1,024 layers and effects in all. There
/// can be 256 controllers.
///
/// ```
/// use coinop_synth::{Definition, Layer, Link, Wave};
///
/// // One second, in which the controller `time` rises from 0 to 1.
/// let siren = Definition::new(44_100)
///     .controller("time", [0.0, 1.0])
///     .layer(Layer::wave(Wave::Sine, Link::new("time", 400.0, 900.0)).gain(0.3))
///     .build()?;
/// assert_eq!(siren.sound().seconds(), 1.0);
/// # Ok::<(), coinop_synth::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Definition {
    pub(super) frames: u64,
    pub(super) rate: u32,
    pub(super) channels: Channels,
    pub(super) bits: Bits,
    pub(super) looping: bool,
    pub(super) controllers: Vec<Controller>,
    pub(super) layers: Vec<Layer>,
}

impl Definition {
    /// Plays once for so many frames: mono, at 44,100 a second and 16 bits.
    pub fn new(frames: u64) -> Self {
        Self {
            frames,
            rate: DEFAULT_RATE,
            channels: Channels::Mono,
            bits: Bits::Sixteen,
            looping: false,
            controllers: Vec::new(),
            layers: Vec::new(),
        }
    }

    /// Mono or stereo.
    pub fn channels(self, channels: Channels) -> Self {
        Self { channels, ..self }
    }

    /// The sample rate, in frames per second.
    pub fn rate(self, rate: u32) -> Self {
        Self { rate: clamp_rate(rate), ..self }
    }

    /// How a file of its sound is to be written. Playing is always in floats.
    pub fn bits(self, bits: Bits) -> Self {
        Self { bits, ..self }
    }

    /// Never ends. At the end of its length the controllers' curves start again, while the layers
    /// play on without a seam.
    pub fn looping(self) -> Self {
        Self { looping: true, ..self }
    }

    /// Adds a controller that ranges from 0 to 1: a number, or a [`Curve`] over play time.
    pub fn controller(self, name: &str, value: impl Into<Curve>) -> Self {
        self.controller_in(name, 0.0..=1.0, value)
    }

    /// Adds a controller with another range.
    pub fn controller_in(
        mut self,
        name: &str,
        range: RangeInclusive<f32>,
        value: impl Into<Curve>,
    ) -> Self {
        let ends = [*range.start(), *range.end()].map(clamp_value);
        self.controllers.push(Controller { name: name.into(), ends, curve: value.into() });
        self
    }

    /// Adds a source after those that it has.
    pub fn layer(mut self, layer: Layer) -> Self {
        self.layers.push(layer);
        self
    }

    /// Checks all names and limits, and converts the sounds to its rate.
    pub fn build(mut self) -> Result<Synthesizer, Error> {
        if self.frames == 0 {
            return Err(error_at("length", "expected at least one frame"));
        } else if self.controllers.len() > MAX_CONTROLLERS {
            return Err(error_at("controllers", format!("expected at most {MAX_CONTROLLERS}")));
        }
        for (index, Controller { name, ends: [min, max], .. }) in
            self.controllers.iter().enumerate()
        {
            let location = format!("controllers.{name}");
            if find(&self.controllers, name) != Ok(index) {
                return Err(error_at(location, "there are two controllers of this name"));
            } else if min >= max {
                return Err(error_at(location, "expected a minimum below the maximum"));
            }
        }
        let mut validator =
            Validator { controllers: &self.controllers, rate: self.rate, parts: 0, depth: 0 };
        validator.layers(&mut self.layers, "", 1)?;
        let Validator { parts, depth, .. } = validator;
        Ok(Synthesizer { definition: Arc::new(self), parts, depth })
    }
}

pub(super) fn error_at(location: impl Into<String>, problem: impl ToString) -> Error {
    Error::Synthesizer { location: location.into(), problem: problem.to_string() }
}

/// Converts each sound once, however often it is in the list.
pub(super) fn at_rate(sounds: &[Sound], rate: u32) -> Vec<Sound> {
    let mut converted = BTreeMap::new();
    let convert = |sound: &Sound| {
        converted.entry(sound.samples().as_ptr()).or_insert_with(|| sound.resampled(rate)).clone()
    };
    sounds.iter().map(convert).collect()
}

pub(super) fn too_deep() -> String {
    format!("groups and synthesizers nest more than {MAX_DEPTH} deep")
}

struct Validator<'a> {
    controllers: &'a [Controller],
    rate: u32,
    parts: usize,
    depth: usize,
}

impl Validator<'_> {
    fn layers(&mut self, layers: &mut [Layer], parent: &str, depth: usize) -> Result<(), Error> {
        for (index, layer) in layers.iter_mut().enumerate() {
            self.layer(layer, &format!("{parent}sources[{index}]"), depth)?;
        }
        Ok(())
    }

    fn layer(&mut self, layer: &mut Layer, location: &str, depth: usize) -> Result<(), Error> {
        let controllers = self.controllers;
        let link = |key: &str, link: &Link| match &link.controller {
            Some(name) if let Err(error) = find(controllers, name) => {
                Err(error_at(format!("{location}.{key}"), error))
            }
            _ => Ok(()),
        };
        let Layer { gain, pan, blend, speed, state, effects, kind, .. } = layer;
        for (key, value) in [("gain", gain), ("pan", pan), ("speed", speed), ("state", state)] {
            link(key, value)?;
        }
        if let Some(blend) = blend {
            link("blend", blend)?;
        }
        for (index, effect) in effects.iter().enumerate() {
            for value in &effect.links {
                link(&format!("effects[{index}]"), value)?;
            }
        }
        self.count(1 + effects.len(), depth, location)?;
        match kind {
            Kind::Sound(sound) => *sound = sound.resampled(self.rate),
            Kind::Tune(tune) => self.count(tune.note_count() / NOTES_A_PART, depth, location)?,
            Kind::Wave { hz, .. } => link("hz", hz)?,
            Kind::Chain { sounds, select } => {
                link("select", select)?;
                *sounds = at_rate(sounds, self.rate);
            }
            Kind::Group { layers, select, .. } => {
                link("select", select)?;
                self.layers(layers, &format!("{location}."), depth + 1)?;
            }
            Kind::Child { synthesizer, controllers } => {
                for (name, value) in controllers {
                    link(&format!("controllers.{name}"), value)?;
                    find(&synthesizer.definition.controllers, name)
                        .map_err(|error| error_at(format!("{location}.controllers"), error))?;
                }
                self.count(synthesizer.parts, depth + synthesizer.depth, location)?;
            }
        }
        Ok(())
    }

    fn count(&mut self, parts: usize, depth: usize, location: &str) -> Result<(), Error> {
        self.parts += parts;
        self.depth = self.depth.max(depth);
        if self.depth > MAX_DEPTH {
            return Err(error_at(location, too_deep()));
        } else if self.parts > MAX_PARTS {
            return Err(error_at(
                location,
                format!("there are more than {MAX_PARTS} sources and effects"),
            ));
        }
        Ok(())
    }
}
