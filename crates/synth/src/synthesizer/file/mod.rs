//! Synthesizer files.

mod curve;
mod layers;
mod reader;
mod value;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use coinop_sound::{Echo, Effect, Knob, LowPass, Reverb, Sound};

use super::Synthesizer;
use super::layer::EffectFactory;
use crate::Error;
use reader::Reader;

/// Reads synthesizer files, and holds the sounds, children and effects that they may name.
///
/// ```toml
/// version = 1
/// length = 44100
/// loop = true
///
/// [controllers]
/// thrust = 0.0
///
/// [[sources]]
/// kind = "wave"
/// wave = "saw"
/// hz = { controller = "thrust", min = 40, max = 120 }
/// volume = 0.3
/// effects = [{ kind = "low-pass", hz = { controller = "thrust", min = 200, max = 2000 } }]
/// ```
///
/// The manual's page on the synth lists every key.
///
/// ```
/// use coinop_synth::{Library, Preset};
///
/// let library = Library::new().sound("ping", &Preset::Blip.sound(1));
/// let radar = library.parse(
///     r#"
///     length = 44100
///     sources = [{ kind = "sound", sound = "ping", effects = [{ kind = "echo" }] }]
///     "#,
/// )?;
/// assert_eq!(radar.sound().seconds(), 1.0);
/// # Ok::<(), coinop_synth::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Library {
    sounds: BTreeMap<String, Sound>,
    synthesizers: BTreeMap<String, String>,
    effects: BTreeMap<String, EffectKind>,
}

#[derive(Clone, Debug)]
struct EffectKind {
    /// Each key with its default.
    parameters: Vec<(String, f32)>,
    /// How many of the last parameters are read only once, and so cannot be linked.
    fixed: usize,
    make: EffectFactory,
}

impl Library {
    /// A library of the effects `echo`, `low-pass` and `reverb`.
    pub fn new() -> Self {
        let echo = [("feedback", 0.5), ("wet", 0.5), ("seconds", 0.25)];
        let low_pass = [("hz", 1000.0), ("resonance", std::f32::consts::FRAC_1_SQRT_2)];
        let reverb = [("wet", 0.3), ("seconds", 1.5), ("damping", 0.4)];
        Self { sounds: BTreeMap::new(), synthesizers: BTreeMap::new(), effects: BTreeMap::new() }
            .add_effect("echo", echo, 1, |[feedback, wet, seconds]| {
                Echo::new(seconds.get()).feedback(feedback).wet(wet)
            })
            .add_effect("low-pass", low_pass, 1, |[hz, q]| LowPass::new(hz).resonance(q.get()))
            .add_effect("reverb", reverb, 2, |[wet, seconds, damping]| {
                Reverb::new(seconds.get()).damping(damping.get()).wet(wet)
            })
    }

    /// Adds a sound that files can name.
    pub fn sound(mut self, name: &str, sound: &Sound) -> Self {
        self.sounds.insert(name.into(), sound.clone());
        self
    }

    /// Adds the text of a synthesizer that files can name as a child.
    pub fn synthesizer(mut self, name: &str, toml: &str) -> Self {
        self.synthesizers.insert(name.into(), toml.into());
        self
    }

    /// Adds an effect of the game's own. `parameters` are its keys with their defaults, and `make`
    /// gets a knob for each.
    pub fn effect<E: Effect + 'static, const N: usize>(
        self,
        name: &str,
        parameters: [(&str, f32); N],
        make: impl Fn([Knob; N]) -> E + Send + Sync + 'static,
    ) -> Self {
        self.add_effect(name, parameters, 0, make)
    }

    /// Reads the text of a synthesizer file. All that it names must be in the library.
    pub fn parse(&self, toml: &str) -> Result<Synthesizer, Error> {
        Reader::new(self).parse("", toml, None)
    }

    /// Reads a synthesizer file. A name that the library lacks is a path, from the folder of the
    /// file that it stands in.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Synthesizer, Error> {
        Reader::new(self).open(path.as_ref())
    }

    /// As [`open`](Self::open), for files that are not on the disk. `read` gives a file's bytes by
    /// its path.
    pub fn load(
        &self,
        path: &str,
        read: &dyn Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Synthesizer, Error> {
        Reader::with_files(self, read).open(Path::new(path))
    }

    fn add_effect<E: Effect + 'static, const N: usize>(
        mut self,
        name: &str,
        parameters: [(&str, f32); N],
        fixed: usize,
        make: impl Fn([Knob; N]) -> E + Send + Sync + 'static,
    ) -> Self {
        let parameters = parameters.map(|(key, default)| (key.into(), default)).into();
        self.effects
            .insert(name.into(), EffectKind { parameters, fixed, make: EffectFactory::new(make) });
        self
    }
}

impl Default for Library {
    fn default() -> Self {
        Self::new()
    }
}
