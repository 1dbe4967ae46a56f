//! What can be wrong with a file.

use std::fmt::Display;
use std::io::{self, Write};

/// What a loader found wrong. `?` makes one of any error, and `.into()` of a text.
pub type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Why a file did not load. It reads like `art/hero.png: there is no such file`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}: {cause}")]
#[non_exhaustive]
pub struct Error {
    /// The kind of fault.
    pub kind: ErrorKind,
    /// The file that was asked for.
    pub path: String,
    /// What is wrong with it, or with a file that it refers to.
    pub cause: String,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The folder has no file with this path.
    Missing,
    /// The system or the server did not give the file.
    Unreadable,
    /// The file, or one that it refers to, is not what its type needs.
    Invalid,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, path: impl Display, cause: impl Display) -> Self {
        Self { kind, path: path.to_string(), cause: cause.to_string() }
    }

    pub(crate) fn unreadable(path: impl Display, cause: impl Display) -> Self {
        Self::new(ErrorKind::Unreadable, path, cause)
    }

    /// Some readers name the file themselves, which is not to show twice.
    pub(crate) fn invalid(path: &str, cause: impl Display) -> Self {
        let cause = cause.to_string();
        let rest = cause.strip_prefix(path).and_then(|rest| rest.strip_prefix([':', ',']));
        Self::new(ErrorKind::Invalid, path, rest.map_or(cause.as_str(), str::trim_start))
    }
}

/// Unlike `eprintln!`, this outlives a closed pipe.
pub(crate) fn warn(error: &Error) {
    writeln!(io::stderr(), "warning: {error}").ok();
}
