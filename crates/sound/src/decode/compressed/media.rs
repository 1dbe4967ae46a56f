//! The seam to symphonia: the bytes that go in, and the errors that come out.

use std::io::{self, Read, Seek, SeekFrom};
use std::panic::{AssertUnwindSafe, catch_unwind};

use symphonia::core::errors::Error as SymphoniaError;
use symphonia::core::formats::FormatReader;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::{MediaSource, MediaSourceStream};

use super::mp4;
use crate::Error;
use crate::decode::Input;

/// Runs a call into a decoder, whose panic on a damaged file is then one more error.
pub(super) fn catch_panic<T>(call: impl FnOnce() -> Result<T, SymphoniaError>) -> Result<T, Error> {
    let result = catch_unwind(AssertUnwindSafe(call));
    result.unwrap_or(Err(SymphoniaError::DecodeError("the decoder gave up"))).map_err(|fault| {
        match fault {
            SymphoniaError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Error::Damaged("it ends before its first sound".into())
            }
            SymphoniaError::IoError(error) => Error::Io(error),

            SymphoniaError::Unsupported(what) => {
                Error::Unsupported(format!("this kind of file ({what})"))
            }
            SymphoniaError::DecodeError(what) => Error::Damaged(what.into()),
            other => Error::Damaged(other.to_string()),
        }
    })
}

/// A file that one reader after another can be opened on.
#[derive(Clone)]
pub(super) struct Media {
    pub(super) input: Input,
    position: u64,
    length: u64,
    /// The edits of its tracks, if it is an M4A with a readable table of contents.
    edits: Option<Vec<mp4::Edit>>,
}

impl Media {
    pub(super) fn new(input: Input) -> Self {
        // symphonia refuses an M4A whose last box is cut off, unless the file seems long enough.
        let length = mp4::claimed_length(&input).unwrap_or(0).max(input.len());
        Self { edits: mp4::edits(&input), input, position: 0, length }
    }

    pub(super) fn edit(&self, track: u32) -> Option<&mp4::Edit> {
        self.edits.as_ref()?.iter().find(|edit| edit.track == track)
    }

    pub(super) fn reader(&self) -> Result<Box<dyn FormatReader>, Error> {
        let source = MediaSourceStream::new(Box::new(self.clone()), Default::default());
        let probe = symphonia::default::get_probe();
        let reader = catch_panic(|| {
            probe.probe(&Hint::new(), source, Default::default(), Default::default())
        });
        reader.map_err(|error| match error {
            // symphonia also calls a file unsupported when it finds no container in it.
            Error::Unsupported(_) if self.edits.is_none() => {
                Error::Damaged("no sound follows its first bytes".into())
            }
            other => other,
        })
    }
}

impl Read for Media {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let bytes = self.input.read_at(self.position, out.len() as u64)?;
        out[..bytes.len()].copy_from_slice(&bytes);
        self.position += bytes.len() as u64;
        Ok(bytes.len())
    }
}

impl Seek for Media {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
            SeekFrom::End(offset) => self.length.saturating_add_signed(offset),
        };
        Ok(self.position)
    }
}

impl MediaSource for Media {
    fn is_seekable(&self) -> bool {
        true
    }

    fn byte_len(&self) -> Option<u64> {
        Some(self.length)
    }
}
