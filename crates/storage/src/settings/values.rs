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
    exact.or_else(|cause| {
        respellings(value).into_iter().find_map(|other| other.try_into().ok()).ok_or(cause)
    })
}

/// A word in the letter cases that an enum's variants have: `pixel` and `Pixel`.
pub(super) fn respellings(value: &Value) -> Vec<Value> {
    let Some(word) = value.as_str() else { return Vec::new() };
    let lower = word.to_ascii_lowercase();
    let mut capitalised = lower.clone();
    if let Some(initial) = capitalised.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    vec![lower.into(), capitalised.into()]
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
