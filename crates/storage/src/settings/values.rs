//! Between TOML values and the game's types.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::spelling;
use crate::versioned::one_line;

pub(super) fn key_in(table: &Table, key: &str) -> String {
    spelling(key, table.keys().map(String::as_str))
}

pub(super) fn find<'a>(table: &'a Table, key: &str) -> Option<&'a Value> {
    match key.split_once('.') {
        Some((first, rest)) => find(find(table, first)?.as_table()?, rest),
        None => table.get(&key_in(table, key)),
    }
}

pub(super) fn read<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    if !is_finite(value) {
        return Err(format!("{value} is not a finite number"));
    }
    let exact = value.clone().try_into().map_err(one_line);
    exact.or_else(|cause| respellings(value).find_map(|other| other.try_into().ok()).ok_or(cause))
}

/// A word in the letter cases that an enum's variants have: `pixel` and `Pixel`.
fn respellings(value: &Value) -> impl Iterator<Item = Value> {
    let lower = value.as_str().map(str::to_ascii_lowercase);
    let capital = lower.clone().map(|mut word| {
        word.get_mut(..1).map(str::make_ascii_uppercase);
        word
    });
    lower.into_iter().chain(capital).map(Value::String)
}

/// TOML has `nan` and `inf`, and no setting means them.
fn is_finite(value: &Value) -> bool {
    match value {
        Value::Float(number) => number.is_finite(),
        Value::Array(items) => items.iter().all(is_finite),
        Value::Table(table) => table.values().all(is_finite),
        _ => true,
    }
}

/// `None` stands for no value, which TOML writes by leaving the key out.
pub(super) fn write<T: Serialize>(value: &T) -> Result<Option<Value>, String> {
    // Through text, where `0.1_f32` stays 0.1 and does not become 0.10000000149.
    #[derive(Serialize)]
    struct Line<'a, T> {
        value: &'a T,
    }
    let text = toml::to_string(&Line { value }).map_err(one_line)?;
    let mut line: Table =
        text.parse().map_err(|error: toml::de::Error| error.message().to_owned())?;
    Ok(line.remove("value"))
}

/// Lays each stored field over the defaults, and keeps those with which the whole is still a `T`.
pub(super) fn read_fields<T: DeserializeOwned>(
    stored: &Table,
    mut fields: Table,
    warn: impl Fn(&str, String),
) -> Option<T> {
    let mut whole = fields.clone();
    lay_over(&mut whole, stored);
    if let Ok(value) = read(&whole.into()) {
        return Some(value);
    }
    // An enum with data is one table, whose variants must not be laid over each other.
    let is_variant = fields.len() == 1 && stored.keys().all(|key| !fields.contains_key(key));
    if is_variant && let Ok(value) = read(&stored.clone().into()) {
        return Some(value);
    }
    for (path, value) in leaves(stored).into_iter().take(MAX_FIELDS) {
        let with = |value: Value| {
            let nest = |value, key: &&str| Table::from_iter([(key.to_string(), value)]).into();
            let mut tried = fields.clone();
            if let Value::Table(field) = path.iter().rev().fold(value, nest) {
                lay_over(&mut tried, &field);
            }
            read::<T>(&tried.clone().into()).map(|_| tried)
        };
        let respelt = |cause| respellings(value).find_map(|other| with(other).ok()).ok_or(cause);
        match with(value.clone()).or_else(respelt) {
            Ok(tried) => fields = tried,
            Err(cause) => warn(&path.join("."), cause),
        }
    }
    read(&fields.into()).ok()
}

/// Trying fields one by one takes time that grows with the square of their number.
const MAX_FIELDS: usize = 1000;

fn lay_over(base: &mut Table, top: &Table) {
    // Only the defaults' own keys are searched for other spellings, which keeps this linear.
    let known: Vec<String> = base.keys().cloned().collect();
    for (key, value) in top {
        let key = spelling(key, known.iter().map(String::as_str));
        match (base.get_mut(&key), value) {
            (Some(Value::Table(base)), Value::Table(top)) => lay_over(base, top),
            _ => drop(base.insert(key, value.clone())),
        }
    }
}

fn leaves(table: &Table) -> Vec<(Vec<&str>, &Value)> {
    let mut found = Vec::new();
    for (key, value) in table {
        let below = value.as_table().map_or_else(|| vec![(Vec::new(), value)], leaves);
        found.extend(
            below.into_iter().map(|(path, leaf)| ([vec![key.as_str()], path].concat(), leaf)),
        );
    }
    found
}
