//! Reading a struct so that a missing or wrong field costs only itself.

use serde::de::DeserializeOwned;
use toml::Value;

use super::spelling;
use super::values::{read, respellings};

/// Each try reads the whole struct, so their number must be bounded.
const MAX_TRIES: u32 = 1000;

/// Lays what is stored over the defaults, as far as the whole stays a `T`. `warn` gets the key and
/// the fault of each field that is left out.
pub(super) fn read_over<T: DeserializeOwned>(
    key: &str,
    stored: &Value,
    mut fields: Value,
    warn: impl Fn(&str, String),
) -> Option<T> {
    let mut untried = vec![(Vec::new(), stored)];
    for _ in 0..MAX_TRIES {
        let Some((path, value)) = untried.pop() else { break };
        let with = |value: &Value, place: fn(&mut Value, &Value)| {
            let mut tried = fields.clone();
            place(field_at(&mut tried, &path).ok_or("it is not expected here")?, value);
            read::<T>(&tried).map(|_| tried)
        };
        // An enum with data is a table too, and one variant must replace the other.
        let tried = with(value, merge).or_else(|cause| {
            let mut others = [value.clone()].into_iter().chain(respellings(value));
            others.find_map(|other| with(&other, Value::clone_from).ok()).ok_or(cause)
        });
        match (tried, value) {
            (Ok(tried), _) => fields = tried,
            (Err(_), Value::Table(table)) => {
                let below = |(name, value)| ([path.as_slice(), &[name]].concat(), value);
                untried.extend(table.iter().map(|(name, value)| (name.as_str(), value)).map(below));
            }
            (Err(cause), _) => warn(&[&[key], path.as_slice()].concat().join("."), cause),
        }
    }
    read(&fields).ok()
}

fn field_at<'a>(fields: &'a mut Value, path: &[&str]) -> Option<&'a mut Value> {
    path.iter().try_fold(fields, |field, key| {
        let table = field.as_table_mut()?;
        let key = spelling(key, table.keys().map(String::as_str));
        Some(table.entry(key).or_insert_with(|| toml::Table::new().into()))
    })
}

fn merge(base: &mut Value, top: &Value) {
    let (Value::Table(base), Value::Table(top)) = (&mut *base, top) else {
        return base.clone_from(top);
    };
    // Only the defaults' own keys are searched for other spellings, which keeps this linear.
    let known: Vec<String> = base.keys().cloned().collect();
    for (key, value) in top {
        let key = spelling(key, known.iter().map(String::as_str));
        merge(base.entry(key).or_insert(Value::Boolean(false)), value);
    }
}
