//! Fetching files that are not in the program, while the game shows its progress.

// Both offer a `Transfer` with the same methods.
#[cfg_attr(target_family = "wasm", path = "download.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
mod transfer;

use crate::index::{Bytes, Origin};
use crate::{Assets, Error, lock, path};
use transfer::Transfer;

/// Files on their way from a folder or a server into memory. They are decoded later, when the game
/// asks for them.
///
/// ```
/// use coinop_assets::{Assets, Progress};
///
/// let assets = Assets::from_folder("tests/embedded");
/// let mut loading = assets.load_in_background();
/// while let Progress::Waiting(fraction) = loading.poll()? {
///     println!("{:.0} %", fraction * 100.0); // Draw a frame here.
/// }
/// assert!(assets.is_loaded());
/// # Ok::<(), coinop_assets::Error>(())
/// ```
pub struct Loading {
    assets: Assets,
    transfer: Transfer,
}

/// How far a [`Loading`] has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// This part of all bytes has arrived, from 0 to 1.
    Waiting(f32),
    /// Every file has arrived.
    Done,
}

impl Loading {
    /// Call it in each frame. After an error, begin another loading to try the rest again.
    pub fn poll(&mut self) -> Result<Progress, Error> {
        let Some(under_way) = self.transfer.poll(&self.assets)? else { return Ok(Progress::Done) };
        let index = lock(&self.assets.0.index);
        let records = || index.records.values();
        let total: u64 = records().map(|record| record.stamp.size).sum();
        let arrived: u64 = records().filter(|it| it.bytes.is_some()).map(|it| it.stamp.size).sum();
        Ok(Progress::Waiting(((arrived + under_way) as f32 / total.max(1) as f32).min(1.0)))
    }
}

/// # Loading
impl Assets {
    /// Whether nothing is left to fetch, as is always so for embedded files.
    pub fn is_loaded(&self) -> bool {
        let index = lock(&self.0.index);
        matches!(index.origin, Origin::Program | Origin::Workspace(_))
            || index.failure.is_none() && index.records.values().all(|it| it.bytes.is_some())
    }

    /// Starts to fetch the files that are not in memory: on another thread or, in a browser, from
    /// the server. Without it, a file in a folder is read when it is asked for.
    pub fn load_in_background(&self) -> Loading {
        Loading { assets: self.clone(), transfer: Transfer::start(self) }
    }

    /// The path and the size of each file that is still to be fetched.
    fn absent_files(&self) -> Vec<(String, u64)> {
        if self.is_loaded() {
            return Vec::new();
        }
        let index = lock(&self.0.index);
        let absent = index.records.values().filter(|record| record.bytes.is_none());
        absent.map(|record| (record.path.clone(), record.stamp.size)).collect()
    }

    fn keep(&self, path: &str, bytes: Bytes) {
        if let Some(record) = lock(&self.0.index).records.get_mut(&path::key(path)) {
            record.bytes = Some(bytes);
        }
    }
}
