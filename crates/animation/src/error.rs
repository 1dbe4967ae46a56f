//! What can go wrong in making an animation. Playing and drawing never fail.

/// Why an animation could not be made or loaded, or a clip was not found.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read.
    #[error("{path}: {cause}")]
    Read {
        /// The file.
        path: String,
        /// What the function that reads files gave.
        cause: std::io::Error,
    },
    /// A file is damaged, of another kind, or over a limit.
    #[error("{path}: {cause}")]
    Invalid {
        /// The file.
        path: String,
        /// What is wrong with it, and where.
        cause: String,
    },
    /// There is no clip of this name.
    #[error("there is no clip {name:?}; the animation has {known:?}")]
    MissingClip {
        /// The name that was asked for.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
    /// A clip or an event is on a frame that the animation lacks.
    #[error("{name:?} is on frame {frame}, counted from 0, but there are only {count} frames")]
    MissingFrame {
        /// The name of the clip or the event.
        name: String,
        /// The frame.
        frame: usize,
        /// How many frames there are.
        count: usize,
    },
    /// A clip has no frames.
    #[error("the clip {0:?} has no frames")]
    EmptyClip(String),
    /// An animation has no frames.
    #[error("the animation has no frames")]
    NoFrames,
}
