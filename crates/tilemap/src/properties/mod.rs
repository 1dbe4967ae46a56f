//! Custom properties of Tiled and fields of LDtk.

mod deserializer;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use coinop_canvas::Color;
use coinop_math::Vec2;
use serde::de::DeserializeOwned;

use crate::{Error, ObjectId};
use deserializer::ValueDeserializer;

/// The custom properties or fields of a map, layer, tileset, tile or object.
///
/// ```
/// use coinop_tilemap::{Properties, Value};
///
/// #[derive(serde::Deserialize)]
/// struct Enemy {
///     speed: f32,
///     #[serde(default)]
///     flies: bool,
/// }
///
/// let mut properties = Properties::default();
/// properties.set("speed", Value::Int(40));
/// let enemy: Enemy = properties.parse()?;
/// assert_eq!(enemy.speed, 40.0);
/// assert!(!enemy.flies);
/// assert_eq!(properties.get::<u8>("speed")?, 40);
/// # Ok::<(), coinop_tilemap::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Properties {
    /// Its own values come first, and then those that it inherits, which many objects share.
    tables: Vec<Arc<BTreeMap<String, Value>>>,
    file: Arc<str>,
    place: Arc<str>,
}

/// The value of one property.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A field, colour, file or reference that is not set.
    Null,
    /// True or false.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// Any number.
    Float(f64),
    /// A text, the name of an enum's value, or the path of a file as the map's reader takes it.
    Text(String),
    /// A colour.
    Color(Color),
    /// A point of LDtk: the centre of its cell, in the map's pixels.
    Point(Vec2),
    /// A reference to an object or an entity.
    Object(ObjectId),
    /// A list of Tiled or an array of LDtk.
    List(Vec<Value>),
    /// The members of one of Tiled's classes.
    Class(BTreeMap<String, Value>),
}

impl Properties {
    pub(crate) fn new(values: BTreeMap<String, Value>, file: &Arc<str>, place: &str) -> Self {
        let tables = if values.is_empty() { Vec::new() } else { vec![Arc::new(values)] };
        Self { tables, file: file.clone(), place: place.into() }
    }

    /// Takes from `defaults` whatever is not set here.
    pub(crate) fn inherit(&mut self, defaults: &Self) {
        self.tables.extend(defaults.tables.iter().cloned());
    }

    /// Reads all of them into a struct of the game's own. Properties that it has no field for are
    /// passed over.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let all = self.iter().map(|(name, value)| (name.to_owned(), value.clone()));
        T::deserialize(ValueDeserializer(&Value::Class(all.collect()))).map_err(|e| self.placed(e))
    }

    /// Reads one property. If it is not there, an `Option` is `None` and any other type is an
    /// error.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<T, Error> {
        let result = match self.value(name) {
            Some(value) => deserializer::property(name, value),
            None => T::deserialize(ValueDeserializer(&Value::Null))
                .map_err(|_| Error::missing("property", name, self.iter().map(|(name, _)| name))),
        };
        result.map_err(|error| self.placed(error))
    }

    /// One property as it is, if it is there.
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.tables.iter().find_map(|table| table.get(name))
    }

    /// Adds or changes a property.
    pub fn set(&mut self, name: impl Into<String>, value: Value) {
        if self.tables.is_empty() {
            self.tables.push(Arc::default());
        }
        Arc::make_mut(&mut self.tables[0]).insert(name.into(), value);
    }

    /// All names with their values, in the order of the names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        let mut merged = BTreeMap::new();
        for (name, value) in self.tables.iter().flat_map(|table| table.iter()) {
            merged.entry(name.as_str()).or_insert(value);
        }
        merged.into_iter()
    }

    fn placed(&self, error: Error) -> Error {
        error.at(&self.place).in_file(&self.file)
    }
}

impl PartialEq for Properties {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl fmt::Debug for Properties {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

/// Reads `#RRGGBB` or `#AARRGGBB`. Tiled leaves out the `#` in places.
pub(crate) fn parse_color(text: &str) -> Result<Color, Error> {
    let digits = text.trim().trim_start_matches('#');
    match (digits.len(), u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
        (6, Ok([_, r, g, b])) => Ok(Color::rgb(r, g, b)),
        (8, Ok([a, r, g, b])) => Ok(Color::rgba(r, g, b, a)),
        _ => Err(Error::invalid(format!("{text:?} is not a colour like #RRGGBB or #AARRGGBB"))),
    }
}
