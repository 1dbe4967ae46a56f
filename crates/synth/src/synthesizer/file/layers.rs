//! The sources of a file, with their links and effects.

use std::path::Path;

use super::curve;
use super::reader::Reader;
use super::value::{Table, Value};
use crate::synthesizer::controllers::{Controller, find};
use crate::synthesizer::definition::{MAX_DEPTH, too_deep};
use crate::synthesizer::layer::{GroupMode, LinkedEffect};
use crate::{Error, Layer, Link, Wave};

const COMMON_KEYS: [&str; 5] = ["kind", "volume", "pan", "blend", "effects"];

#[derive(Clone, Copy)]
enum Kind {
    Sound,
    Tune,
    Wave,
    Chain,
    Group,
    Child,
}

/// Each kind with its own keys.
#[rustfmt::skip]
const KINDS: [(&str, (Kind, &[&str])); 6] = [
    ("sound",       (Kind::Sound, &["sound", "loop", "speed", "state"])),
    ("tune",        (Kind::Tune,  &["tune", "loop", "speed", "state"])),
    ("wave",        (Kind::Wave,  &["wave", "hz"])),
    ("chain",       (Kind::Chain, &["sounds", "select", "state"])),
    ("group",       (Kind::Group, &["sources", "mode", "select"])),
    ("synthesizer", (Kind::Child, &["synthesizer", "controllers"])),
];

const WAVES: [(&str, Wave); 5] = [
    ("sine", Wave::Sine),
    ("square", Wave::Square),
    ("saw", Wave::Saw),
    ("triangle", Wave::Triangle),
    ("noise", Wave::Noise),
];

const MODES: [(&str, GroupMode); 3] =
    [("all", GroupMode::All), ("select", GroupMode::Select), ("solo", GroupMode::Solo)];

pub(super) struct Layers<'a, 'library> {
    pub(super) reader: &'a mut Reader<'library>,
    pub(super) controllers: &'a [Controller],
    pub(super) folder: Option<&'a Path>,
}

impl Layers<'_, '_> {
    pub(super) fn list(&mut self, list: &Value, depth: usize) -> Result<Vec<Layer>, Error> {
        if depth > MAX_DEPTH {
            return Err(list.error(too_deep()));
        }
        list.list()?.iter().map(|source| self.layer(&source.table()?, depth)).collect()
    }

    fn layer(&mut self, table: &Table, depth: usize) -> Result<Layer, Error> {
        let (kind, keys) = table.require("kind")?.one_of(&KINDS)?;
        table.allow(&[&COMMON_KEYS, keys].concat())?;
        let mut layer = self.plain_layer(kind, table, depth)?;
        layer.looping = table.or("loop", false, Value::flag)?;
        layer.gain = self.link_or(table, "volume", 1.0)?;
        layer.pan = self.link_or(table, "pan", 0.0)?;
        layer.speed = self.link_or(table, "speed", 1.0)?;
        layer.state = self.link_or(table, "state", 1.0)?;
        layer.blend = table.get("blend").map(|blend| self.link(blend)).transpose()?;
        for effect in table.or("effects", Vec::new(), Value::list)? {
            layer.effects.push(self.effect(&effect.table()?)?);
        }
        Ok(layer)
    }

    fn plain_layer(&mut self, kind: Kind, table: &Table, depth: usize) -> Result<Layer, Error> {
        Ok(match kind {
            Kind::Sound => Layer::sound(&self.reader.sound(table.require("sound")?, self.folder)?),
            Kind::Tune => Layer::tune(&self.reader.tune(table.require("tune")?)?),
            Kind::Wave => Layer::wave(
                table.require("wave")?.one_of(&WAVES)?,
                self.link(table.require("hz")?)?,
            ),
            Kind::Chain => {
                let names = table.require("sounds")?.list()?;
                let sounds = names.iter().map(|name| self.reader.sound(name, self.folder));
                let sounds = sounds.collect::<Result<Vec<_>, _>>()?;
                Layer::chain(sounds, self.link_or(table, "select", 0.0)?)
            }
            Kind::Group => {
                let usual =
                    if table.get("select").is_some() { GroupMode::Select } else { GroupMode::All };
                let mode = table.or("mode", usual, |mode| mode.one_of(&MODES))?;
                let layers = self.list(table.require("sources")?, depth + 1)?;
                Layer::group(layers, mode, self.link_or(table, "select", 0.0)?)
            }
            Kind::Child => {
                let child = self.reader.child(table.require("synthesizer")?, self.folder)?;
                let mut links = Vec::new();
                for (name, value) in
                    table.or("controllers", Vec::new(), |it| Ok(it.table()?.entries))?
                {
                    find(&child.definition.controllers, name)
                        .map_err(|error| value.error(error))?;
                    links.push((name, self.link(&value)?));
                }
                Layer::synthesizer(&child, links)
            }
        })
    }

    fn effect(&self, table: &Table) -> Result<LinkedEffect, Error> {
        let effects = self.reader.library.effects.iter();
        let kinds: Vec<_> = effects.map(|(name, kind)| (name.as_str(), kind)).collect();
        let kind = table.require("kind")?.one_of(&kinds)?;
        let keys = kind.parameters.iter().map(|(key, _)| key.as_str());
        table.allow(&["kind"].into_iter().chain(keys).collect::<Vec<_>>())?;
        let linkable = kind.parameters.len() - kind.fixed;
        let links = kind.parameters.iter().enumerate().map(|(index, (key, default))| {
            if index < linkable {
                self.link_or(table, key, *default)
            } else {
                table.or(key, *default, Value::number).map(Link::from)
            }
        });
        Ok(LinkedEffect { links: links.collect::<Result<_, _>>()?, make: kind.make.clone() })
    }

    fn link_or(&self, table: &Table, key: &str, default: f32) -> Result<Link, Error> {
        table.or(key, default.into(), |value| self.link(value))
    }

    /// A number, a controller's name, or `{ controller = …, min = …, max = …, curve = … }`.
    fn link(&self, value: &Value) -> Result<Link, Error> {
        if let Some(number) = value.as_number() {
            return Ok((number as f32).into());
        } else if value.text().is_ok() {
            return Ok(self.controller(value)?.name.as_str().into());
        }
        let table =
            value.table().map_err(|_| value.expected("a number, a controller or a link"))?;
        table.allow(&["controller", "min", "max", "curve"])?;
        let Controller { name, ends: [min, max], .. } =
            self.controller(table.require("controller")?)?;
        let min = table.or("min", *min, Value::number)?;
        let max = table.or("max", *max, Value::number)?;
        let curve = table.or("curve", [0.0, 1.0].into(), |it| curve::read(it, None))?;
        Ok(Link::new(name, min, max).curve(curve))
    }

    fn controller(&self, name: &Value) -> Result<&Controller, Error> {
        let index = find(self.controllers, name.text()?).map_err(|error| name.error(error))?;
        Ok(&self.controllers[index])
    }
}
