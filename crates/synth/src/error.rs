/// Why a tune, a file or a synthesizer was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A mistake in the text of a tune or a drum pattern.
    #[error("line {line}, column {column}: {problem}")]
    Tune {
        /// Counted from 1.
        line: usize,
        /// In characters, counted from 1.
        column: usize,
        /// What was expected there.
        problem: String,
    },
    /// Bytes that cannot be played as MIDI.
    #[error("{problem} (at byte {offset})")]
    Midi {
        /// Counted from 0.
        offset: usize,
        /// What is wrong there.
        problem: String,
    },
    /// A mistake in sfxr's parameters.
    #[error("{problem}")]
    Sfxr {
        /// What is wrong, with the key or the line.
        problem: String,
    },
    /// A SoundFont that cannot be read.
    #[error("{problem}")]
    SoundFont {
        /// What is wrong, after the file's name if it has one.
        problem: String,
    },
    /// A mistake in the definition of a synthesizer.
    #[error("{location}: {problem}")]
    Synthesizer {
        /// Where the mistake is, such as `line 12, sources[2].gain`.
        location: String,
        /// What is wrong there.
        problem: String,
    },
    /// A controller was asked for that the synthesizer does not have.
    #[error("there is no controller `{name}`; {}", crate::error::choices(known))]
    UnknownController {
        /// The name that was asked for.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
}

/// The second half of a message about an unknown name.
pub(crate) fn choices(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let names: Vec<_> = names.into_iter().map(|name| format!("`{}`", name.as_ref())).collect();
    match names.as_slice() {
        [] => "there are none".into(),
        [only] => format!("expected {only}"),
        [most @ .., last] => format!("expected {} or {last}", most.join(", ")),
    }
}
