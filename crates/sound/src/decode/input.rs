use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

trait ReadSeek: Read + Seek + Send {}
impl<T: Read + Seek + Send> ReadSeek for T {}

/// A file, or a part of one that is read as if it were a file. Clones share the bytes.
#[derive(Clone)]
pub(super) struct Input {
    file: Arc<Mutex<dyn ReadSeek>>,
    bytes: Range<u64>,
}

impl Input {
    pub(super) fn new(mut file: impl Read + Seek + Send + 'static) -> io::Result<Self> {
        let bytes = 0..file.seek(SeekFrom::End(0))?;
        Ok(Self { file: Arc::new(Mutex::new(file)), bytes })
    }

    pub(super) fn len(&self) -> u64 {
        self.bytes.end - self.bytes.start
    }

    /// Up to `count` bytes from `at`: fewer where the file ends.
    pub(super) fn part(&self, at: u64, count: u64) -> Self {
        let start = self.bytes.start + at.min(self.len());
        let end = start.saturating_add(count).min(self.bytes.end);
        Self { file: self.file.clone(), bytes: start..end }
    }

    /// The bytes of a [`part`](Self::part).
    pub(super) fn read_at(&self, at: u64, count: u64) -> io::Result<Vec<u8>> {
        let part = self.part(at, count);
        let mut bytes = Vec::with_capacity(part.len().min(1 << 17) as usize);
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(part.bytes.start))?;
        (&mut *file).take(part.len()).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// A little-endian number, with the bytes that are missing taken as zero.
pub(crate) fn little_endian(bytes: &[u8], at: usize, width: usize) -> u64 {
    bytes.iter().skip(at).take(width).rev().fold(0, |high, &low| high << 8 | u64::from(low))
}

#[cfg(feature = "decoders")]
pub(super) fn big_endian(bytes: &[u8], at: usize, width: usize) -> u64 {
    bytes.iter().skip(at).take(width).fold(0, |high, &low| high << 8 | u64::from(low))
}
