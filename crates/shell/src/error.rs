use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Why a game cannot start, or cannot write what its flags ask for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The command line is wrong.
    #[error("{0} (see --help)")]
    Usage(String),
    /// `--demo` was given to a game that cannot play itself.
    #[error("{0} has no autopilot, so it cannot play a --demo")]
    NoAutopilot(String),
    /// A file cannot be read or written.
    #[error("{}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// The reason.
        cause: String,
    },
    /// A line of a replay is wrong.
    #[error("{}:{line}: {cause}", path.display())]
    Replay {
        /// The file.
        path: PathBuf,
        /// The line, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// A replay has led to another state than the game that it records had.
    #[error("{}: the replay went astray at step {step}: {cause}", path.display())]
    Astray {
        /// The file.
        path: PathBuf,
        /// The step at which it showed, from 1.
        step: u64,
        /// What is known of it.
        cause: String,
    },
    /// The game has panicked, with this message.
    #[error("the game has crashed: {0}")]
    Panic(String),
}

impl Error {
    /// What the program exits with: 2 for wrong usage, and 1 for all else.
    pub fn exit_code(&self) -> u8 {
        if matches!(self, Self::Usage(_)) { 2 } else { 1 }
    }

    pub(crate) fn file(path: &Path, cause: impl ToString) -> Self {
        Self::File { path: path.into(), cause: cause.to_string() }
    }
}

/// Unlike `eprintln!`, it does not panic where nobody is listening.
pub(crate) fn warn(message: impl Display) {
    writeln!(io::stderr(), "warning: {message}").ok();
}
