//! Joining two versions of a file that were written at the same moment.

use toml::{Table, Value};

use crate::versioned::{self, VERSION_KEY};

/// Joins two versions of a settings or scores file that were both made from `base`. It is for a
/// [`Backend`](crate::Backend) that has no lock, and so learns of another copy's write too late.
///
/// The result has the changes of both. Where both changed one value, `ours` wins. It is `None` if
/// `ours` needs no change, or if one of the texts is not TOML. Comments are not kept.
///
/// ```
/// let merged = coinop_storage::merge("a = 1\nb = 1", "a = 2\nb = 1", "a = 1\nb = 3").unwrap();
/// assert!(merged.contains("a = 2\nb = 3"));
/// ```
pub fn merge(base: &str, ours: &str, theirs: &str) -> Option<String> {
    let base: Table = base.parse().ok()?;
    let our_values: Table = ours.parse().ok()?;
    let their_values: Table = theirs.parse().ok()?;
    // Two formats cannot be mixed, and a newer file is never overwritten.
    let our_version = version(&our_values);
    if version(&their_values) > our_version {
        return Some(theirs.into());
    }
    let mut merged = merge_tables(&base, &our_values, &their_values);
    if merged == our_values || version(&their_values) < our_version {
        return None;
    }
    merged.remove(VERSION_KEY);
    Some(versioned::file_text(our_version, &toml::to_string(&merged).ok()?))
}

fn version(file: &Table) -> u32 {
    file.get(VERSION_KEY).and_then(versioned::number).map_or(1, |number| number as u32)
}

fn merge_tables(base: &Table, ours: &Table, theirs: &Table) -> Table {
    let mut merged = Table::new();
    for key in ours.keys().chain(theirs.keys().filter(|key| !ours.contains_key(*key))) {
        if let Some(value) = merge_values(base.get(key), ours.get(key), theirs.get(key)) {
            merged.insert(key.clone(), value);
        }
    }
    merged
}

/// `None` stands for a key that is missing.
fn merge_values(
    base: Option<&Value>,
    ours: Option<&Value>,
    theirs: Option<&Value>,
) -> Option<Value> {
    if theirs == base || theirs == ours {
        return ours.cloned();
    }
    if ours == base {
        return theirs.cloned();
    }
    match [base, ours, theirs].map(as_table) {
        [Some(base), Some(ours), Some(theirs)] => Some(merge_tables(&base, &ours, &theirs).into()),
        _ => match [base, ours, theirs].map(as_entries) {
            [Some(base), Some(ours), Some(theirs)] => {
                Some(merge_entries(base, ours, theirs).into())
            }
            _ => ours.cloned(),
        },
    }
}

fn as_table(value: Option<&Value>) -> Option<Table> {
    value.map_or(Some(Table::new()), |value| value.as_table().cloned())
}

/// A list of tables, as scores are. Other lists, such as the keys for an action, are one value.
fn as_entries(value: Option<&Value>) -> Option<&[Value]> {
    let Some(value) = value else { return Some(&[]) };
    let items = value.as_array()?;
    if items.iter().all(Value::is_table) { Some(items) } else { None }
}

/// Our entries, without those that they removed and with those that they added.
fn merge_entries(base: &[Value], ours: &[Value], theirs: &[Value]) -> Vec<Value> {
    let removed = without(&without(base, theirs), &without(base, ours));
    let added = without(&without(theirs, base), &without(ours, base));
    [without(ours, &removed), added].concat()
}

/// `entries`, less one equal entry for each of `others`.
fn without(entries: &[Value], others: &[Value]) -> Vec<Value> {
    let mut rest = entries.to_vec();
    for other in others {
        if let Some(index) = rest.iter().position(|entry| entry == other) {
            rest.remove(index);
        }
    }
    rest
}
