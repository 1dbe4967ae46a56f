//! A game's state as the text that a save holds.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Error;

/// A game's state as one line of RON, with the version of its type.
///
/// ```
/// # use coinop_storage::SavedState;
/// let state = SavedState::new("the save", 1, &(3, true))?;
/// assert_eq!(state.text(), "(3,true)");
/// assert_eq!(state.read::<(u32, bool)>()?, (3, true));
/// # Ok::<(), coinop_storage::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedState {
    /// What errors call it.
    origin: String,
    version: u32,
    text: String,
}

impl SavedState {
    /// Encodes a state, which errors call `origin`. A state that would not load later is refused
    /// now, while the old save still stands.
    pub fn new<T>(origin: &str, version: u32, state: &T) -> Result<Self, Error>
    where
        T: Serialize + DeserializeOwned,
    {
        let refuse = |cause: String| Error::CannotSave { file: origin.into(), cause };
        let text = ron::to_string(state).map_err(|error| refuse(error.to_string()))?;
        let state = Self::from_text(origin, version, &text);
        ron::from_str::<T>(&state.text)
            .map_err(|error| refuse(format!("it would not load: {}", error.code)))?;
        Ok(state)
    }

    /// A state that is encoded already.
    pub fn from_text(origin: &str, version: u32, text: &str) -> Self {
        // RON escapes line ends in a string but not in a `char`, and the state must stay one line.
        let text = text.replace('\n', "\\n").replace('\r', "\\r");
        Self { origin: origin.into(), version, text }
    }

    /// The version of the game's state that it has.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The RON.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Reads it as the type that the state has in that version.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        ron::from_str(&self.text).map_err(|error| Error::CannotRead {
            file: self.origin.clone(),
            cause: format!("its state, of version {}, does not fit: {}", self.version, error.code),
        })
    }
}
