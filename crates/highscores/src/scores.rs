//! The entries of all tables.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Table;

/// One line of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// The player's name.
    pub name: String,
    /// What they reached.
    pub value: i64,
    /// When, as Unix time; 0 if unknown.
    #[serde(default)]
    pub unix_seconds: i64,
    /// The lowest speed that the game was played at, in per cent, if that was not its full speed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speed_percent: Option<u8>,
    /// Whether the player ran the game backwards at some point.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rewound: bool,
}

impl Entry {
    /// An entry with no time.
    pub fn new(name: impl Into<String>, value: i64) -> Self {
        Self { name: name.into(), value, unix_seconds: 0, speed_percent: None, rewound: false }
    }

    /// Sets when it was reached.
    #[must_use]
    pub fn unix_seconds(self, unix_seconds: i64) -> Self {
        Self { unix_seconds, ..self }
    }

    /// Marks it as reached in a slowed game. That does not change its place.
    #[must_use]
    pub fn speed_percent(self, speed_percent: Option<u8>) -> Self {
        Self { speed_percent, ..self }
    }

    /// Marks it as reached with rewinding. That does not change its place.
    #[must_use]
    pub fn rewound(self, rewound: bool) -> Self {
        Self { rewound, ..self }
    }
}

/// The entries of every table, by the table's name.
///
/// It keeps tables that nobody asks for, and entries below a table's last place (down to
/// [`Table::MAX_LENGTH`]), so another release of a game with other tables or lengths loses none.
///
/// ```
/// use coinop_highscores::{Entry, Scores, Table};
///
/// let points = Table::highest("points");
/// let mut scores = Scores::default();
/// scores.insert(&points, Entry::new("Ada", 900));
/// assert_eq!(scores.insert(&points, Entry::new("Bo", 1250)), Some(1));
/// assert_eq!(scores.best(&points), Some(1250));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
// A misspelt `tables` must be an error: read as no scores, it would be written back as none.
#[serde(deny_unknown_fields)]
pub struct Scores {
    #[serde(default)]
    tables: BTreeMap<String, Vec<Entry>>,
}

impl Scores {
    /// The version of the serialised form, to store beside it.
    pub const VERSION: u32 = 1;

    /// The entries that have a place, best first.
    pub fn top(&self, table: &Table) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.stored(table).iter().collect();
        entries.sort_by(|a, b| table.compare(a.value, b.value));
        entries.truncate(table.places());
        entries
    }

    /// The value in first place.
    pub fn best(&self, table: &Table) -> Option<i64> {
        self.stored(table).iter().map(|entry| entry.value).min_by(|&a, &b| table.compare(a, b))
    }

    /// The place, from 1, that `value` would take: after every entry that is as good.
    pub fn rank(&self, table: &Table, value: i64) -> Option<usize> {
        let as_good = |entry: &&Entry| table.compare(entry.value, value).is_le();
        let ahead = self.stored(table).iter().filter(as_good).count();
        table.place_at(ahead)
    }

    /// Whether `value` would get a place.
    pub fn qualifies(&self, table: &Table, value: i64) -> bool {
        self.rank(table, value).is_some()
    }

    /// Enters a score if it qualifies, and returns its place, from 1.
    pub fn insert(&mut self, table: &Table, entry: Entry) -> Option<usize> {
        let rank = self.rank(table, entry.value)?;
        let entries = self.tables.entry(table.name().into()).or_default();
        entries.push(entry);
        entries.sort_by(|a, b| table.compare(a.value, b.value));
        entries.truncate(Table::MAX_LENGTH);
        Some(rank)
    }

    /// Gives an entry another name and returns its place, from 1, if it has one. So a score can be
    /// stored before the player has typed a name. Of entries that are the same, it takes the last.
    pub fn rename(&mut self, table: &Table, entry: &Entry, name: &str) -> Option<usize> {
        let entries = self.tables.get_mut(table.name())?;
        entries.sort_by(|a, b| table.compare(a.value, b.value));
        let index = entries.iter().rposition(|other| other == entry)?;
        entries[index].name = name.into();
        table.place_at(index)
    }

    /// Forgets every entry of one table.
    pub fn reset(&mut self, table: &Table) {
        self.tables.remove(table.name());
    }

    /// In any order: the file may have been edited.
    fn stored(&self, table: &Table) -> &[Entry] {
        self.tables.get(table.name()).map_or(&[], Vec::as_slice)
    }
}
