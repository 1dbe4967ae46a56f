use std::sync::Arc;

/// Why a [`Bank`](crate::Bank) has no sound to give.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Nothing was added under this name.
    #[error("there is no sound named `{0}`")]
    UnknownSound(String),
    /// The sound's file or function failed.
    #[error("cannot load the sound `{name}`: {cause}")]
    Load {
        /// The name that was asked for.
        name: String,
        /// What went wrong.
        cause: Arc<dyn std::error::Error + Send + Sync>,
    },
}
