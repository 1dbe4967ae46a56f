//! The seam between this crate's rules and the place where bytes are kept.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A place that keeps named files: implement it for a browser's storage or a console's.
///
/// Names are short ASCII, such as `scores.toml`, `saves/auto-1-….save` or
/// `profiles/2/settings.toml`. What is written is UTF-8, unless it is a copy of something that was read.
pub trait Backend: Send + Sync + 'static {
    /// The file's size in bytes, or `None` if there is no such file.
    fn size(&self, name: &str) -> io::Result<Option<u64>>;

    /// The file's first `max_bytes` bytes, or all if it has fewer.
    fn read(&self, name: &str, max_bytes: u64) -> io::Result<Vec<u8>>;

    /// Replaces the file wholly or not at all, even if the program is killed meanwhile. With no room
    /// for it, the error's kind is [`StorageFull`](io::ErrorKind::StorageFull).
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removes the file, if there is one.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// The names of all files, in any order.
    fn names(&self) -> io::Result<Vec<String>>;

    /// Runs `work` once, while no other copy of the game can. Every write happens inside it.
    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()> {
        work();
        Ok(())
    }

    /// How messages name the file, or with an empty name the whole place.
    fn describe(&self, name: &str) -> String {
        if name.is_empty() { "any file" } else { name }.into()
    }
}

/// Nothing that a mutex of this crate guards is left half changed by a panic.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Files that last as long as the program.
pub(crate) struct Memory {
    pub(crate) files: Mutex<BTreeMap<String, Vec<u8>>>,
    /// Why every write fails, if it does.
    pub(crate) refusal: Option<String>,
}

impl Backend for Memory {
    fn size(&self, name: &str) -> io::Result<Option<u64>> {
        Ok(lock(&self.files).get(name).map(|bytes| bytes.len() as u64))
    }

    fn read(&self, name: &str, max_bytes: u64) -> io::Result<Vec<u8>> {
        let files = lock(&self.files);
        let bytes = files.get(name).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..max_bytes.min(bytes.len() as u64) as usize].to_vec())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if let Some(refusal) = &self.refusal {
            return Err(io::Error::other(refusal.clone()));
        }
        lock(&self.files).insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        lock(&self.files).remove(name);
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(lock(&self.files).keys().cloned().collect())
    }
}
