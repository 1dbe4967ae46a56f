//! The crate's behaviour, through its public API.

mod check;
mod files;
#[cfg(all(feature = "aseprite", feature = "tiled", feature = "mixer", feature = "synth"))]
mod formats;
mod reload;

use std::fs;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, UNIX_EPOCH};

use coinop_assets::{Assets, Cause, File, Load};
use tempfile::TempDir;

/// A folder of a test's own.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (path, text) in files {
            folder.save(path, text);
        }
        folder
    }

    /// Each save gets a later time, however coarse the file system's clock is.
    fn save(&self, path: &str, content: impl AsRef<[u8]>) {
        static SECONDS: AtomicU64 = AtomicU64::new(1_000_000_000);
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        let time = UNIX_EPOCH + Duration::from_secs(SECONDS.fetch_add(2, Ordering::Relaxed));
        fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
    }

    fn assets(&self) -> Assets {
        Assets::from_folder(self.0.path())
    }
}

/// The total of a file's lines, each of which is a number or the path of another such file.
#[derive(Debug, PartialEq)]
struct Sum(i32);

impl Load for Sum {
    const EXTENSIONS: &[&str] = &["sum"];

    fn load(file: &File) -> Result<Self, Cause> {
        let mut total = 0;
        for line in file.text()?.lines() {
            total += if line.contains('.') { file.load::<Self>(line)?.0 } else { line.parse()? };
        }
        Ok(Self(total))
    }

    fn placeholder() -> Self {
        Self(-1)
    }
}

fn messages(errors: impl IntoIterator<Item = coinop_assets::Error>) -> Vec<String> {
    errors.into_iter().map(|error| error.to_string()).collect()
}
