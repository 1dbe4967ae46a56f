//! Reloading the files that have been saved.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use coinop_assets_folder::{Listing, list};

use crate::{Assets, Error, lock};

/// The folder is listed this often. Listing works alike on every system, also on a network drive
/// and in a container, where the system's own notifications may not come.
const INTERVAL: Duration = Duration::from_millis(100);

/// Watches the folder of some [`Assets`] from another thread, until it is dropped.
///
/// ```no_run
/// let assets = coinop_assets::Assets::from_folder("assets");
/// let watcher = assets.watch();
/// // In each frame:
/// for outcome in watcher.iter().flat_map(|watcher| watcher.poll()) {
///     match outcome {
///         Ok(path) => println!("reloaded {path}"),
///         Err(error) => println!("kept the old {error}"),
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Watcher {
    assets: Assets,
    listings: Receiver<Listing>,
    /// Dropping it ends the thread.
    _running: Sender<()>,
}

impl Watcher {
    /// Does what [`Assets::reload`] does, but only for files that have stayed the same for a
    /// moment, since editors save in several writes. It costs next to nothing if there are none.
    pub fn poll(&self) -> Vec<Result<String, Error>> {
        self.listings.try_iter().last().map_or(Vec::new(), |listing| self.assets.apply(&listing))
    }
}

/// # Reloading
impl Assets {
    /// Starts to watch the folder. It gives `None` if the files come from no folder, and always in
    /// a release build.
    pub fn watch(&self) -> Option<Watcher> {
        if !cfg!(debug_assertions) {
            return None;
        }
        let folder = lock(&self.0.index).folder()?;
        let (sender, listings) = mpsc::channel();
        let (running, stop) = mpsc::channel();
        let thread = thread::Builder::new().name("coinop-assets".into());
        thread.spawn(move || watch(&folder, &sender, &stop)).ok()?;
        Some(Watcher { assets: self.clone(), listings, _running: running })
    }

    /// Looks at the folder now, and loads anew each asset for which a file has changed. It gives
    /// each one's path, or the error for which it keeps its old value.
    ///
    /// After it, clear what was drawn from assets, as with `Canvas::clear_cached`.
    pub fn reload(&self) -> Vec<Result<String, Error>> {
        let Some(folder) = lock(&self.0.index).folder() else { return Vec::new() };
        match list(&folder) {
            Ok(listing) => self.apply(&listing),
            Err(cause) => vec![Err(Error::unreadable(folder.display(), cause))],
        }
    }

    fn apply(&self, listing: &Listing) -> Vec<Result<String, Error>> {
        let changed = lock(&self.0.index).update(listing);
        let stale: Vec<_> = lock(&self.0.cache)
            .values()
            .filter(|entry| !entry.dependencies.is_disjoint(&changed))
            .map(|entry| (entry.path().to_owned(), entry.reload))
            .collect();
        let reloaded = stale.into_iter().map(|(path, reload)| reload(self, &path).map(|()| path));
        let mut outcomes: Vec<_> = reloaded.collect();
        // One file may be loaded as several types.
        outcomes.dedup();
        outcomes
    }
}

fn watch(folder: &Path, listings: &Sender<Listing>, stop: &Receiver<()>) {
    let mut previous = list(folder).unwrap_or_default();
    let mut settled = previous.clone();
    // In case a file was saved before this thread began.
    listings.send(settled.clone()).ok();
    while stop.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let Ok(current) = list(folder) else { continue };
        if current != settled && settle(&mut settled, &previous, &current) {
            listings.send(settled.clone()).ok();
        }
        previous = current;
    }
}

/// Takes over what two listings in a row agree on, and tells whether any of it is new.
fn settle(settled: &mut Listing, previous: &Listing, current: &Listing) -> bool {
    let before = settled.clone();
    settled.retain(|path, _| previous.contains_key(path) || current.contains_key(path));
    for (path, stamp) in current {
        if previous.get(path) == Some(stamp) {
            settled.insert(path.clone(), *stamp);
        }
    }
    *settled != before
}
