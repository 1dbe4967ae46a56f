//! The seam to symphonia: the bytes that go in, and the errors that come out.

use std::io::{self, Read, Seek, SeekFrom};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use symphonia::core::errors::Error as SymphoniaError;
use symphonia::core::formats::FormatReader;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::{MediaSource, MediaSourceStream};

use super::mp4;
use crate::Error;
use crate::decode::Input;

/// Runs a call into symphonia, whose panic on a damaged file is then one more error.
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
    input: Arc<Mutex<Input>>,
    length: u64,
    /// Whether it is an M4A with a readable table of contents.
    has_movie: bool,
}

impl Media {
    pub(super) fn new(mut input: Input) -> io::Result<Self> {
        // symphonia refuses an M4A whose last box is cut off, unless the file seems long enough.
        let length = input.seek(SeekFrom::End(0))?;
        let length = mp4::claimed_length(&mut input).map_or(length, |claimed| claimed.max(length));
        let has_movie = mp4::edits(&mut input).is_some();
        Ok(Self { input: Arc::new(Mutex::new(input)), length, has_movie })
    }

    pub(super) fn reader(&self) -> Result<Box<dyn FormatReader>, Error> {
        self.input().rewind()?;
        let source = MediaSourceStream::new(Box::new(self.clone()), Default::default());
        let probe = symphonia::default::get_probe();
        let reader = catch_panic(|| {
            probe.probe(&Hint::new(), source, Default::default(), Default::default())
        });
        reader.map_err(|error| match error {
            // symphonia also calls a file unsupported when it finds no container in it.
            Error::Unsupported(_) if !self.has_movie => {
                Error::Damaged("no sound follows its first bytes".into())
            }
            other => other,
        })
    }

    fn input(&self) -> MutexGuard<'_, Input> {
        self.input.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Media {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.input().read(bytes)
    }
}

impl Seek for Media {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.input().seek(match to {
            SeekFrom::End(offset) => SeekFrom::Start(self.length.saturating_add_signed(offset)),
            other => other,
        })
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
