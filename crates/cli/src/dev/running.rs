//! One build of the game, from its start until the next takes over.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use coinop::shell::host::Platform;
use tempfile::TempDir;

/// A game that has not ended this long after it was asked to is killed.
const PATIENCE: Duration = Duration::from_secs(3);

/// Dropping it ends the game, which first notes where the player is.
pub(super) struct Running {
    child: Child,
    stop_file: PathBuf,
    _copy: TempDir,
}

impl Running {
    pub(super) fn start(program: &Path, flags: &[OsString], exchange: &Path) -> Result<Self> {
        let failure = || format!("cannot start {}", program.display());
        // A copy runs, since Windows would not let Cargo replace a running program. It is beside
        // the original, since the system's temporary folder may forbid programs.
        let copy = tempfile::tempdir_in(program.with_file_name("")).with_context(failure)?;
        let path = copy.path().join(program.file_name().unwrap_or_default());
        fs::copy(program, &path).with_context(failure)?;

        let mut command = Command::new(path);
        command.args(flags).env(Platform::DEV_VARIABLE, exchange);
        let child = command.spawn().with_context(failure)?;
        Ok(Self { child, stop_file: exchange.join(Platform::DEV_STOP_FILE), _copy: copy })
    }

    /// How it has ended, if it has.
    pub(super) fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        fs::write(&self.stop_file, "").ok();
        let asked = Instant::now();
        while self.exit_status().is_none() && asked.elapsed() < PATIENCE {
            sleep(Duration::from_millis(10));
        }
        self.child.kill().ok();
        self.child.wait().ok();
        fs::remove_file(&self.stop_file).ok();
    }
}
