use super::Time;
use coinop_highscores::{self as highscores, Entry, Table};
use coinop_i18n_texts::Text;
use coinop_storage::{Document, Error, Storage};

/// A table and the way its values are shown.
pub(crate) type ShownTable = (Table, fn(i64) -> Text);

/// The game's score tables. Scores get in through [`Context::game_over`](crate::Context::game_over).
///
/// ```
/// # use coinop_shell::Context;
/// fn is_record(points: i64, cx: &Context) -> bool {
///     cx.scores.best("points").is_none_or(|best| points > best)
/// }
/// ```
pub struct Scores {
    file: Document<highscores::Scores>,
    pub(crate) tables: Vec<ShownTable>,
    /// The table and the place of the entry that was made last.
    pub(crate) newest: Option<(usize, usize)>,
}

impl Scores {
    pub(crate) fn open(storage: &Storage, tables: Vec<ShownTable>) -> Self {
        let file = storage.document("scores.toml", highscores::Scores::VERSION);
        Self { file, tables, newest: None }
    }

    /// The entries of the table with this name, best first.
    pub fn top(&self, table: &str) -> Vec<&Entry> {
        self.index(Some(table)).map_or_else(Vec::new, |table| self.entries(table))
    }

    /// The value in its first place.
    pub fn best(&self, table: &str) -> Option<i64> {
        self.file.get().best(&self.tables[self.index(Some(table))?].0)
    }

    /// The place, from 1, that `value` would take in it.
    pub fn rank(&self, table: &str, value: i64) -> Option<usize> {
        self.rank_in(self.index(Some(table))?, value)
    }

    /// The table of that name, or the first.
    pub(crate) fn index(&self, name: Option<&str>) -> Option<usize> {
        self.tables.iter().position(|(table, _)| name.is_none_or(|name| name == table.name()))
    }

    pub(crate) fn entries(&self, table: usize) -> Vec<&Entry> {
        self.file.get().top(&self.tables[table].0)
    }

    /// The entries of all tables, with all first places first.
    pub(crate) fn ranked(&self) -> Vec<(&Table, &Entry)> {
        let mut all = Vec::new();
        for (table, _) in &self.tables {
            let entries = self.file.get().top(table).into_iter();
            all.extend(entries.enumerate().map(|(place, entry)| (place, table, entry)));
        }
        all.sort_by_key(|&(place, ..)| place);
        all.into_iter().map(|(_, table, entry)| (table, entry)).collect()
    }

    /// The day on which a table's first place was reached.
    pub(crate) fn day_of(&self, table: usize) -> Option<i64> {
        Some(self.entries(table).first()?.unix_seconds.div_euclid(Time::SECONDS_A_DAY))
    }

    pub(crate) fn rank_in(&self, table: usize, value: i64) -> Option<usize> {
        self.file.get().rank(&self.tables[table].0, value)
    }

    pub(crate) fn text(&self, table: usize, value: i64) -> Text {
        self.tables[table].1(value)
    }

    pub(crate) fn insert(&mut self, table: usize, entry: Entry) -> Option<usize> {
        self.enter(table, move |scores, rules| scores.insert(rules, entry.clone()))
    }

    pub(crate) fn rename(&mut self, table: usize, entry: Entry, name: String) -> Option<usize> {
        self.enter(table, move |scores, rules| scores.rename(rules, &entry, &name))
    }

    /// Makes a change that gives the place of the newest entry.
    fn enter(
        &mut self,
        table: usize,
        change: impl Fn(&mut highscores::Scores, &Table) -> Option<usize> + Send + Sync + 'static,
    ) -> Option<usize> {
        let rules = self.tables[table].0.clone();
        let place = self.file.update(move |scores| change(scores, &rules));
        self.newest = place.map(|place| (table, place));
        place
    }

    pub(crate) fn reset(&mut self, table: usize) {
        let rules = self.tables[table].0.clone();
        self.file.update(move |scores| scores.reset(&rules));
        self.newest = None;
    }

    /// Fills a table with these values, all under one name.
    pub(crate) fn replace(&mut self, table: usize, mut values: Vec<i64>, name: String) {
        let rules = self.tables[table].0.clone();
        values.truncate(Table::MAX_LENGTH);
        self.file.update(move |scores| {
            scores.reset(&rules);
            for &value in &values {
                scores.insert(&rules, Entry::new(&name, value));
            }
        });
    }

    pub(crate) fn export(&self) -> Result<String, Error> {
        self.file.export()
    }

    /// Adds the entries of an exported file to those that are here. None is added twice.
    pub(crate) fn import(&mut self, file: &str, bytes: &[u8]) -> Result<(), Error> {
        let imported = self.file.read_export(file, bytes)?;
        let tables: Vec<Table> = self.tables.iter().map(|(table, _)| table.clone()).collect();
        if tables.iter().all(|table| imported.best(table).is_none()) {
            let cause = "it holds no score of this game".into();
            return Err(Error::CannotRead { file: file.into(), cause });
        }
        self.file.update(move |scores| {
            for table in &tables {
                let own: Vec<Entry> = scores.top(table).into_iter().cloned().collect();
                for entry in imported.top(table).into_iter().filter(|entry| !own.contains(entry)) {
                    scores.insert(table, entry.clone());
                }
            }
        });
        self.newest = None;
        Ok(())
    }

    /// Sees what another copy of the game has entered.
    pub(crate) fn reload(&mut self) {
        self.file.reload();
    }

    /// A last try for entries that a full disk refused.
    pub(crate) fn flush(&mut self) {
        self.file.save().ok();
    }
}
