//! The way in: one game's files, and the notices about them.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::backend::{Memory, lock};
use crate::folders::Folders;
use crate::replays::Evicting;
use crate::{Backend, Document, Error, Replays, Saves, Settings, Snapshot, settings};

/// One game's stored files. Clones are cheap and share everything.
///
/// Whatever goes wrong with a stored file is also left as a notice for the player, so a game may
/// ignore the errors that calls return and only [take the notices](Self::take_notices).
///
/// ```
/// use coinop_storage::{Error, Snapshot, Storage};
///
/// let storage = Storage::from_snapshot(Snapshot::default().file("settings.toml", "lives = 'x'"));
/// assert_eq!(storage.settings().get_or("lives", 3), 3);
/// assert!(matches!(storage.take_notices()[..], [Error::WrongValue { .. }]));
/// ```
#[derive(Clone)]
pub struct Storage {
    shared: Arc<Shared>,
    /// The files as this storage's profile sees them.
    backend: Arc<dyn Backend>,
}

struct Shared {
    all_files: Arc<dyn Backend>,
    /// Held by the thread that is writing.
    turn: Mutex<()>,
    notices: Mutex<Notices>,
}

#[derive(Default)]
struct Notices {
    waiting: Vec<Error>,
    /// Faults that every read meets again, and that are told once.
    told: Vec<Error>,
}

impl Storage {
    /// The platform's folders for the game of this name. With no home folder, nothing can be saved.
    pub fn for_game(name: &str) -> Self {
        // A name stays one folder's name.
        let name = name.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "_");
        let name = if name.trim().is_empty() { "_" } else { name.trim() };
        match directories::ProjectDirs::from("", "", name) {
            Some(folders) => Self::new(Folders {
                settings: folders.config_dir().into(),
                machine: folders.config_local_dir().into(),
                data: folders.data_dir().into(),
            }),
            None => Self::unavailable("there is no home folder"),
        }
    }

    /// Everything together in one folder, which is made when it is first needed.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        let data = folder.into();
        Self::new(Folders { settings: data.clone(), machine: data.clone(), data })
    }

    /// Files that last as long as the program.
    pub fn in_memory() -> Self {
        Self::from_snapshot(Snapshot::default())
    }

    /// As [`in_memory`](Self::in_memory), starting with these files.
    pub fn from_snapshot(snapshot: Snapshot) -> Self {
        Self::new(Memory { files: snapshot.0.into(), refusal: None })
    }

    /// No files, and every write fails for this reason.
    pub fn unavailable(cause: impl Into<String>) -> Self {
        Self::new(Memory { files: Mutex::default(), refusal: Some(cause.into()) })
    }

    /// Files in a place of your own.
    pub fn new(backend: impl Backend) -> Self {
        let backend: Arc<dyn Backend> = Arc::new(Evicting(backend));
        let all_files = backend.clone();
        let shared = Shared { all_files, turn: Mutex::default(), notices: Mutex::default() };
        Self { shared: Arc::new(shared), backend }
    }

    /// Opens the player's settings, `settings.toml`.
    pub fn settings(&self) -> Settings {
        Settings::open(self, settings::PLAYER_FILE)
    }

    /// Opens this machine's settings, `machine.toml`, which stay out of roaming folders.
    pub fn machine_settings(&self) -> Settings {
        Settings::open(self, settings::MACHINE_FILE)
    }

    /// Opens a TOML file such as `scores.toml`, whose format this game knows up to `version`.
    pub fn document<T>(&self, file_name: &'static str, version: u32) -> Document<T>
    where
        T: Default + Serialize + DeserializeOwned,
    {
        Document::open(self, file_name, version)
    }

    /// The saves of a game whose state is now at `version`.
    pub fn saves(&self, version: u32) -> Saves {
        Saves::new(self, version)
    }

    /// The recorded games.
    pub fn replays(&self) -> Replays {
        Replays(self.clone())
    }

    /// Tries a write, so that a player who cannot save is told before there is something to lose.
    pub fn check_writable(&self) -> Result<(), Error> {
        const PROBE: &str = ".probe";
        let backend = self.backend();
        let probe = || backend.write(PROBE, b"probe").and_then(|()| backend.remove(PROBE));
        let result = self.exclusively("", || probe().map_err(|cause| self.cannot_save("", cause)));
        self.noting(result)
    }

    /// What went wrong since the last call, oldest first, to be shown to the player.
    pub fn take_notices(&self) -> Vec<Error> {
        std::mem::take(&mut lock(&self.shared.notices).waiting)
    }

    /// A copy of everything stored, apart from replays.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(self.backend())
    }

    pub(crate) fn backend(&self) -> &dyn Backend {
        &*self.backend
    }

    /// The files of every profile.
    pub(crate) fn all_files(&self) -> &Arc<dyn Backend> {
        &self.shared.all_files
    }

    pub(crate) fn with_backend(&self, backend: Arc<dyn Backend>) -> Self {
        Self { shared: self.shared.clone(), backend }
    }

    /// Runs `work`, which writes the file `name`, while no other thread or process writes.
    pub(crate) fn exclusively<T>(
        &self,
        name: &str,
        work: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        let _turn = lock(&self.shared.turn);
        let mut work = Some(work);
        let mut result = None;
        self.backend()
            .exclusively(&mut || result = work.take().map(|work| work()))
            .map_err(|cause| self.cannot_save(name, cause))?;
        result.unwrap_or_else(|| Err(self.cannot_save(name, "the backend did not do the work")))
    }

    pub(crate) fn cannot_save(&self, name: &str, cause: impl ToString) -> Error {
        Error::CannotSave { file: self.backend().describe(name), cause: cause.to_string() }
    }

    pub(crate) fn cannot_read(&self, name: &str, cause: impl ToString) -> Error {
        Error::CannotRead { file: self.backend().describe(name), cause: cause.to_string() }
    }

    /// Leaves a notice if `result` is a failure, however often the player has seen it before.
    pub(crate) fn noting<T>(&self, result: Result<T, Error>) -> Result<T, Error> {
        result.inspect_err(|error| self.note(error.clone()))
    }

    /// Leaves a notice, unless the same one is still waiting.
    pub(crate) fn note(&self, error: Error) {
        let waiting = &mut lock(&self.shared.notices).waiting;
        if !waiting.contains(&error) {
            waiting.push(error);
        }
    }

    /// Leaves a notice, unless this function has left the same one before.
    pub(crate) fn note_once(&self, error: Error) {
        let mut notices = lock(&self.shared.notices);
        if !notices.told.contains(&error) {
            notices.told.push(error.clone());
            notices.waiting.push(error);
        }
    }
}

impl fmt::Debug for Storage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Storage").field(&self.backend().describe("")).finish()
    }
}
