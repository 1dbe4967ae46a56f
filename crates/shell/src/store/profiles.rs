use super::options::read_name;
use super::{Options, SaveStore};
use coinop_storage::{Settings, Storage};
use std::collections::BTreeMap;

/// The key of `machine.toml` that holds the number of the profile in use.
const KEY: &str = "profile";

/// The people who share this machine. A profile's name is the player's name in its settings.
pub(crate) struct Profiles {
    storage: Storage,
    pub current: u32,
    /// All that there are, in order, as of the last [`reload`](Self::reload).
    pub numbers: Vec<u32>,
    /// Those that were used earlier in this run. They may hold what a full disk has refused.
    earlier: BTreeMap<u32, Profile>,
}

/// What each profile has to itself.
pub(crate) struct Profile {
    pub options: Options,
    pub saves: SaveStore,
}

impl Profiles {
    /// Starts with the one that was used last, or with the first if that is gone.
    pub(crate) fn open(storage: &Storage, machine: &Settings) -> Self {
        let numbers = storage.profiles();
        let last = machine.get(KEY).filter(|number| numbers.contains(number));
        let current = last.unwrap_or(Storage::FIRST_PROFILE);
        Self { storage: storage.clone(), current, numbers, earlier: BTreeMap::new() }
    }

    /// The storage as the current profile sees it.
    pub(crate) fn storage(&self) -> Storage {
        self.storage.profile(self.current)
    }

    pub(crate) fn is_at_first(&self) -> bool {
        self.current == Storage::FIRST_PROFILE
    }

    /// Sees what another copy of the game has added or removed.
    pub(crate) fn reload(&mut self) {
        self.numbers = self.storage.profiles();
    }

    /// The name of a profile other than the current one; empty if it has none.
    pub(crate) fn name_of(&self, number: u32) -> String {
        match self.earlier.get(&number) {
            Some(profile) => profile.options.player_name().into(),
            None => read_name(&self.storage.profile(number).settings(), "name"),
        }
    }

    /// Makes `number` the current profile, and gives what it has. Then [`keep`](Self::keep) the old.
    pub(crate) fn enter(
        &mut self,
        number: u32,
        machine: &mut Settings,
        open: impl FnOnce(&Storage) -> Profile,
    ) -> Profile {
        self.current = number;
        machine.set(KEY, &number).and(machine.save()).ok();
        self.earlier.remove(&number).unwrap_or_else(|| open(&self.storage()))
    }

    pub(crate) fn keep(&mut self, number: u32, profile: Profile) {
        self.earlier.insert(number, profile);
        self.flush();
    }

    /// Tries again to write what the earlier profiles could not.
    pub(crate) fn flush(&mut self) {
        for Profile { options, saves } in self.earlier.values_mut() {
            options.file.save().ok();
            saves.retry();
        }
    }

    /// A failure reaches the player as a notice.
    pub(crate) fn add(&mut self) -> Option<u32> {
        let number = self.storage.add_profile().ok()?;
        // Another copy of the game may have removed a profile of this number.
        self.earlier.remove(&number);
        self.reload();
        Some(number)
    }

    pub(crate) fn remove(&mut self, number: u32) {
        if self.storage.remove_profile(number).is_ok() {
            self.earlier.remove(&number);
        }
        self.reload();
    }
}
