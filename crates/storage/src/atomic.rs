//! Replacing a file on a disk wholly or not at all.

use std::path::Path;
use std::{fs, io};

use crate::retry;

/// Replaces the file at `path`, and makes its folder if need be. The caller holds the lock.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, not over it: players link their settings to synchronised folders.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return Err(io::ErrorKind::IsADirectory.into());
    };
    fs::create_dir_all(folder)?;
    retry::while_held(|| {
        remove_leftovers(folder, &name.to_string_lossy());
        replace(&path, bytes)
    })
}

#[cfg(not(target_family = "wasm"))]
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    use std::io::Write;

    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    match file.commit() {
        // Some network drives rename the file and then refuse to sync its folder. To call that a
        // failure would have the same score entered again.
        Err(_) if fs::read(path).is_ok_and(|stored| stored == bytes) => Ok(()),
        committed => committed,
    }
}

#[cfg(target_family = "wasm")]
fn replace(_: &Path, _: &[u8]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Removes the temporary files of `name` that a killed game has left, so that they do not pile up.
fn remove_leftovers(folder: &Path, name: &str) {
    let prefix = format!(".{name}.");
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().strip_prefix(&prefix).is_some_and(is_random_suffix) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// `atomic-write-file` ends a temporary file's name in six random letters and digits.
fn is_random_suffix(suffix: &str) -> bool {
    // A player may end a copy's name in this word or in a date.
    let is_typed = suffix.eq_ignore_ascii_case("backup") || suffix.parse::<u32>().is_ok();
    suffix.len() == 6 && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !is_typed
}
