//! Changing single values of a file, and nothing around them.

use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use super::values::key_in;
use super::{VERSION, spelling};
use crate::versioned::{self, FIRST_LINE, LAST_LINE, VERSION_KEY};

/// One value to set or, with `None`, to remove.
#[derive(Clone, Debug)]
pub(super) struct Change {
    pub(super) path: Vec<String>,
    value: Option<Value>,
}

impl Change {
    pub(super) fn removal(key: &str) -> Self {
        Self { path: key.split('.').map(String::from).collect(), value: None }
    }

    /// The fewest changes that turn `old` into `new`.
    pub(super) fn between(key: &str, old: Option<&Value>, new: Option<&Value>) -> Vec<Self> {
        let mut changes = Vec::new();
        collect(Self::removal(key).path, old, new, &mut changes);
        changes
    }

    pub(super) fn apply_to_values(&self, mut table: &mut Table) {
        let Some((last, tables)) = self.path.split_last() else { return };
        for key in tables {
            let key = key_in(table, key);
            if self.value.is_some() && !table.get(&key).is_some_and(Value::is_table) {
                table.insert(key.clone(), Table::new().into());
            }
            let Some(Value::Table(inner)) = table.get_mut(&key) else { return };
            table = inner;
        }
        match (key_in(table, last), &self.value) {
            (key, Some(value)) => table.insert(key, value.clone()),
            (key, None) => table.remove(&key),
        };
    }

    fn apply_to_text(&self, mut table: &mut dyn TableLike) {
        let Some((last, tables)) = self.path.split_last() else { return };
        let key_in = |table: &dyn TableLike, key| spelling(key, table.iter().map(|(key, _)| key));
        for key in tables {
            let key = key_in(table, key);
            if self.value.is_some() && !table.get(&key).is_some_and(Item::is_table_like) {
                let mut new = toml_edit::Table::new();
                new.set_implicit(true);
                table.remove(&key);
                table.insert(&key, new.into());
            }
            let Some(inner) = table.get_mut(&key).and_then(Item::as_table_like_mut) else { return };
            table = inner;
        }
        let key = key_in(table, last);
        let new =
            self.value.as_ref().and_then(|new| new.to_string().parse::<toml_edit::Value>().ok());
        match (table.get_mut(&key), new) {
            (Some(Item::Value(old)), Some(mut new)) => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            (_, Some(new)) => {
                table.insert(&key, new.into());
            }
            (_, None) => {
                table.remove(&key);
            }
        }
    }
}

fn collect(path: Vec<String>, old: Option<&Value>, new: Option<&Value>, changes: &mut Vec<Change>) {
    if let Some(Value::Table(new)) = new {
        let old = old.and_then(Value::as_table);
        let dropped = old.into_iter().flat_map(Table::keys).filter(|key| !new.contains_key(*key));
        for key in dropped.chain(new.keys()) {
            let path = [path.as_slice(), std::slice::from_ref(key)].concat();
            collect(path, old.and_then(|old| old.get(key)), new.get(key), changes);
        }
    } else if old != new || new.is_none() {
        changes.push(Change { path, value: new.cloned() });
    }
}

/// The text of a file with these changes, a version, and a last line.
pub(super) fn apply(text: &str, changes: &[Change]) -> String {
    let fresh = format!("{FIRST_LINE}{VERSION_KEY} = {VERSION}\n");
    let source = if text.trim().is_empty() { &fresh } else { text };
    let mut document: DocumentMut = source.parse().unwrap_or_default();
    let version = Change { value: Some(VERSION.into()), ..Change::removal(VERSION_KEY) };
    for change in changes.iter().chain([&version]) {
        change.apply_to_text(document.as_table_mut());
    }
    let mut edited = document.to_string().replace("\r\n", "\n");
    if !edited.contains(LAST_LINE.trim_end()) {
        edited = versioned::with_last_line(&edited);
    }
    if text.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited }
}
