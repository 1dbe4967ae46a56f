//! The top of a file, and the sounds and children that it names.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, read_to_string};
use std::path::{Path, PathBuf};

use coinop_sound::{Bits, Channels, RATES, Sound};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::layers::Layers;
use super::value::{Document, Value};
use super::{Library, curve};
use crate::error::choices;
use crate::synthesizer::definition::{MAX_CONTROLLERS, MAX_DEPTH, error_at, too_deep};
use crate::{Definition, Error, Preset, Synthesizer, Tune};

const VERSION: u64 = 1;
const MAX_BYTES: usize = 1 << 20;
/// How much sound the presets and tunes of one reading may come to.
const MAX_RENDERED_SECONDS: f64 = 600.0;

/// Gives a file's bytes by its path.
type Files<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

pub(super) struct Reader<'a> {
    pub(super) library: &'a Library,
    /// What stands in for the disk.
    files: Option<Files<'a>>,
    /// The synthesizers that are being read, outermost first.
    open: Vec<PathBuf>,
    /// What has been read, so that each is read once however often it is named.
    children: BTreeMap<PathBuf, Synthesizer>,
    sounds: BTreeMap<PathBuf, Sound>,
    rendered_seconds: f64,
    notes: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(library: &'a Library) -> Self {
        Self {
            library,
            files: None,
            open: Vec::new(),
            children: BTreeMap::new(),
            sounds: BTreeMap::new(),
            rendered_seconds: 0.0,
            notes: 0,
        }
    }

    pub(super) fn with_files(library: &'a Library, files: Files<'a>) -> Self {
        Self { files: Some(files), ..Self::new(library) }
    }

    pub(super) fn open(&mut self, path: &Path) -> Result<Synthesizer, Error> {
        let name = path.display().to_string();
        let key = if self.files.is_some() { Ok(path.into()) } else { path.canonicalize() };
        self.read_once(key.map_err(|error| error_at(&name, error))?, &name, |reader| {
            let text = reader.read_text(path).map_err(|error| error_at(&name, error))?;
            reader.parse(&name, &text, path.parent())
        })
    }

    fn read_text(&self, path: &Path) -> io::Result<String> {
        match self.files {
            Some(files) => read_to_string(files(&path.to_string_lossy())?.as_slice()),
            None => read_to_string(File::open(path)?.take(MAX_BYTES as u64 + 1)),
        }
    }

    fn read_sound(&self, path: &Path) -> Result<Sound, Box<dyn std::error::Error>> {
        #[cfg(feature = "sfxr")]
        if path
            .extension()
            .is_some_and(|it| ["json", "sfxr"].iter().any(|known| it.eq_ignore_ascii_case(known)))
        {
            return Ok(crate::sfxr(&self.read_text(path)?)?);
        }
        Ok(match self.files {
            Some(files) => Sound::from_bytes(files(&path.to_string_lossy())?)?,
            None => Sound::open(path)?,
        })
    }

    pub(super) fn parse(
        &mut self,
        name: &str,
        text: &str,
        folder: Option<&Path>,
    ) -> Result<Synthesizer, Error> {
        let document = Document { name, text };
        if text.len() > MAX_BYTES {
            return Err(document.error(Some(0), "", "expected at most 1 MB of text"));
        }
        let root = DeTable::parse(text).map_err(|it| {
            document.error(Some(it.span().unwrap_or(0..0).start), "", it.message())
        })?;
        let root = Spanned::new(root.span(), DeValue::Table(root.into_inner()));
        let definition =
            self.definition(&Value { document, path: String::new(), toml: &root }, folder)?;
        definition.build().map_err(|error| match error {
            Error::Synthesizer { location, problem } => document.error(None, &location, problem),
            other => other,
        })
    }

    fn definition(&mut self, root: &Value, folder: Option<&Path>) -> Result<Definition, Error> {
        let root = root.table()?;
        if let Some(version) = root.get("version")
            && version.whole(1, u32::MAX.into())? > VERSION
        {
            let problem =
                format!("this file needs a newer program; this one reads version {VERSION}");
            return Err(version.error(problem));
        }
        root.allow(&[
            "version",
            "channels",
            "rate",
            "bits",
            "length",
            "loop",
            "controllers",
            "sources",
        ])?;
        let mut definition = Definition::new(root.require("length")?.whole(1, 1 << 40)?);
        definition.looping = root.or("loop", false, Value::flag)?;
        if let Some(channels) = root.get("channels") {
            definition.channels = match channels.as_number() {
                Some(_) => [Channels::Mono, Channels::Stereo][channels.whole(1, 2)? as usize - 1],
                None => {
                    channels.one_of(&[("mono", Channels::Mono), ("stereo", Channels::Stereo)])?
                }
            };
        }
        if let Some(rate) = root.get("rate") {
            definition.rate = rate.whole((*RATES.start()).into(), (*RATES.end()).into())? as u32;
        }
        definition.bits = root.or("bits", Bits::Sixteen, |bits| match bits.as_number() {
            Some(8.0) => Ok(Bits::Eight),
            Some(16.0) => Ok(Bits::Sixteen),
            Some(24.0) => Ok(Bits::TwentyFour),
            Some(32.0) => Ok(Bits::Float),
            _ => Err(bits.expected("8, 16, 24 or 32")),
        })?;
        for (name, value) in root.or("controllers", Vec::new(), |it| Ok(it.table()?.entries))? {
            if definition.controllers.len() == MAX_CONTROLLERS {
                return Err(value.error(format!("expected at most {MAX_CONTROLLERS} controllers")));
            }
            definition = controller(definition, name, &value)?;
        }
        let mut layers = Layers { reader: self, controllers: &definition.controllers, folder };
        definition.layers = layers.list(root.require("sources")?, 1)?;
        Ok(definition)
    }

    pub(super) fn child(
        &mut self,
        value: &Value,
        folder: Option<&Path>,
    ) -> Result<Synthesizer, Error> {
        let name = value.text()?;
        let library = self.library;
        let child = match (library.synthesizers.get(name), folder) {
            (Some(text), _) => self.read_once(name.into(), name, |it| it.parse(name, text, None)),
            (None, Some(folder)) => self.open(&folder.join(name)),
            (None, None) => Err(error_at(name, unknown("synthesizer", &library.synthesizers))),
        };
        child.map_err(|error| value.error(error))
    }

    pub(super) fn sound(&mut self, value: &Value, folder: Option<&Path>) -> Result<Sound, Error> {
        if value.is_table() {
            return self.generated_sound(value);
        }
        let name = value.text()?;
        let path = match (self.library.sounds.get(name), folder) {
            (Some(sound), _) => return Ok(sound.clone()),
            (None, Some(folder)) => folder.join(name),
            (None, None) => {
                return Err(
                    value.error(format!("{name}: {}", unknown("sound", &self.library.sounds)))
                );
            }
        };
        if !self.sounds.contains_key(&path) {
            let sound =
                self.read_sound(&path).map_err(|error| value.error(format!("{name}: {error}")))?;
            self.sounds.insert(path.clone(), sound);
        }
        Ok(self.sounds[&path].clone())
    }

    pub(super) fn tune(&mut self, text: &Value) -> Result<Tune, Error> {
        let tune =
            Tune::parse(text.text()?).map_err(|it| text.error(format!("in the tune, {it}")))?;
        self.notes += tune.note_count();
        if self.notes > Tune::MAX_NOTES {
            return Err(
                text.error(format!("the tunes come to more than {} notes", Tune::MAX_NOTES))
            );
        }
        Ok(tune)
    }

    /// `{ preset = "coin", seed = 3 }` or `{ tune = "c e g" }`.
    fn generated_sound(&mut self, value: &Value) -> Result<Sound, Error> {
        let table = value.table()?;
        if let Some(text) = table.get("tune") {
            table.allow(&["tune"])?;
            let tune = self.tune(text)?;
            self.count_rendered(tune.seconds(), value)?;
            return Ok(tune.sound());
        }
        table.allow(&["preset", "seed", "tune"])?;
        let presets: Vec<_> = Preset::ALL.iter().map(|&preset| (preset.name(), preset)).collect();
        let seed = table.or("seed", 0, |seed| seed.whole(0, 1 << 53))?;
        let sound = table.require("preset")?.one_of(&presets)?.sound(seed);
        self.count_rendered(sound.seconds(), value)?;
        Ok(sound)
    }

    fn count_rendered(&mut self, seconds: f64, value: &Value) -> Result<(), Error> {
        self.rendered_seconds += seconds;
        if self.rendered_seconds > MAX_RENDERED_SECONDS {
            return Err(value.error("presets and tunes as sounds come to more than ten minutes"));
        }
        Ok(())
    }

    fn read_once(
        &mut self,
        key: PathBuf,
        name: &str,
        read: impl FnOnce(&mut Self) -> Result<Synthesizer, Error>,
    ) -> Result<Synthesizer, Error> {
        if let Some(known) = self.children.get(&key) {
            return Ok(known.clone());
        } else if self.open.contains(&key) {
            return Err(error_at(name, "a cycle: this synthesizer contains itself"));
        } else if self.open.len() == MAX_DEPTH {
            return Err(error_at(name, too_deep()));
        }
        self.open.push(key.clone());
        let synthesizer = read(self)?;
        self.open.pop();
        self.children.insert(key, synthesizer.clone());
        Ok(synthesizer)
    }
}

fn unknown<T>(what: &str, known: &BTreeMap<String, T>) -> String {
    format!("the library has no such {what}; {}", choices(known.keys()))
}

/// A number, a list of points, or `{ value = …, min = …, max = … }`.
fn controller(definition: Definition, name: &str, value: &Value) -> Result<Definition, Error> {
    let seconds = definition.frames as f64 / f64::from(definition.rate);
    let curve = |value: &Value| curve::read(value, Some(seconds));
    let (min, max, curve) = if value.is_table() {
        let table = value.table()?;
        table.allow(&["value", "min", "max"])?;
        let min = table.or("min", 0.0, Value::number)?;
        let max = table.or("max", 1.0, Value::number)?;
        (min, max, table.or("value", min.into(), curve)?)
    } else {
        (0.0, 1.0, curve(value)?)
    };
    if min < max
        && let Some(end) = curve.reached_values().find(|end| !(min..=max).contains(end))
    {
        let problem =
            format!("{end} is outside the range {min} to {max}, which `min` and `max` set");
        return Err(value.error(problem));
    }
    Ok(definition.controller_in(name, min..=max, curve))
}
