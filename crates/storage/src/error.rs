//! What can go wrong, in a form that a game can put in the player's language.

/// Something that went wrong with a file. `file` is its path, or its name where there is no disk.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A write failed: the disk is full, say, or the folder read-only. The old version stands.
    #[error("cannot save {file}: {cause}")]
    CannotSave {
        /// The file.
        file: String,
        /// The system's reason.
        cause: String,
    },
    /// The file cannot be read. It is left alone.
    #[error("cannot read {file}: {cause}")]
    CannotRead {
        /// The file.
        file: String,
        /// The reason.
        cause: String,
    },
    /// The file does not parse, is cut off or fails its checksum.
    #[error(
        "{file} is damaged ({cause}){}{}",
        if *restored { "; the last good copy is used" } else { "" },
        kept_as.as_ref().map(|name| format!("; it is kept as {name}")).unwrap_or_default()
    )]
    Damaged {
        /// The file.
        file: String,
        /// What is wrong with it.
        cause: String,
        /// Whether there was a last good copy to use.
        restored: bool,
        /// Where the damaged file is now, if it was moved.
        kept_as: Option<String>,
    },
    /// A newer version of the game wrote the file. It is left alone.
    #[error("{file} is from a newer version of the game, and is left alone")]
    Newer {
        /// The file.
        file: String,
    },
    /// The file is past the limit for its kind. It is left alone, unread.
    #[error("{file} is over the limit of {} MiB", max_bytes >> 20)]
    TooLarge {
        /// The file.
        file: String,
        /// The limit.
        max_bytes: u64,
    },
    /// One setting is wrong, and takes its default.
    #[error("{file}: `{key}` is ignored: {cause}")]
    WrongValue {
        /// The file.
        file: String,
        /// The setting, with dots between tables.
        key: String,
        /// What is wrong with it.
        cause: String,
    },
}
