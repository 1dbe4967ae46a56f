//! The files of one load, and the limits on them.

#![expect(
    clippy::disallowed_types,
    reason = "the hash tables are only looked up, so they have no order"
)]

use std::collections::HashMap;
use std::sync::Arc;

use coinop_canvas::{Color, Sprite};
use serde::de::DeserializeOwned;

use super::{Reader, paths, pictures};
use crate::layout::MAX_CELLS;
use crate::{Error, ErrorKind, Layout, Properties, Value};

const MAX_FILE_BYTES: usize = 256 << 20;
/// For the files, pictures, cells and objects of one load together.
const MAX_TOTAL_BYTES: usize = 1 << 30;
/// Of a cell or a tile, in pixels.
const MAX_TILE_SIDE: u32 = Sprite::MAX_SIDE;
/// Of groups, of properties, and of files that name other files.
const MAX_DEPTH: usize = 24;

pub(super) struct Files<'a> {
    read: &'a mut Reader<'a>,
    /// The files that are being read, each named by the one before it.
    open: Vec<Arc<str>>,
    pictures: HashMap<(String, Option<Color>), Sprite>,
    total_bytes: usize,
}

impl<'a> Files<'a> {
    pub(super) fn new(read: &'a mut Reader<'a>) -> Self {
        Self { read, open: Vec::new(), pictures: HashMap::new(), total_bytes: 0 }
    }

    /// The file that is being read.
    pub(super) fn current(&self) -> Arc<str> {
        self.open.last().cloned().unwrap_or_default()
    }

    /// The path of a file that the current one names.
    pub(super) fn resolve(&self, path: &str) -> String {
        paths::resolve(&self.current(), path)
    }

    /// The value of a property that names a file.
    pub(super) fn file_value(&self, path: &str) -> Value {
        if path.is_empty() { Value::Null } else { Value::Text(self.resolve(path)) }
    }

    /// Properties whose errors name the current file and `place`.
    pub(super) fn properties(
        &self,
        values: impl IntoIterator<Item = (String, Value)>,
        place: &str,
    ) -> Properties {
        Properties::new(values.into_iter().collect(), &self.current(), place)
    }

    /// Gives the text of a file to `parse`, during which it is the current one.
    pub(super) fn open<T>(
        &mut self,
        path: &str,
        parse: impl FnOnce(&mut Self, &str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if let Some(start) = self.open.iter().position(|open| **open == *path) {
            let cycle = self.open[start..].join(" → ");
            let cause = format!("these files refer to each other in a cycle: {cycle} → {path}");
            return Err(Error::new(ErrorKind::Cycle, cause));
        }
        check_depth(self.open.len(), "files")?;
        let bytes = self.bytes(path)?;
        let text = str::from_utf8(&bytes).map_err(|error| {
            let cause = "the text is not in UTF-8; save it again with that encoding";
            Error::invalid(cause).at(line_at(&bytes, error.valid_up_to())).in_file(path)
        })?;
        self.open.push(path.into());
        let result = parse(self, text.trim_start_matches('\u{feff}'));
        self.open.pop();
        result.map_err(|error| error.in_file(path))
    }

    /// A picture that the current file names, in which the colour `key` is clear.
    pub(super) fn picture(&mut self, source: &str, key: Option<Color>) -> Result<Sprite, Error> {
        let entry = (self.resolve(source), key);
        if let Some(picture) = self.pictures.get(&entry) {
            return Ok(picture.clone());
        }
        let path = &entry.0;
        let sprite = pictures::decode(path, &self.bytes(path)?);
        let mut sprite = sprite.map_err(|error| error.in_file(path))?.smooth(false);
        if let Some(key) = key {
            sprite = sprite.recolored(&[(key, Color::TRANSPARENT)]);
        }
        self.count(sprite.width() as usize * sprite.height() as usize * 4)?;
        Ok(self.pictures.entry(entry).or_insert(sprite).clone())
    }

    /// Counts memory towards the limit of the load.
    pub(super) fn count(&mut self, bytes: usize) -> Result<(), Error> {
        self.total_bytes = self.total_bytes.saturating_add(bytes);
        if self.total_bytes > MAX_TOTAL_BYTES {
            return Err(Error::limit("the map and its files need more than the limit of 1 GiB"));
        }
        Ok(())
    }

    fn bytes(&mut self, path: &str) -> Result<Vec<u8>, Error> {
        let bytes = (self.read)(path).map_err(|error| {
            let cause = match self.open.last() {
                Some(user) => format!("{user} needs this file, but it cannot be read: {error}"),
                None => format!("the file cannot be read: {error}"),
            };
            Error::new(ErrorKind::Read, cause).in_file(path)
        })?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Error::limit("the file is larger than the limit of 256 MiB").in_file(path));
        }
        self.count(bytes.len())?;
        Ok(bytes)
    }
}

pub(super) fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| {
        let place = format!("line {}, column {}", error.line(), error.column());
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        match cause {
            "recursion limit exceeded" => Error::limit("the nesting is beyond the limit").at(place),
            _ => Error::invalid(cause).at(place),
        }
    })
}

pub(super) fn line_at(text: &[u8], offset: usize) -> String {
    format!("line {}", 1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count())
}

/// The number of cells in a grid of `[columns, rows]`.
pub(super) fn cell_count([columns, rows]: [i32; 2]) -> Result<usize, Error> {
    let count = i64::from(columns) * i64::from(rows);
    if columns < 0 || rows < 0 {
        return Err(Error::invalid(format!("the size of {columns} × {rows} cells is negative")));
    }
    if count > MAX_CELLS || columns.max(rows) > Layout::MAX_CELL {
        let limit = format!("{MAX_CELLS} in all and {} a side", Layout::MAX_CELL);
        return Err(Error::limit(format!("it has {columns} × {rows} cells; the limit is {limit}")));
    }
    Ok(count as usize)
}

pub(super) fn check_cell([column, row]: [i32; 2]) -> Result<(), Error> {
    let limit = Layout::MAX_CELL;
    if column.unsigned_abs().max(row.unsigned_abs()) > limit as u32 {
        return Err(Error::limit(format!("cell ({column}, {row}) is more than {limit} from 0")));
    }
    Ok(())
}

pub(super) fn check_tile_size([width, height]: [u32; 2]) -> Result<(), Error> {
    let size = || format!("the tiles are {width} × {height} pixels");
    match (width.min(height), width.max(height)) {
        (0, _) => Err(Error::invalid(size())),
        (_, ..=MAX_TILE_SIDE) => Ok(()),
        _ => Err(Error::limit(format!("{}; the limit is {MAX_TILE_SIDE} a side", size()))),
    }
}

pub(super) fn check_depth(depth: usize, what: &str) -> Result<(), Error> {
    if depth > MAX_DEPTH {
        return Err(Error::limit(format!("{what} are nested more than {MAX_DEPTH} deep")));
    }
    Ok(())
}

/// A value of JSON that comes with no type.
pub(super) fn plain_value(json: &serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::Null => Value::Null,
        Json::Bool(value) => Value::Bool(*value),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => Value::Int(whole),
            None => number.as_f64().map_or(Value::Null, Value::Float),
        },
        Json::String(text) => Value::Text(text.clone()),
        Json::Array(items) => Value::List(items.iter().map(plain_value).collect()),
        Json::Object(members) => {
            Value::Class(members.iter().map(|(name, it)| (name.clone(), plain_value(it))).collect())
        }
    }
}
