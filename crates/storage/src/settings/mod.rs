//! Settings that a player may edit, read and written key by key.

mod edit;
mod fields;
mod values;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::guarded::{Flaw, Guarded};
use crate::versioned::{self, VERSION_KEY};
use crate::{Error, Storage, exported};
use edit::Change;

pub(crate) const PLAYER_FILE: &str = "settings.toml";
pub(crate) const MACHINE_FILE: &str = "machine.toml";

pub(crate) const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;

/// A TOML file of settings, of up to 1 MiB.
///
/// A key names a value in a table with dots, as in `volume.music`, and matches in either letter
/// case. Keys that the game does not know, and the player's comments, survive every write.
///
/// ```
/// let storage = coinop_storage::Storage::in_memory();
/// let mut settings = storage.settings();
/// assert_eq!(settings.get_or("volume.music", 100), 100);
///
/// settings.set("volume.music", &50)?;
/// settings.save()?;
/// assert_eq!(storage.settings().get("volume.music"), Some(50));
/// # Ok::<(), coinop_storage::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Settings {
    storage: Storage,
    name: &'static str,
    /// The file as it was last read or written.
    text: String,
    unsaved: Vec<Change>,
    /// The file's values, with the unsaved changes.
    values: Table,
}

impl Settings {
    pub(crate) fn open(storage: &Storage, name: &'static str) -> Self {
        let (text, values) = file(storage, name).read_or_note().unwrap_or_default();
        let settings = Self { storage: storage.clone(), name, text, unsaved: Vec::new(), values };
        let version = values::find(&settings.values, VERSION_KEY);
        if version.is_some_and(|version| versioned::number(version).is_none()) {
            settings.warn(VERSION_KEY, "it is not a number".into());
        }
        settings
    }

    /// The value of a key. `None` if it is missing; also, with a notice, if it is wrong.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.get_if(key, |_| true)
    }

    /// As [`get`](Self::get), where a value that fails `is_allowed` is wrong too.
    pub fn get_if<T: DeserializeOwned>(
        &self,
        key: &str,
        is_allowed: impl FnOnce(&T) -> bool,
    ) -> Option<T> {
        let stored = self.find(key)?;
        match values::read(stored) {
            Ok(value) => {
                if is_allowed(&value) {
                    return Some(value);
                }
                self.warn(key, format!("{stored} is not an allowed value"));
            }
            Err(cause) => self.warn(key, cause),
        }
        None
    }

    /// The value of a key, or `default`. A struct is read field by field: a field that is missing
    /// or wrong takes its default, and the others stand.
    pub fn get_or<T: Serialize + DeserializeOwned>(&self, key: &str, default: T) -> T {
        match (self.find(key), Value::try_from(&default)) {
            (Some(stored), Ok(defaults)) if stored.is_table() && defaults.is_table() => {
                let warn = |key: &str, cause| self.warn(key, cause);
                fields::read_over(key, stored, defaults, warn).unwrap_or(default)
            }
            _ => self.get(key).unwrap_or(default),
        }
    }

    /// Changes a value until [`save`](Self::save) stores it. A struct or a map changes only the
    /// fields that differ from what is there. Fails on what TOML cannot hold.
    pub fn set<T: Serialize + DeserializeOwned>(
        &mut self,
        key: &str,
        value: &T,
    ) -> Result<(), Error> {
        let refuse = |cause| self.storage.cannot_save(self.name, format!("`{key}`: {cause}"));
        let new = self.storage.noting(values::write(value).map_err(refuse))?;
        let old = values::find(&self.values, key);
        // Through `T`, which leaves out the keys that are not the game's to remove.
        let known = old.and_then(|old| values::write(&values::read::<T>(old).ok()?).ok());
        for change in Change::between(key, known.as_ref().and_then(Option::as_ref), new.as_ref()) {
            self.change(change);
        }
        Ok(())
    }

    /// Removes a key, so that it takes its default, until [`save`](Self::save) stores that.
    pub fn remove(&mut self, key: &str) {
        self.change(Change::removal(key));
    }

    /// Writes the changes into the file as it is now, so that what the player or another copy of
    /// the game changed meanwhile stays. If it fails, the next call tries them again.
    pub fn save(&mut self) -> Result<(), Error> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let saved = file(&self.storage, self.name).update(|stored| {
            let text = edit::apply(&stored.unwrap_or_default().0, &self.unsaved);
            let saved =
                parse(&text).map_err(|_| self.storage.cannot_save(self.name, "not TOML"))?;
            Ok((text, saved))
        });
        (self.text, self.values) = self.storage.noting(saved)?;
        self.unsaved.clear();
        Ok(())
    }

    /// The settings as the text of a file, for the player to take along.
    pub fn export(&self) -> String {
        edit::apply(&self.text, &self.unsaved)
    }

    /// Replaces all settings by an exported file's, which errors call `origin`. A file that is
    /// empty, cut off, damaged, too large or from a newer version changes nothing.
    pub fn import(&mut self, origin: &str, bytes: &[u8]) -> Result<(), Error> {
        let (text, values) =
            self.storage.noting(exported::read(origin, bytes, MAX_BYTES, parse))?;
        let text = edit::apply(&text, &[]);
        let written = file(&self.storage, self.name).update(|_| Ok((text.clone(), ())));
        self.storage.noting(written)?;
        self.text = text;
        self.values = values;
        self.unsaved.clear();
        Ok(())
    }

    fn change(&mut self, change: Change) {
        change.apply_to_values(&mut self.values);
        self.unsaved.retain(|earlier| earlier.path != change.path);
        self.unsaved.push(change);
    }

    /// The value of a key, with a notice where something else stands in the place of its table.
    fn find(&self, key: &str) -> Option<&Value> {
        if let Some((table, _)) = key.rsplit_once('.')
            && self.find(table).is_some_and(|found| !found.is_table())
        {
            self.warn(table, "it is not a table".into());
        }
        values::find(&self.values, key)
    }

    fn warn(&self, key: &str, cause: String) {
        let file = self.storage.backend().describe(self.name);
        self.storage.note_once(Error::WrongValue { file, key: key.into(), cause });
    }
}

type Parsed = Result<(String, Table), Flaw>;

fn parse(text: &str) -> Parsed {
    Ok((text.to_owned(), versioned::parse(text, VERSION)?))
}

fn file<'a>(storage: &'a Storage, name: &'a str) -> Guarded<'a, fn(&str) -> Parsed> {
    Guarded { storage, name, max_bytes: MAX_BYTES, parse }
}

/// How a file spells `key`: just so, or else in other letter case.
fn spelling<'a>(key: &str, present: impl Iterator<Item = &'a str>) -> String {
    let matches = present.filter(|other| other.eq_ignore_ascii_case(key));
    matches.min_by_key(|other| *other != key).unwrap_or(key).to_owned()
}
