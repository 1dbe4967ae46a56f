//! Saved games: one file each.

mod format;
mod save;
mod state;

use std::cmp::Reverse;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::guarded::{Flaw, Guarded};
use crate::{Error, Storage};
use format::{HEADER_BYTES, MAX_NAME_BYTES};
pub use save::{Save, SaveKind, SaveLabel, Slot};
pub use state::SavedState;

pub(crate) const FOLDER: &str = "saves/";
pub(crate) const MAX_BYTES: u64 = 64 << 20;

pub(crate) fn is_save(name: &str) -> bool {
    // Hidden files are the system's: macOS leaves a `._x.save` beside each file on some drives.
    let name = name.strip_prefix(FOLDER).unwrap_or(".");
    name.ends_with(format::EXTENSION) && !name.starts_with('.')
}

/// Also true for a save's good copy, and for a damaged one that was kept.
pub(crate) fn is_save_or_copy(name: &str) -> bool {
    name.find(format::EXTENSION).is_some_and(|at| is_save(&name[..at + format::EXTENSION.len()]))
}

/// A game's saves. The state is any serde type; a save's file may reach 64 MiB.
///
/// ```
/// # use coinop_storage::{SaveKind, SaveLabel, Storage};
/// let saves = Storage::in_memory().saves(1);
/// for wave in 1..=5 {
///     saves.autosave(SaveLabel::new(SaveKind::Auto), &wave)?;
/// }
/// assert_eq!(saves.list().len(), 3);
/// assert_eq!(saves.load::<u32>(&saves.list()[0])?, 5);
/// # Ok::<(), coinop_storage::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Saves {
    storage: Storage,
    version: u32,
    autosaves: u32,
}

impl Saves {
    pub(crate) fn new(storage: &Storage, version: u32) -> Self {
        Self { storage: storage.clone(), version, autosaves: 3 }
    }

    /// Sets how many autosaves each player keeps: from 1 to 100, and 3 at first.
    #[must_use]
    pub fn autosaves(self, count: u32) -> Self {
        Self { autosaves: count.clamp(1, 100), ..self }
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
        self.write_state(Some(slot), label, &self.encode(state)?)
    }

    /// Stores `state` in the player's next [`Slot::Auto`]: an empty one, or else the oldest.
    pub fn autosave<T>(&self, label: SaveLabel, state: &T) -> Result<Save, Error>
    where
        T: Serialize + DeserializeOwned,
    {
        self.write_state(None, label, &self.encode(state)?)
    }

    /// Stores a state that is encoded already: in `slot`, or with `None` as an autosave.
    pub fn write_state(
        &self,
        slot: Option<Slot>,
        label: SaveLabel,
        state: &SavedState,
    ) -> Result<Save, Error> {
        let refuse = |cause: String| self.storage.cannot_save(FOLDER, cause);
        let stored = self.storage.exclusively(FOLDER, || {
            let slot = slot.unwrap_or_else(|| self.next_auto_slot(&label.player));
            let slot_name = if let Slot::Named(name) = &slot { name.as_str() } else { "" };
            if slot_name.len().max(label.player.len()) > MAX_NAME_BYTES {
                return Err(refuse(format!("a name is over {MAX_NAME_BYTES} bytes")));
            }
            let file = format::file_name(&label.player, &slot);
            self.file(&file).recover(true)?;
            let sequence = self.last_sequence().saturating_add(1);
            let save = Save { slot, label, version: state.version(), sequence, file };
            let text = format::encode(&save, state.text()).map_err(|e| refuse(e.to_string()))?;
            self.file(&save.file).replace(&text)?;
            Ok(save)
        });
        self.storage.noting(stored)
    }

    /// The state in a save. That of an older version is read as `T` too, which is enough where
    /// fields were only added, with `#[serde(default)]`.
    pub fn load<T: DeserializeOwned>(&self, save: &Save) -> Result<T, Error> {
        self.load_migrating(save, SavedState::read)
    }

    /// As [`load`](Self::load), with `migrate` to turn the state of an older version into `T`.
    pub fn load_migrating<T: DeserializeOwned>(
        &self,
        save: &Save,
        migrate: impl FnOnce(&SavedState) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let state = self.read_state(save)?;
        let loaded = if state.version() == self.version { state.read() } else { migrate(&state) };
        self.storage.noting(loaded)
    }

    /// The state in a save, still encoded.
    pub fn read_state(&self, save: &Save) -> Result<SavedState, Error> {
        let state = self.file(&save.file).read().and_then(|found| {
            let gone = || self.storage.cannot_read(&save.file, "it is gone");
            let (stored, text) = found.ok_or_else(gone)?;
            let origin = self.storage.backend().describe(&save.file);
            Ok(SavedState::from_text(&origin, stored.version, &text))
        });
        self.storage.noting(state)
    }

    /// Deletes a save for good.
    pub fn delete(&self, save: &Save) -> Result<(), Error> {
        self.storage.noting(self.storage.exclusively(&save.file, || self.file(&save.file).remove()))
    }

    fn encode<T: Serialize + DeserializeOwned>(&self, state: &T) -> Result<SavedState, Error> {
        let origin = self.storage.backend().describe(FOLDER);
        self.storage.noting(SavedState::new(&origin, self.version, state))
    }

    fn next_auto_slot(&self, player: &str) -> Slot {
        let age = |slot: Slot| {
            let found = self.file(&format::file_name(player, &slot)).recover(true).ok()?;
            Some((found.map(|(save, _)| save.sequence), slot))
        };
        // Slots that must be left alone, such as a newer game's, are passed over.
        let usable = (1..=self.autosaves + 100).map(Slot::Auto).filter_map(age);
        usable.take(self.autosaves as usize).min().map_or(Slot::Auto(1), |(_, slot)| slot)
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
