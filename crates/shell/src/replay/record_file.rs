use super::recorder::{Recorder, pack};
use crate::error::Error;
use coinop_storage::{Files, OpenFile};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The file of `--record`. It grows with the recording, so that it outlives even a program that is
/// killed. At the end it is replaced by a compressed one.
pub(crate) struct RecordFile {
    pub recorder: Recorder,
    path: PathBuf,
    files: Arc<dyn Files>,
    /// The first failure ends the writing, and not the game.
    file: io::Result<Box<dyn OpenFile>>,
    written_bytes: usize,
}

impl RecordFile {
    pub(crate) fn create(
        path: &Path,
        files: Arc<dyn Files>,
        recorder: Recorder,
    ) -> Result<Self, Error> {
        let mut file = files.create(path).map_err(|cause| Error::file(path, cause))?;
        let file = writeln!(file, "{}body plain", recorder.head()).map(|()| file);
        Ok(Self { recorder, path: path.into(), files, file, written_bytes: 0 })
    }

    /// Writes what has been recorded since the last call.
    pub(crate) fn write(&mut self) {
        let new = &self.recorder.body()[self.written_bytes..];
        self.written_bytes += new.len();
        if let Ok(file) = &mut self.file
            && let Err(failure) = file.write_all(new)
        {
            self.file = Err(failure);
        }
    }

    pub(crate) fn finish(mut self) -> Result<(), Error> {
        self.write();
        let plain = self.file.and_then(|mut file| file.flush());
        let mut bytes = format!("{}body zlib\n", self.recorder.head()).into_bytes();
        bytes.extend(pack(self.recorder.body()));
        // Either file is a whole replay.
        self.files
            .write(&self.path, &bytes)
            .or(plain)
            .map_err(|cause| Error::file(&self.path, cause))
    }
}
