//! Files that are gathered in memory, then written together.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::signals;

pub(crate) struct File {
    /// Relative, with `/` between its parts.
    pub(crate) path: String,
    pub(crate) bytes: Vec<u8>,
    /// Unix permissions.
    pub(crate) mode: u32,
}

impl File {
    pub(crate) fn data(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into(), mode: 0o644 }
    }

    pub(crate) fn program(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { mode: 0o755, ..Self::data(path, bytes) }
    }

    fn create_in(&self, folder: &Path) -> io::Result<()> {
        let path = folder.join(&self.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let mut options = fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, self.mode);
        options.write(true).create_new(true).open(path)?.write_all(&self.bytes)
    }
}

/// Writes all of `files` into `folder`, which is empty or not there yet. On failure it is empty.
pub(crate) fn write(folder: &Path, files: &[File]) -> Result<()> {
    signals::deferred(|| stage_and_move(folder, files))
        .with_context(|| format!("cannot write {}", folder.display()))
}

/// As [`write`], in the place of whatever `folder` holds.
pub(crate) fn replace(folder: &Path, files: &[File]) -> Result<()> {
    signals::deferred(|| {
        if folder.exists() {
            fs::remove_dir_all(folder)
                .with_context(|| format!("cannot replace {}", folder.display()))?;
        }
        write(folder, files)
    })
}

fn stage_and_move(folder: &Path, files: &[File]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // Staged inside, since the folder itself may be the one that the user's shell is in.
    let staging = tempfile::tempdir_in(folder)?;
    for file in files {
        file.create_in(staging.path())?;
    }
    let staged: Vec<_> = fs::read_dir(staging.path())?.collect::<io::Result<_>>()?;
    for entry in staged {
        fs::rename(entry.path(), folder.join(entry.file_name()))?;
    }
    Ok(())
}

/// Puts each value in the place of its `{{name}}`. What a value holds is never taken for a name.
pub(crate) fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let Some(((name, value), others)) = values.split_first() else {
        return template.into();
    };
    let placeholder = format!("{{{{{name}}}}}");
    template.split(&placeholder).map(|part| fill(part, others)).collect::<Vec<_>>().join(value)
}
