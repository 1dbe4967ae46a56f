use serde::{Deserialize, Serialize};

/// What the host chooses for a match. Every player starts the game from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The seed of the game's random numbers.
    pub seed: u64,
    /// The options that the rules depend on, by name: at most 32, with names of at most 64 bytes.
    /// A guest gets whatever the host sent, so check the values before you use them.
    pub options: Vec<(String, i32)>,
}

impl Setup {
    pub(crate) const MAX_OPTIONS: usize = 32;
    pub(crate) const MAX_NAME_BYTES: usize = 64;

    pub(crate) fn is_within_limits(&self) -> bool {
        self.options.len() <= Self::MAX_OPTIONS
            && self.options.iter().all(|(name, _)| name.len() <= Self::MAX_NAME_BYTES)
    }
}
