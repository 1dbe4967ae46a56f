//! Everything stored, as a value.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::guarded::{DAMAGED_COPY, GOOD_COPY};
use crate::{Backend, Error, saves};

/// A copy of a game's files, so that a replay or a test starts from the same data as the run that
/// made it. As text it is one line a file: the name, a space, and the content in base64.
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

    pub(crate) fn of(backend: &dyn Backend) -> Self {
        let mut names = backend.names().unwrap_or_default();
        // A folder that the player chose may hold much that is not ours.
        names.retain(|name| {
            let name = name.strip_suffix(GOOD_COPY).unwrap_or(name);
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

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (name, bytes) in &self.0 {
            writeln!(f, "{name} {}", BASE64_STANDARD.encode(bytes))?;
        }
        Ok(())
    }
}

impl FromStr for Snapshot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let file = |line: &str| {
            let (name, content) = line.rsplit_once(' ').unwrap_or((line, ""));
            let bytes = BASE64_STANDARD.decode(content).map_err(|cause| Error::CannotRead {
                file: name.into(),
                cause: format!("its copy is not base64: {cause}"),
            })?;
            Ok((name.to_owned(), bytes))
        };
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        lines.map(file).collect::<Result<_, _>>().map(Self)
    }
}
