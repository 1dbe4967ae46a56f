use super::save_files::{ListedSave, SaveFiles, Unwritten};
use super::worker::Worker;
use coinop_canvas::Canvas;
use coinop_storage::{Error, SaveKind, SaveLabel, SavedState, Slot, Storage};
use std::cell::OnceCell;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Holds a copy of a game's state, and encodes it on whichever thread calls it.
pub(crate) type Encoder = Box<dyn FnOnce() -> Result<SavedState, Error> + Send>;

/// What a save is made of, with the slow work still to do.
pub(crate) struct NewSave {
    /// `None` for an autosave.
    pub slot: Option<Slot>,
    pub label: SaveLabel,
    pub thumbnail: Canvas,
    pub encode: Encoder,
}

/// How the writing of a save has ended.
pub(crate) enum SaveReport {
    OnDisk(SaveKind, Arc<SavedState>),
    InMemory,
    NotEncoded(Error),
}

/// A game's saves. Where the platform has threads, they are encoded and written on another one.
pub(crate) struct SaveStore {
    files: Arc<Mutex<SaveFiles>>,
    worker: Worker,
    reporter: Sender<SaveReport>,
    reports: Receiver<SaveReport>,
    list: OnceCell<Vec<ListedSave>>,
}

impl SaveStore {
    /// `version` is that of the game's state, if the game has saves.
    pub(crate) fn open(storage: &Storage, has_threads: bool, version: Option<u32>) -> Self {
        let files = SaveFiles::new(storage.saves(version.unwrap_or(1)));
        let needs_thread = has_threads && version.is_some();
        let (reporter, reports) = channel();
        Self {
            files: Arc::new(Mutex::new(files)),
            worker: if needs_thread { Worker::with_thread() } else { Worker::default() },
            reporter,
            reports,
            list: OnceCell::new(),
        }
    }

    /// Everybody's saves, the newest first.
    pub(crate) fn list(&self) -> &[ListedSave] {
        self.list.get_or_init(|| self.when_idle().list())
    }

    /// Sees what another copy of the game has saved.
    pub(crate) fn reload(&mut self) {
        self.list.take();
    }

    pub(crate) fn read(&self, save: &ListedSave) -> Option<SavedState> {
        self.when_idle().read(save)
    }

    /// Starts to write a save. A [report](Self::take_reports) follows.
    pub(crate) fn write(&mut self, save: NewSave) {
        let files = self.files.clone();
        let reporter = self.reporter.clone();
        self.worker.run(move || _ = reporter.send(write(save, &files)));
    }

    pub(crate) fn delete(&mut self, save: &ListedSave) {
        self.when_idle().delete(save);
        self.reload();
    }

    pub(crate) fn delete_autosaves(
        &mut self,
        is_chosen: impl Fn(&SaveLabel) -> bool + Send + 'static,
    ) {
        let files = self.files.clone();
        self.worker.run(move || lock(&files).delete_autosaves(is_chosen));
        self.reload();
    }

    /// Waits for every save that is being written.
    pub(crate) fn wait(&self) {
        self.worker.wait();
    }

    /// Tries again to write the saves that the disk refused.
    pub(crate) fn retry(&mut self) {
        self.when_idle().retry();
        self.reload();
    }

    pub(crate) fn take_reports(&mut self) -> Vec<SaveReport> {
        let reports: Vec<SaveReport> = self.reports.try_iter().collect();
        if !reports.is_empty() {
            self.reload();
        }
        reports
    }

    fn when_idle(&self) -> MutexGuard<'_, SaveFiles> {
        self.wait();
        lock(&self.files)
    }
}

fn write(save: NewSave, files: &Mutex<SaveFiles>) -> SaveReport {
    let state = match (save.encode)() {
        Ok(state) => Arc::new(state),
        Err(error) => return SaveReport::NotEncoded(error),
    };
    let kind = save.label.kind;
    let label = save.label.screenshot(save.thumbnail.to_png().unwrap_or_default());
    let is_on_disk = lock(files).write(Unwritten { slot: save.slot, label, state: state.clone() });
    if is_on_disk { SaveReport::OnDisk(kind, state) } else { SaveReport::InMemory }
}

fn lock(files: &Mutex<SaveFiles>) -> MutexGuard<'_, SaveFiles> {
    files.lock().unwrap_or_else(PoisonError::into_inner)
}
