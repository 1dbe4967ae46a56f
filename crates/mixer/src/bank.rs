use std::collections::BTreeMap;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::thread;

use coinop_sound::Sound;

use crate::Error;

type Cause = Box<dyn std::error::Error + Send + Sync>;
type Slot = LazyLock<Result<Sound, Error>, Box<dyn FnOnce() -> Result<Sound, Error> + Send>>;

/// Sounds by name. Each is loaded once, however often and from however many threads it is asked
/// for. Clones share what has been loaded.
///
/// ```
/// use coinop_mixer::{Bank, Sound};
///
/// let bank = Bank::new()
///     .file("theme", "sounds/theme.wav")
///     .made("click", || Sound::mono([0.5, -0.5], 44_100));
/// bank.load_in_background(); // A loading screen draws `bank.progress()` meanwhile.
///
/// assert_eq!(bank.get("click")?.frames(), 2);
/// assert_eq!(bank.get("clack").unwrap_err().to_string(), "there is no sound named `clack`");
/// # Ok::<(), coinop_mixer::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Bank {
    slots: Arc<BTreeMap<String, Arc<Slot>>>,
}

impl Bank {
    /// A bank with no sounds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a sound file. Here and below, a name that is taken goes to the new sound.
    #[must_use]
    pub fn file(self, name: impl Into<String>, path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        self.loaded(name, move || Sound::open(path))
    }

    /// Adds a sound file that is in memory.
    #[must_use]
    pub fn bytes(self, name: impl Into<String>, bytes: impl AsRef<[u8]> + Send + 'static) -> Self {
        self.loaded(name, move || Sound::from_bytes(bytes))
    }

    /// Adds the sound that `make` gives.
    #[must_use]
    pub fn made(
        self,
        name: impl Into<String>,
        make: impl FnOnce() -> Sound + Send + 'static,
    ) -> Self {
        self.loaded(name, move || Ok::<_, Cause>(make()))
    }

    /// Adds the sound that `load` gives, unless it fails.
    #[must_use]
    pub fn loaded<E: Into<Cause>>(
        mut self,
        name: impl Into<String>,
        load: impl FnOnce() -> Result<Sound, E> + Send + 'static,
    ) -> Self {
        let name = name.into();
        let key = name.clone();
        let slot = Slot::new(Box::new(move || {
            // A panic in the background would otherwise leave a loading screen up for good.
            let loaded = catch_unwind(AssertUnwindSafe(|| load().map_err(Into::into)));
            let loaded = loaded.unwrap_or_else(|_| Err("its function panicked".into()));
            loaded.map_err(|cause| Error::Load { name, cause: cause.into() })
        }));
        Arc::make_mut(&mut self.slots).insert(key, Arc::new(slot));
        self
    }

    /// The sound of this name. If it is not loaded yet, this loads it or waits for the thread that
    /// does.
    pub fn get(&self, name: &str) -> Result<Sound, Error> {
        LazyLock::force(self.slot(name)?).clone()
    }

    /// As [`get`](Self::get), but gives none instead of loading or waiting.
    pub fn get_if_loaded(&self, name: &str) -> Result<Option<Sound>, Error> {
        LazyLock::get(self.slot(name)?).cloned().transpose()
    }

    /// Loads every sound, and gives the first error by name.
    pub fn load(&self) -> Result<(), Error> {
        self.slots.keys().map(|name| self.get(name).map(drop)).fold(Ok(()), Result::and)
    }

    /// Starts a thread that loads every sound. Where there are no threads, it loads them now.
    pub fn load_in_background(&self) {
        let bank = self.clone();
        if thread::Builder::new().name("sound bank".into()).spawn(move || bank.load()).is_err() {
            // Each error is kept for whoever asks for that sound.
            self.load().ok();
        }
    }

    /// The share of the sounds that have loaded or failed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let done = self.slots.values().filter(|slot| LazyLock::get(slot).is_some()).count();
        if done == self.slots.len() { 1.0 } else { done as f32 / self.slots.len() as f32 }
    }

    fn slot(&self, name: &str) -> Result<&Slot, Error> {
        self.slots.get(name).map(Arc::as_ref).ok_or_else(|| Error::UnknownSound(name.into()))
    }
}

impl fmt::Debug for Bank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.slots.keys()).finish()
    }
}
