//! Output files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

use crate::signals;

/// Writes `bytes` to `path`. After a failure or Ctrl+C, what was at `path` before is still there.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, |file| Ok(file.write_all(bytes)?))
}

/// As [`write`], for output too large to hold in memory: `fill` writes it, and may seek. It
/// calls [`signals::check`] as it goes.
pub(crate) fn write_with<T>(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<&File>) -> Result<T>,
) -> Result<T> {
    replace(path, |file| {
        let mut writer = BufWriter::new(file);
        let value = fill(&mut writer)?;
        writer.flush()?;
        Ok(value)
    })
    .with_context(|| format!("cannot write {}", path.display()))
}

fn replace<T>(path: &Path, fill: impl FnOnce(&File) -> Result<T>) -> Result<T> {
    // A rename would put a file in the place of a pipe, a device or a link.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fill(&File::create(path)?);
    }
    signals::deferred(|| {
        let file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
        let value = fill(file.as_file())?;
        file.commit()?;
        Ok(value)
    })
}
