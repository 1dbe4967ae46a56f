//! Files that are gathered in memory, then written together.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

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

    fn create_in(&self, folder: &Path) -> std::io::Result<()> {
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
    let write_all = || {
        fs::create_dir_all(folder)?;
        // Staged inside, since the folder itself may be the one that the user's shell is in.
        let staging = tempfile::tempdir_in(folder)?;
        files.iter().try_for_each(|file| file.create_in(staging.path()))?;
        let mut staged = fs::read_dir(staging.path())?.collect::<Vec<_>>().into_iter();
        staged.try_for_each(|entry| {
            let entry = entry?;
            fs::rename(entry.path(), folder.join(entry.file_name()))
        })
    };
    write_all().with_context(|| format!("cannot write {}", folder.display()))
}

/// Puts each value in the place of its `{{name}}`. What a value holds is never taken for a name.
pub(crate) fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let Some(((name, value), others)) = values.split_first() else {
        return template.into();
    };
    let blank = format!("{{{{{name}}}}}");
    template.split(&blank).map(|part| fill(part, others)).collect::<Vec<_>>().join(value)
}
