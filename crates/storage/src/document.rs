//! A value in a TOML file that several copies of a game may change at once.

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::guarded::{Flaw, Guarded};
use crate::versioned::{self, VERSION_KEY};
use crate::{Error, Storage, exported};

const MAX_BYTES: u64 = 16 << 20;

type Change<T> = Box<dyn Fn(&mut T) + Send + Sync>;

/// A struct or a map in a TOML file of up to 16 MiB, such as the score tables.
///
/// A file of an older version is read as `T`, so give new fields `#[serde(default)]`. The key
/// `version` is the file's own.
///
/// ```
/// use std::collections::BTreeMap;
///
/// let storage = coinop_storage::Storage::in_memory();
/// let mut wins = storage.document::<BTreeMap<String, u32>>("wins.toml", 1);
/// wins.update(|wins| *wins.entry("Ada".into()).or_default() += 1);
/// assert_eq!(wins.get()["Ada"], 1);
/// ```
pub struct Document<T> {
    storage: Storage,
    name: &'static str,
    version: u32,
    value: T,
    /// Changes that `value` has and the file has not.
    unsaved: Vec<Change<T>>,
}

impl<T: Default + Serialize + DeserializeOwned> Document<T> {
    pub(crate) fn open(storage: &Storage, name: &'static str, version: u32) -> Self {
        let mut document = Self {
            storage: storage.clone(),
            name,
            version,
            value: T::default(),
            unsaved: Vec::new(),
        };
        document.reload();
        document
    }

    /// The value, as of the last reading or change.
    pub fn get(&self) -> &T {
        &self.value
    }

    /// Reads the file again, to see what another copy of the game has written.
    pub fn reload(&mut self) {
        let stored = self.file().read_or_note();
        self.value = self.with_unsaved(stored);
    }

    /// Applies `change` to what the file holds at this moment, and writes the result.
    ///
    /// If that fails, the player gets a notice, [`get`](Self::get) shows the change all the same,
    /// and the next write that works includes it. That is why `change` may be called again.
    pub fn update<R>(&mut self, change: impl Fn(&mut T) -> R + Send + Sync + 'static) -> R {
        self.write(&change).unwrap_or_else(|_| {
            let result = change(&mut self.value);
            self.unsaved.push(Box::new(move |value| drop(change(value))));
            result
        })
    }

    /// Whether every change has reached the file.
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Tries again to write the changes that failed, if there are any.
    pub fn save(&mut self) -> Result<(), Error> {
        if self.is_saved() { Ok(()) } else { self.write(|_| ()) }
    }

    /// The value as the text of a file, for a player to take elsewhere.
    pub fn export(&self) -> Result<String, Error> {
        self.text_of(&self.value)
    }

    /// The value in a file from [`export`](Self::export), which errors call `origin`. It changes
    /// nothing, so the caller decides how to join the two.
    pub fn read_export(&self, origin: &str, bytes: &[u8]) -> Result<T, Error> {
        exported::read(origin, bytes, MAX_BYTES, |text| parse(text, self.version))
    }

    fn text_of(&self, value: &T) -> Result<String, Error> {
        let body = toml::to_string(value);
        let body = body.map_err(|cause| self.storage.cannot_save(self.name, cause))?;
        Ok(versioned::file_text(self.version, &body))
    }

    fn write<R>(&mut self, change: impl Fn(&mut T) -> R) -> Result<R, Error> {
        let written = self.file().update(|stored| {
            let mut value = self.with_unsaved(stored);
            let result = change(&mut value);
            let text = self.text_of(&value)?;
            // What could not be read again must not replace what can.
            if let Err(Flaw::Damaged(cause)) = parse::<T>(&text, self.version) {
                return Err(self.storage.cannot_save(self.name, cause));
            }
            Ok((text, (value, result)))
        });
        let (value, result) = self.storage.noting(written)?;
        self.value = value;
        self.unsaved.clear();
        Ok(result)
    }

    fn with_unsaved(&self, stored: Option<T>) -> T {
        let mut value = stored.unwrap_or_default();
        for change in &self.unsaved {
            change(&mut value);
        }
        value
    }

    fn file(&self) -> Guarded<'_, impl Fn(&str) -> Result<T, Flaw>> {
        let parse = |text: &str| parse(text, self.version);
        Guarded { storage: &self.storage, name: self.name, max_bytes: MAX_BYTES, parse }
    }
}

fn parse<T: DeserializeOwned>(text: &str, version: u32) -> Result<T, Flaw> {
    let mut table = versioned::parse(text, version)?;
    table.retain(|key, _| !key.eq_ignore_ascii_case(VERSION_KEY));
    table.try_into().map_err(|error| Flaw::Damaged(versioned::one_line(error)))
}

impl<T: fmt::Debug> fmt::Debug for Document<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Document").field(&self.name).field(&self.value).finish()
    }
}
