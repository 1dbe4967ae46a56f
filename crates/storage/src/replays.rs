//! Replays, which give their room to any other file.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use crate::{Backend, Error, Storage};

pub(crate) const FOLDER: &str = "replays/";
const EXTENSION: &str = ".replay";

/// Recorded games, as texts in the folder `replays`. All profiles share them.
///
/// They are worth less than anything else that is stored. When a setting, a score or a save finds
/// the disk or a browser's storage full, replays are deleted until it fits, the largest first. They
/// have no good copy, and their errors leave no notice.
///
/// ```
/// let replays = coinop_storage::Storage::in_memory().replays();
/// replays.write("best", "left left fire")?;
/// assert_eq!(replays.sizes()["best"], 14);
/// # Ok::<(), coinop_storage::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replays(pub(crate) Storage);

impl Replays {
    /// The size of each in bytes, by its name.
    pub fn sizes(&self) -> BTreeMap<String, u64> {
        sizes(self.0.backend())
    }

    /// The first `max_bytes` bytes of a replay, or all if it has fewer.
    pub fn read(&self, name: &str, max_bytes: u64) -> Result<Vec<u8>, Error> {
        let file = file_of(name);
        self.0.backend().read(&file, max_bytes).map_err(|cause| self.0.cannot_read(&file, cause))
    }

    /// Stores a replay. In its name, all but ASCII letters, digits and `-` becomes `_`.
    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        self.change(name, |backend, file| backend.write(file, text.as_bytes()))
    }

    /// Deletes a replay, if there is one of this name.
    pub fn remove(&self, name: &str) -> Result<(), Error> {
        self.change(name, |backend, file| backend.remove(file))
    }

    /// How a message names a replay's file: on a disk, by its path.
    pub fn describe(&self, name: &str) -> String {
        self.0.backend().describe(&file_of(name))
    }

    fn change(
        &self,
        name: &str,
        change: impl FnOnce(&dyn Backend, &str) -> io::Result<()>,
    ) -> Result<(), Error> {
        let file = file_of(name);
        let failure = |cause| self.0.cannot_save(&file, cause);
        self.0.exclusively(&file, || change(self.0.backend(), &file).map_err(failure))
    }
}

fn file_of(name: &str) -> String {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
    format!("{FOLDER}{name}{EXTENSION}")
}

fn sizes(backend: &dyn Backend) -> BTreeMap<String, u64> {
    let entry = |file: String| {
        let name = file.strip_prefix(FOLDER)?.strip_suffix(EXTENSION)?;
        // A file that the player has put there under another kind of name is not ours to delete.
        if file_of(name) != file {
            return None;
        }
        Some((name.to_owned(), backend.size(&file).ok()??))
    };
    backend.names().unwrap_or_default().into_iter().filter_map(entry).collect()
}

/// A backend that deletes replays when another file does not fit.
pub(crate) struct Evicting<B>(pub(crate) B);

impl<B: Backend> Backend for Evicting<B> {
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let is_full = |result: &io::Result<()>| {
            let kind = result.as_ref().err().map(io::Error::kind);
            matches!(kind, Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
        };
        let mut result = self.0.write(name, bytes);
        if is_full(&result) && !name.starts_with(FOLDER) {
            let mut replays = Vec::from_iter(sizes(&self.0));
            replays.sort_by_key(|&(_, size)| size);
            while is_full(&result)
                && let Some((largest, _)) = replays.pop()
            {
                self.0.remove(&file_of(&largest)).ok();
                result = self.0.write(name, bytes);
            }
        }
        result
    }

    fn size(&self, name: &str) -> io::Result<Option<u64>> {
        self.0.size(name)
    }

    fn read(&self, name: &str, max_bytes: u64) -> io::Result<Vec<u8>> {
        self.0.read(name, max_bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.0.names()
    }

    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()> {
        self.0.exclusively(work)
    }

    fn describe(&self, name: &str) -> String {
        self.0.describe(name)
    }
}
