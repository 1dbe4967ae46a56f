//! Everything stored, as a value.

use std::collections::BTreeMap;

use crate::guarded::{DAMAGED_COPY, GOOD_COPY};
use crate::{Backend, profiles, saves};

/// A copy of a game's files, for a test to start from or to look into.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot(pub(crate) BTreeMap<String, Vec<u8>>);

impl Snapshot {
    /// Adds a file, such as a `settings.toml` that a test has typed.
    #[must_use]
    pub fn file(mut self, name: impl Into<String>, content: impl Into<Vec<u8>>) -> Self {
        self.0.insert(name.into(), content.into());
        self
    }

    /// The content of a file.
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    /// The names of its files, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub(crate) fn of(backend: &dyn Backend) -> Self {
        let mut names = backend.names().unwrap_or_default();
        // A folder that the player chose may hold much that is not ours.
        names.retain(|name| {
            let name = name.strip_suffix(GOOD_COPY).unwrap_or(name);
            let name = profiles::split(name).map_or(name, |(_, own_name)| own_name);
            let is_ours = name.ends_with(".toml") || saves::is_save(name);
            is_ours && !name.contains(DAMAGED_COPY) && !name.contains(char::is_control)
        });
        names.sort();
        let mut files = BTreeMap::new();
        for name in names {
            let fits = matches!(backend.size(&name), Ok(Some(size)) if size <= saves::MAX_BYTES);
            if fits && let Ok(bytes) = backend.read(&name, saves::MAX_BYTES) {
                let original = name.strip_suffix(GOOD_COPY).and_then(|name| files.get(name));
                if original != Some(&bytes) {
                    files.insert(name, bytes);
                }
            }
        }
        Self(files)
    }
}
