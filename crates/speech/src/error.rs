use crate::Speech;

/// Why a phrase could not be read or spoken.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A symbol is no phoneme, stress or punctuation.
    #[error("unknown phoneme `{symbol}` at character {position}")]
    #[non_exhaustive]
    UnknownSymbol {
        /// The symbol as it was written, cut off after 40 characters.
        symbol: String,
        /// Where it starts, in characters from 1.
        position: usize,
    },
    /// No voice has this name.
    #[error("unknown voice `{0}`: the voices are man, woman, child, old-man and robot")]
    UnknownVoice(String),
    /// A number of a voice, or the volume, is outside its range.
    #[error("{name} must be {range}, not {value}")]
    #[non_exhaustive]
    OutOfRange {
        /// What the number is.
        name: &'static str,
        /// The values that it may have.
        range: &'static str,
        /// The value that it had.
        value: f32,
    },
    /// The phrase would take longer than [`Speech::MAX_SECONDS`].
    #[error("the phrase would take more than {} seconds to say: split it", Speech::MAX_SECONDS)]
    TooLong,
}

/// Hands `value` back if it is `allowed`.
pub(crate) fn check(
    name: &'static str,
    range: &'static str,
    value: f32,
    allowed: impl std::ops::RangeBounds<f32>,
) -> Result<f32, Error> {
    if allowed.contains(&value) { Ok(value) } else { Err(Error::OutOfRange { name, range, value }) }
}
