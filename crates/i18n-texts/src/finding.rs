//! What the check reports.

use std::fmt;

/// One fault of a translation, and its place. It prints as `texts/de.ftl:12: quit: what is wrong`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The file's path.
    pub file: String,
    /// The line, from 1. What a file lacks is reported at its first line.
    pub line: usize,
    /// The message's id; empty where the fault belongs to no message.
    pub id: String,
    /// What is wrong.
    pub problem: Problem,
}

impl Finding {
    /// A finding, for checks of your own.
    pub fn new(file: &str, line: usize, id: &str, problem: Problem) -> Self {
        Self { file: file.into(), line, id: id.into(), problem }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, line, id, problem } = self;
        let colon = if id.is_empty() { "" } else { ": " };
        write!(f, "{file}:{line}: {id}{colon}{problem}")
    }
}

/// The kinds of [`Finding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The entry does not parse, for this reason.
    #[error("syntax error: {0}")]
    Syntax(String),
    /// English has this message or attribute, and the file does not.
    #[error("missing (see {english_file}:{english_line})")]
    Missing {
        /// The English file that has it.
        english_file: String,
        /// Its line there.
        english_line: usize,
    },
    /// The message has no text.
    #[error("empty")]
    Empty,
    /// English has no such message.
    #[error("extra: English has no such message")]
    Extra,
    /// The id is used twice.
    #[error("duplicate of line {first_line}")]
    Duplicate {
        /// Where it first stands.
        first_line: usize,
    },
    /// The message leaves out this variable, which English uses.
    #[error("lacks the variable ${0}, which English uses")]
    MissingVariable(String),
    /// The message uses this variable, which English does not.
    #[error("uses the variable ${0}, which English does not")]
    ExtraVariable(String),
    /// The message refers to this message, term or function, which its language does not have.
    #[error("refers to {0}, which does not exist in this language")]
    UnknownReference(String),
    /// The file is not named after a language.
    #[error("the file's name is not a language tag such as de or pt-BR")]
    NotALanguage,
    /// There is nothing to compare the file with.
    #[error("there is no en.ftl to compare it with")]
    NoEnglish,
    /// What a check of your own found.
    #[error("{0}")]
    Other(String),
}
