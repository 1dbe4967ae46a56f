//! Files that a player names, outside the game's own storage.

use std::fmt::Debug;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use crate::atomic;

/// Reads and writes files by path: exported settings, replays and screenshots. [`Disk`] is the
/// usual one, and a browser offers a download in place of a write.
pub trait Files: Debug + Send + Sync + 'static {
    /// The whole file. One of more than `max_bytes` is refused unread, as
    /// [`FileTooLarge`](io::ErrorKind::FileTooLarge).
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>>;

    /// Replaces the file wholly or not at all.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Starts a file that is written piece by piece.
    fn create(&self, path: &Path) -> io::Result<Box<dyn OpenFile>>;

    /// Whether a write would replace something. As provided it never would, as with a download.
    fn exists(&self, _path: &Path) -> bool {
        false
    }
}

/// A file that is being written.
pub trait OpenFile: Write + Seek {}

impl<T: Write + Seek> OpenFile for T {}

/// The files of the operating system.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let too_large = || {
            let cause = format!("it is over the limit of {} MiB", max_bytes >> 20);
            io::Error::new(io::ErrorKind::FileTooLarge, cause)
        };
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > max_bytes {
            return Err(too_large());
        }
        // A pipe has no size.
        let mut bytes = Vec::with_capacity(size as usize);
        file.take(max_bytes + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > max_bytes { Err(too_large()) } else { Ok(bytes) }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let is_device = fs::metadata(path).is_ok_and(|found| !found.is_file());
        let folder = std::path::absolute(path)?.with_file_name("");
        // A path such as /dev/stdout cannot be replaced, and a mistyped folder must not be made.
        if is_device || !folder.is_dir() {
            fs::write(path, bytes)
        } else {
            atomic::write(path, bytes)
        }
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn OpenFile>> {
        Ok(Box::new(File::create(path)?))
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }
}
