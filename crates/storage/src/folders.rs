//! Files on a disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::time::Duration;

use crate::{Backend, atomic, profiles, replays, retry, saves, settings};

/// A copy of the game that is stopped in mid-write must not hang this one for good.
const LOCK_TRIES: u32 = 5000;
const LOCK_PAUSE: Duration = Duration::from_millis(1);

pub(crate) struct Folders {
    pub(crate) settings: PathBuf,
    /// Does not roam with the user's profile.
    pub(crate) machine: PathBuf,
    pub(crate) data: PathBuf,
}

impl Folders {
    fn path(&self, name: &str) -> PathBuf {
        // By the start of the name, so that a file's copies lie beside it.
        if name.starts_with(settings::PLAYER_FILE) {
            self.settings.join(name)
        } else if name.starts_with(settings::MACHINE_FILE) {
            self.machine.join(name)
        } else {
            // Part by part, so that messages show the system's own separator.
            self.data.join(PathBuf::from_iter(name.split('/')))
        }
    }

    /// The folders under `data` that hold our files, each as the start of their names.
    fn subfolders(&self) -> io::Result<Vec<String>> {
        let mut subfolders = vec![saves::FOLDER.to_owned(), replays::FOLDER.to_owned()];
        let listing = unless_missing(fs::read_dir(self.data.join(profiles::FOLDER)))?;
        for entry in listing.into_iter().flatten() {
            let entry = entry?;
            if !entry.path().is_dir() {
                continue;
            }
            let profile = format!("{}{}/", profiles::FOLDER, entry.file_name().to_string_lossy());
            subfolders.push(format!("{profile}{}", saves::FOLDER));
            subfolders.push(profile);
        }
        Ok(subfolders)
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

impl Backend for Folders {
    fn size(&self, name: &str) -> io::Result<Option<u64>> {
        match unless_missing(fs::metadata(self.path(name)))? {
            Some(found) if !found.is_file() => Err(io::Error::other("it is not a file")),
            found => Ok(found.map(|found| found.len())),
        }
    }

    fn read(&self, name: &str, max_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.path(name))?.take(max_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        atomic::write(&self.path(name), bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        retry::while_held(|| unless_missing(fs::remove_file(self.path(name))).map(drop))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let tops =
            [&self.settings, &self.machine, &self.data].map(|it| (it.clone(), String::new()));
        let subfolders = self.subfolders()?.into_iter().map(|it| (self.data.join(&it), it));
        let mut names = Vec::new();
        for (folder, prefix) in tops.into_iter().chain(subfolders) {
            for entry in unless_missing(fs::read_dir(folder))?.into_iter().flatten() {
                let name = format!("{prefix}{}", entry?.file_name().to_string_lossy());
                if self.path(&name).is_file() {
                    names.push(name);
                }
            }
        }
        names.sort();
        names.dedup();
        Ok(names)
    }

    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()> {
        fs::create_dir_all(&self.data)?;
        // A file of its own, since a rename replaces the others.
        let lock = File::create(self.data.join(".lock"))?;
        for _ in 0..LOCK_TRIES {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // On a network drive without locks, saving unlocked beats never saving.
                Ok(()) | Err(TryLockError::Error(_)) => {
                    work();
                    return Ok(());
                }
            }
        }
        Err(io::Error::new(ErrorKind::TimedOut, "another copy of the game holds the folder"))
    }

    fn describe(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }
}
