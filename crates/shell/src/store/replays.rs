//! The replays of the high scores and of the last crashes.

use coinop_highscores::{Entry, Table};
use coinop_storage::{Error, Replays};
use std::collections::BTreeMap;

const SCORE: &str = "score-";
const CRASH: &str = "crash-";
const KEPT_CRASHES: usize = 5;

/// The replay of each entry of a table, as far as the budget reaches.
pub(crate) struct ScoreReplays {
    files: Replays,
    budget_bytes: u64,
    /// As of the last [`reload`](Self::reload).
    sizes: BTreeMap<String, u64>,
}

impl ScoreReplays {
    pub(crate) fn new(files: Replays, budget_bytes: u64) -> Self {
        Self { files, budget_bytes, sizes: BTreeMap::new() }
    }

    /// Sees what another copy of the game has added, or a full disk has cost.
    pub(crate) fn reload(&mut self) {
        self.sizes = self.files.sizes();
        self.sizes.retain(|name, _| name.starts_with(SCORE));
    }

    pub(crate) fn has(&self, table: &Table, entry: &Entry) -> bool {
        self.sizes.contains_key(&name_of(table, entry))
    }

    /// How messages name the replay of an entry, and its bytes.
    pub(crate) fn read(&self, table: &Table, entry: &Entry) -> Result<(String, Vec<u8>), Error> {
        let name = name_of(table, entry);
        Ok((self.files.describe(&name), self.files.read(&name, self.budget_bytes)?))
    }

    /// Keeps the replay of a new entry, unless those of better places leave no room for it.
    /// `ranked` is every entry of every table, the first places first.
    pub(crate) fn add(
        &mut self,
        table: &Table,
        entry: &Entry,
        text: &str,
        ranked: &[(&Table, &Entry)],
    ) -> Result<(), Error> {
        self.reload();
        let new = name_of(table, entry);
        self.sizes.insert(new.clone(), text.len() as u64);
        let place = |name: &String| ranked.iter().position(|(t, e)| name_of(t, e) == *name);
        // Those with no entry come last. They may belong to a table of another version of the game.
        let mut names = Vec::from_iter(self.sizes.keys().cloned());
        names.sort_by_cached_key(|name| place(name).unwrap_or(usize::MAX));

        let mut room = self.budget_bytes;
        for name in names {
            match room.checked_sub(self.sizes[&name]) {
                Some(rest) => room = rest,
                None => self.remove_named(&name),
            }
        }
        let written = if self.has(table, entry) { self.files.write(&new, text) } else { Ok(()) };
        self.reload();
        written
    }

    pub(crate) fn remove(&mut self, table: &Table, entry: &Entry) {
        self.remove_named(&name_of(table, entry));
    }

    fn remove_named(&mut self, name: &str) {
        self.sizes.remove(name);
        self.files.remove(name).ok();
    }
}

/// It is made of what an entry never changes, so the scores file need not hold it.
fn name_of(table: &Table, entry: &Entry) -> String {
    let table = crc32fast::hash(table.name().as_bytes());
    format!("{SCORE}{table:08x}-{}-{}", entry.unix_seconds, entry.value)
}

/// Stores the replay of a crash in place of the oldest, and gives how messages name its file.
pub(crate) fn keep_crash(files: &Replays, unix_seconds: i64, text: &str) -> Result<String, Error> {
    let mut earlier = Vec::from_iter(files.sizes().into_keys());
    earlier.retain(|name| name.starts_with(CRASH));
    for name in earlier.iter().rev().skip(KEPT_CRASHES - 1) {
        files.remove(name).ok();
    }
    let name = format!("{CRASH}{unix_seconds}");
    files.write(&name, text)?;
    Ok(files.describe(&name))
}
