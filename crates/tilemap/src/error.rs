//! What can go wrong in loading a map or in asking it for something.

use std::fmt::{self, Display};

/// A fault, with the file and the place that it is in.
///
/// It reads like `levels/cave.tmx, layer "ground", cell (3, 7): no tileset has tile 99`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Error {
    /// The kind of fault.
    pub kind: ErrorKind,
    /// The path of the file. It is empty for a map that was made in code.
    pub file: String,
    /// A line, a layer, an object or a property. It is empty where the whole file is at fault.
    pub place: String,
    /// What is wrong.
    pub cause: String,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The reader could not give a file.
    Read,
    /// A file is damaged, or a property does not fit the type that was asked for.
    Invalid,
    /// The map uses a feature of its editor that cannot be drawn here.
    Unsupported,
    /// The map is beyond a limit of size or nesting.
    Limit,
    /// Files refer to each other in a circle.
    Cycle,
    /// No level, layer, object or property has the name that was asked for.
    Missing,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Display) -> Self {
        Self { kind, file: String::new(), place: String::new(), cause: cause.to_string() }
    }

    pub(crate) fn invalid(cause: impl Display) -> Self {
        Self::new(ErrorKind::Invalid, cause)
    }

    pub(crate) fn limit(cause: impl Display) -> Self {
        Self::new(ErrorKind::Limit, cause)
    }

    /// Says that no `what` has this name, and which names there are.
    pub(crate) fn missing<'a>(
        what: &str,
        name: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut known: Vec<_> = known.filter(|name| !name.is_empty()).collect();
        known.sort_unstable();
        known.dedup();
        Self::new(ErrorKind::Missing, format!("there is no {what} {name:?}, only {known:?}"))
    }

    /// Adds the place around the one that is known. An error from another file stays as it is.
    pub(crate) fn at(mut self, place: impl Display) -> Self {
        if self.file.is_empty() {
            self.place = join(&place.to_string(), &self.place);
        }
        self
    }

    /// Names the file, unless the error comes from another.
    pub(crate) fn in_file(mut self, file: &str) -> Self {
        if self.file.is_empty() {
            self.file = file.to_owned();
        }
        self
    }
}

fn join(outer: &str, inner: &str) -> String {
    let comma = if outer.is_empty() || inner.is_empty() { "" } else { ", " };
    format!("{outer}{comma}{inner}")
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = join(&self.file, &self.place);
        let colon = if place.is_empty() { "" } else { ": " };
        write!(f, "{place}{colon}{}", self.cause)
    }
}

impl serde::de::Error for Error {
    fn custom<T: Display>(cause: T) -> Self {
        Self::invalid(cause)
    }

    fn missing_field(name: &'static str) -> Self {
        let hint = "if the editor leaves it out, mark the field with #[serde(default)]";
        Self::new(ErrorKind::Missing, format!("there is no property {name:?}; {hint}"))
    }
}
