use coinop_canvas::Sprite;
use coinop_storage::{self as storage, Save, SaveLabel, SavedState, Slot};
use std::sync::Arc;

/// As many as the disk keeps.
const KEPT_AUTOSAVES: usize = 3;

/// A save as the menus show it.
#[derive(Clone)]
pub(crate) struct ListedSave {
    pub slot: Slot,
    pub label: SaveLabel,
    pub picture: Option<Sprite>,
    source: Source,
}

#[derive(Clone)]
enum Source {
    File(Save),
    Memory(Arc<SavedState>),
}

impl ListedSave {
    fn new(slot: Slot, label: SaveLabel, source: Source) -> Self {
        let picture = Sprite::from_png(&label.screenshot).ok();
        Self { slot, label, picture, source }
    }

    pub(crate) fn is_autosave(&self) -> bool {
        matches!(self.slot, Slot::Auto(_))
    }
}

/// What was saved before anyone gave a name is everybody's.
pub(crate) fn belongs_to(label: &SaveLabel, player: &str) -> bool {
    label.player.is_empty() || label.player == player
}

/// A save that is not on the disk yet.
pub(super) struct Unwritten {
    /// `None` for an autosave.
    pub slot: Option<Slot>,
    pub label: SaveLabel,
    pub state: Arc<SavedState>,
}

impl Unwritten {
    fn replaces(&self, slot: &Slot, label: &SaveLabel) -> bool {
        self.slot.as_ref() == Some(slot) && belongs_to(label, &self.label.player)
    }
}

/// The saves on the disk, and those that it refused. These stay in memory, can be loaded like the
/// others, and are tried again with each later save and at the exit.
pub(super) struct SaveFiles {
    files: storage::Saves,
    /// The oldest first.
    unwritten: Vec<Unwritten>,
}

impl SaveFiles {
    pub(super) fn new(files: storage::Saves) -> Self {
        Self { files, unwritten: Vec::new() }
    }

    /// Everybody's saves, the newest first.
    pub(super) fn list(&self) -> Vec<ListedSave> {
        let listed =
            |save: Save| ListedSave::new(save.slot.clone(), save.label.clone(), Source::File(save));
        let mut list: Vec<ListedSave> = self.files.list().into_iter().map(listed).collect();
        for save in &self.unwritten {
            list.retain(|old| !save.replaces(&old.slot, &old.label));
            let is_newer = |other: &&ListedSave| other.label.unix_seconds > save.label.unix_seconds;
            let index = list.iter().take_while(is_newer).count();
            let slot = save.slot.clone().unwrap_or(Slot::Auto(0));
            let source = Source::Memory(save.state.clone());
            list.insert(index, ListedSave::new(slot, save.label.clone(), source));
        }
        list
    }

    pub(super) fn read(&self, save: &ListedSave) -> Option<SavedState> {
        match &save.source {
            Source::File(file) => self.files.read_state(file).ok(),
            Source::Memory(state) => Some(SavedState::clone(state)),
        }
    }

    /// Says whether the save has reached the disk.
    pub(super) fn write(&mut self, save: Unwritten) -> bool {
        self.unwritten
            .retain(|old| !old.slot.as_ref().is_some_and(|slot| save.replaces(slot, &old.label)));
        self.retry();
        if write_file(&self.files, &save) {
            return true;
        }
        self.unwritten.push(save);
        let autosaves = self.unwritten.iter().enumerate().filter(|(_, save)| save.slot.is_none());
        if let Some((oldest, _)) = autosaves.rev().nth(KEPT_AUTOSAVES) {
            self.unwritten.remove(oldest);
        }
        false
    }

    pub(super) fn retry(&mut self) {
        self.unwritten.retain(|save| !write_file(&self.files, save));
    }

    pub(super) fn delete(&mut self, save: &ListedSave) {
        match &save.source {
            Source::File(file) => _ = self.files.delete(file),
            Source::Memory(state) => self.unwritten.retain(|it| !Arc::ptr_eq(&it.state, state)),
        }
    }

    pub(super) fn delete_autosaves(&mut self, is_chosen: impl Fn(&SaveLabel) -> bool) {
        self.unwritten.retain(|save| save.slot.is_some() || !is_chosen(&save.label));
        for save in self.files.list() {
            if matches!(save.slot, Slot::Auto(_)) && is_chosen(&save.label) {
                self.files.delete(&save).ok();
            }
        }
    }
}

/// A failure reaches the player as one of the storage's notices.
fn write_file(files: &storage::Saves, save: &Unwritten) -> bool {
    if files.write_state(save.slot.clone(), save.label.clone(), &save.state).is_err() {
        return false;
    }
    // The player saw the nameless save in this slot, and agreed to overwrite it.
    if let Some(slot) = &save.slot
        && !save.label.player.is_empty()
        && let Some(nameless) = files.find("", slot)
    {
        files.delete(&nameless).ok();
    }
    true
}
