//! Saved games: one file each.

mod format;
mod save;

use std::cmp::Reverse;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::guarded::{Flaw, Guarded};
use crate::{Error, Storage};
use format::{HEADER_BYTES, MAX_NAME_BYTES};
pub use save::{Save, SaveKind, SaveLabel, Slot};

pub(crate) const FOLDER: &str = "saves/";
pub(crate) const MAX_BYTES: u64 = 64 << 20;

pub(crate) fn is_save(name: &str) -> bool {
    // Hidden files are the system's: macOS leaves a `._x.save` beside each file on some drives.
    let name = name.strip_prefix(FOLDER).unwrap_or(".");
    name.ends_with(format::EXTENSION) && !name.starts_with('.')
}

/// A game's saves. The state is any serde type; a save's file may reach 64 MiB.
#[derive(Clone, Debug)]
pub struct Saves {
    storage: Storage,
    version: u32,
    autosaves: u32,
    allowed: bool,
}

impl Saves {
    pub(crate) fn new(storage: &Storage, version: u32) -> Self {
        Self { storage: storage.clone(), version, autosaves: 3, allowed: true }
    }

    /// Sets how many autosaves each player keeps: from 1 to 100, and 3 at first.
    #[must_use]
    pub fn autosaves(self, count: u32) -> Self {
        Self { autosaves: count.clamp(1, 100), ..self }
    }

    /// Forbids or allows saving. While it is forbidden, writes return [`Error::Forbidden`].
    pub fn set_allowed(&mut self, allowed: bool) {
        self.allowed = allowed;
    }

    /// Whether saving is allowed.
    pub fn is_allowed(&self) -> bool {
        self.allowed
    }

    /// Every player's saves that this game can open, the last written first. The others leave
    /// notices.
    pub fn list(&self) -> Vec<Save> {
        let read = |name: String| Some(self.file(&name).read_or_note()?.0);
        let mut saves: Vec<Save> = self.file_names().into_iter().filter_map(read).collect();
        saves.sort_by_key(|save| Reverse(save.sequence));
        saves
    }

    /// The save in a player's slot.
    pub fn find(&self, player: &str, slot: &Slot) -> Option<Save> {
        Some(self.file(&format::file_name(player, slot)).read_or_note()?.0)
    }

    /// Stores `state` in a slot of the label's player, replacing what is there.
    pub fn write<T>(&self, slot: Slot, label: SaveLabel, state: &T) -> Result<Save, Error>
    where
        T: Serialize + DeserializeOwned,
    {
        self.store(label, state, |_| slot)
    }

    /// Stores `state` in the player's next [`Slot::Auto`]: an empty one, or else the oldest.
    pub fn autosave<T>(&self, label: SaveLabel, state: &T) -> Result<Save, Error>
    where
        T: Serialize + DeserializeOwned,
    {
        self.store(label, state, |player| {
            let age = |slot: Slot| {
                let found = self.file(&format::file_name(player, &slot)).recover(true).ok()?;
                Some((found.map(|(save, _)| save.sequence), slot))
            };
            // Slots that must be left alone, such as a newer game's, are passed over.
            let usable = (1..=self.autosaves + 100).map(Slot::Auto).filter_map(age);
            usable.take(self.autosaves as usize).min().map_or(Slot::Auto(1), |(_, slot)| slot)
        })
    }

    /// The state in a save. That of an older version is read as `T` too, which is enough where
    /// fields were only added, with `#[serde(default)]`.
    pub fn load<T: DeserializeOwned>(&self, save: &Save) -> Result<T, Error> {
        self.load_migrating(save, OldSave::read)
    }

    /// As [`load`](Self::load), with `migrate` to turn the state of an older version into `T`.
    pub fn load_migrating<T: DeserializeOwned>(
        &self,
        save: &Save,
        migrate: impl FnOnce(&OldSave) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let loaded = self.file(&save.file).read().and_then(|found| {
            let gone = || self.storage.cannot_read(&save.file, "it is gone");
            let (Save { version, .. }, state) = found.ok_or_else(gone)?;
            let old = OldSave { file: self.storage.backend().describe(&save.file), version, state };
            if version == self.version { old.read() } else { migrate(&old) }
        });
        self.storage.noting(loaded)
    }

    /// Deletes a save for good.
    pub fn delete(&self, save: &Save) -> Result<(), Error> {
        self.storage.noting(self.storage.exclusively(&save.file, || self.file(&save.file).remove()))
    }

    fn store<T: Serialize + DeserializeOwned>(
        &self,
        label: SaveLabel,
        state: &T,
        choose_slot: impl FnOnce(&str) -> Slot,
    ) -> Result<Save, Error> {
        if !self.allowed {
            return Err(Error::Forbidden);
        }
        let refuse = |cause: String| self.storage.cannot_save(FOLDER, cause);
        let stored = encode_state(state).map_err(refuse).and_then(|state| {
            self.storage.exclusively(FOLDER, || {
                let slot = choose_slot(&label.player);
                let slot_name = if let Slot::Named(name) = &slot { name.as_str() } else { "" };
                if slot_name.len().max(label.player.len()) > MAX_NAME_BYTES {
                    return Err(refuse(format!("a name is over {MAX_NAME_BYTES} bytes")));
                }
                let file = format::file_name(&label.player, &slot);
                self.file(&file).recover(true)?;
                let sequence = self.last_sequence().saturating_add(1);
                let save = Save { slot, label, version: self.version, sequence, file };
                let text = format::encode(&save, &state).map_err(|e| refuse(e.to_string()))?;
                self.file(&save.file).replace(&text)?;
                Ok(save)
            })
        });
        self.storage.noting(stored)
    }

    fn last_sequence(&self) -> u64 {
        let start = |name: String| self.storage.backend().read(&name, HEADER_BYTES).ok();
        let starts = self.file_names().into_iter().filter_map(start);
        starts.filter_map(|start| format::sequence(&start)).max().unwrap_or(0)
    }

    fn file_names(&self) -> Vec<String> {
        let mut names = self.storage.backend().names().unwrap_or_else(|cause| {
            self.storage.note_once(self.storage.cannot_read(FOLDER, cause));
            Vec::new()
        });
        names.retain(|name| is_save(name));
        names.sort();
        names
    }

    fn file<'a>(&'a self, name: &'a str) -> Guarded<'a, impl Fn(&str) -> Decoded> {
        let parse = move |text: &str| format::decode(name, text, self.version);
        Guarded { storage: &self.storage, name, max_bytes: MAX_BYTES, parse }
    }
}

type Decoded = Result<(Save, String), Flaw>;

/// Fails now, while the old save stands, on a state that would not load later.
fn encode_state<T: Serialize + DeserializeOwned>(state: &T) -> Result<String, String> {
    let text = ron::to_string(state).map_err(|error| error.to_string())?;
    // RON escapes line ends in a string but not in a `char`, and the state must stay one line.
    let text = text.replace('\n', "\\n").replace('\r', "\\r");
    ron::from_str::<T>(&text).map_err(|error| format!("it would not load: {}", error.code))?;
    Ok(text)
}

/// The state in a save of an older version, for the game to migrate.
#[derive(Debug)]
pub struct OldSave {
    file: String,
    version: u32,
    state: String,
}

impl OldSave {
    /// The version that wrote it.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Reads it as the type that the state had then.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        ron::from_str(&self.state).map_err(|error| Error::CannotRead {
            file: self.file.clone(),
            cause: format!("its state, of version {}, does not fit: {}", self.version, error.code),
        })
    }
}
