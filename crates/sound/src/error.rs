/// Why a sound could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system refused to read or write.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The samples need more than the 4 GiB that a WAV file can hold.
    #[error("the sound is too long for a WAV file, which holds at most 4 GiB")]
    TooLongForWav,
}
