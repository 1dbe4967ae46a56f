//! People who share a machine: each has settings and saves of their own.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use crate::{Backend, Error, Storage, saves, settings, versioned};

pub(crate) const FOLDER: &str = "profiles/";

/// # Profiles
///
/// A profile is known by its number. Keep a name for it in its settings, where it stays text.
impl Storage {
    /// The profile that there always is. Its files are those of a storage with no profiles.
    pub const FIRST_PROFILE: u32 = 1;
    /// The most profiles that there can be, and so the highest number.
    pub const MAX_PROFILES: u32 = 100;

    /// This storage with the settings and saves of the profile `number`. The machine's settings,
    /// the documents and the notices are the same for all.
    #[must_use]
    pub fn profile(&self, number: u32) -> Self {
        let all = self.all_files().clone();
        if number == Self::FIRST_PROFILE {
            return self.with_backend(all);
        }
        self.with_backend(Arc::new(ProfileFiles { all, folder: folder_of(number) }))
    }

    /// The numbers of the profiles, in order.
    pub fn profiles(&self) -> Vec<u32> {
        let numbers = self.profile_numbers().unwrap_or_else(|error| {
            self.note_once(error);
            BTreeSet::from([Self::FIRST_PROFILE])
        });
        numbers.into_iter().collect()
    }

    /// Makes a profile with nothing in it, and returns its number.
    pub fn add_profile(&self) -> Result<u32, Error> {
        self.noting(self.exclusively(FOLDER, || {
            let taken = self.profile_numbers()?;
            let is_full = || self.cannot_save(FOLDER, format!("there are {} already", taken.len()));
            let number =
                (1..=Self::MAX_PROFILES).find(|it| !taken.contains(it)).ok_or_else(is_full)?;
            let name = folder_of(number) + settings::PLAYER_FILE;
            let text = versioned::file_text(settings::VERSION, "");
            let written = self.all_files().write(&name, text.as_bytes());
            written.map(|()| number).map_err(|cause| self.cannot_save(&name, cause))
        }))
    }

    /// Deletes a profile's settings and saves for good. The first profile is left alone.
    pub fn remove_profile(&self, number: u32) -> Result<(), Error> {
        self.noting(self.exclusively(FOLDER, || {
            for name in self.all_names()? {
                if split(&name).is_some_and(|(owner, _)| owner == number) {
                    self.all_files()
                        .remove(&name)
                        .map_err(|cause| self.cannot_save(&name, cause))?;
                }
            }
            Ok(())
        }))
    }

    fn profile_numbers(&self) -> Result<BTreeSet<u32>, Error> {
        let names = self.all_names()?;
        let later = names.iter().filter_map(|name| Some(split(name)?.0));
        Ok(later.chain([Self::FIRST_PROFILE]).collect())
    }

    fn all_names(&self) -> Result<Vec<String>, Error> {
        self.all_files().names().map_err(|cause| self.cannot_read(FOLDER, cause))
    }
}

fn folder_of(number: u32) -> String {
    format!("{FOLDER}{number}/")
}

/// For a file of a later profile, that profile's number and what it calls the file.
pub(crate) fn split(name: &str) -> Option<(u32, &str)> {
    let number = name.strip_prefix(FOLDER)?.split('/').next()?.parse().ok()?;
    let own_name = name.strip_prefix(&folder_of(number))?;
    // Whatever else a player has put there is not ours to list or to delete.
    let is_ours = own_name.starts_with(settings::PLAYER_FILE) || saves::is_save_or_copy(own_name);
    let is_later = (Storage::FIRST_PROFILE + 1..=Storage::MAX_PROFILES).contains(&number);
    (is_ours && is_later).then_some((number, own_name))
}

/// Whether each profile has a file of this name to itself.
fn is_personal(name: &str) -> bool {
    name.starts_with(settings::PLAYER_FILE) || name.starts_with(saves::FOLDER)
}

/// The files as a later profile sees them.
struct ProfileFiles {
    all: Arc<dyn Backend>,
    folder: String,
}

impl ProfileFiles {
    fn locate(&self, name: &str) -> String {
        if is_personal(name) { format!("{}{name}", self.folder) } else { name.into() }
    }
}

impl Backend for ProfileFiles {
    fn size(&self, name: &str) -> io::Result<Option<u64>> {
        self.all.size(&self.locate(name))
    }

    fn read(&self, name: &str, max_bytes: u64) -> io::Result<Vec<u8>> {
        self.all.read(&self.locate(name), max_bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.all.write(&self.locate(name), bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.all.remove(&self.locate(name))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let own_name = |name: String| match name.strip_prefix(&self.folder) {
            Some(own) => is_personal(own).then(|| own.to_owned()),
            None => (!is_personal(&name) && !name.starts_with(FOLDER)).then_some(name),
        };
        Ok(self.all.names()?.into_iter().filter_map(own_name).collect())
    }

    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()> {
        self.all.exclusively(work)
    }

    fn describe(&self, name: &str) -> String {
        self.all.describe(&self.locate(name))
    }
}
