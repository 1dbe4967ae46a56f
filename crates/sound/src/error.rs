use std::fmt;
use std::path::{Path, PathBuf};

/// Why a sound could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system refused to read or write.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// What went wrong, and in which file.
    #[error("{}: {cause}", path.display())]
    File {
        /// The file, as it was asked for.
        path: PathBuf,
        /// What is wrong with it.
        cause: Box<Error>,
    },
    /// There is not a single byte.
    #[error("the file is empty")]
    Empty,
    /// The content is of no format that is known here.
    #[error("not a WAV, AIFF, MP2, MP3, M4A, Ogg or FLAC file")]
    UnknownFormat,
    /// The content is of no tracker's format that is known here.
    #[error("not a MOD, XM, S3M or IT module")]
    NotAModule,
    /// A sound file, but of the kind named, which cannot be decoded.
    #[error("{0} is not read")]
    Unsupported(String),
    /// A sound file whose decoder has been left out of this program.
    #[error("{format} is read only with the feature `{feature}`")]
    NeedsFeature {
        /// The name of the format.
        format: &'static str,
        /// The Cargo feature that adds its decoder.
        feature: &'static str,
    },
    /// A file of notes or instruments, which another type reads.
    #[error("{format} is not a recording; load it as a `{reader}`")]
    NotARecording {
        /// The name of the format.
        format: &'static str,
        /// The name of the type that reads it.
        reader: &'static str,
    },
    /// The file breaks its format's rules, as described, before any sound could be had from it.
    #[error("the file is damaged: {0}")]
    Damaged(String),
    /// The samples would take more than 2 GiB of memory.
    #[error("the sound takes more than 2 GiB when loaded whole; stream it instead")]
    TooLongToLoad,
    /// The samples need more than the 4 GiB that a WAV file can hold.
    #[error("the sound is too long for a WAV file, which holds at most 4 GiB")]
    TooLongForWav,
}

impl Error {
    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self::File { path: path.into(), cause: Box::new(self) }
    }
}

/// Why a file that could be opened did not give all of its sound.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Warning {
    /// The file ends before it says it does.
    CutOff {
        /// How much sound there is.
        seconds: f64,
    },
    /// A part of the file could not be decoded.
    Damaged {
        /// Where the first such part is.
        seconds: f64,
    },
    /// The sample rate or the channels change, and the rest of the file is not read.
    FormatChange {
        /// How much sound comes before the change.
        seconds: f64,
    },
    /// The system refused a thread to decode a stream on, so the stream was not played.
    NoThread,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CutOff { seconds } => write!(f, "the file is cut off after {seconds:.3} s"),
            Self::Damaged { seconds } => write!(f, "the file is damaged at {seconds:.3} s"),
            Self::FormatChange { seconds } => {
                write!(
                    f,
                    "the file's rate or channels change at {seconds:.3} s; the rest is not read"
                )
            }
            Self::NoThread => write!(f, "the system refused a thread to decode the file on"),
        }
    }
}
