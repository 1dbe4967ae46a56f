//! Tiled's custom properties.

use serde::Deserialize;
use serde_json::Value as Json;

use super::document::Property;
use crate::load::files::{Files, check_depth, plain_value};
use crate::properties::parse_color;
use crate::{Error, ObjectId, Properties, Value};

/// The properties of what is at `place`.
pub(super) fn convert(files: &Files, list: &[Property], place: &str) -> Result<Properties, Error> {
    Ok(files.properties(members(files, list, 0)?, place))
}

fn members(files: &Files, list: &[Property], depth: usize) -> Result<Vec<(String, Value)>, Error> {
    let member = |property: &Property| match value(files, property, depth) {
        Ok(value) => Ok((property.name.clone(), value)),
        Err(error) => Err(error.at(format_args!("property {:?}", property.name))),
    };
    list.iter().map(member).collect()
}

fn value(files: &Files, property: &Property, depth: usize) -> Result<Value, Error> {
    check_depth(depth, "properties")?;
    let list = |items: &[Property]| {
        let values = items.iter().map(|item| value(files, item, depth + 1));
        values.collect::<Result<_, _>>().map(Value::List)
    };
    match (property.kind.as_deref().unwrap_or("string"), &property.value) {
        ("class", Json::String(_)) => {
            Ok(Value::Class(members(files, &property.children, depth + 1)?.into_iter().collect()))
        }
        ("list", Json::String(_)) => list(&property.children),
        ("list", items) => list(&Vec::deserialize(items).map_err(Error::invalid)?),
        (kind, Json::String(text)) => scalar(files, kind, text),
        (kind @ ("float" | "object"), number) => scalar(files, kind, &number.to_string()),
        (_, other) => Ok(plain_value(other)),
    }
}

fn scalar(files: &Files, kind: &str, text: &str) -> Result<Value, Error> {
    let bare = text.trim();
    let value = match kind {
        "bool" => bare.to_ascii_lowercase().parse().ok().map(Value::Bool),
        "int" => bare.parse().ok().map(Value::Int),
        "float" => bare.parse().ok().filter(|it: &f64| it.is_finite()).map(Value::Float),
        "color" if bare.is_empty() => Some(Value::Null),
        "color" => Some(Value::Color(parse_color(bare)?)),
        "file" => Some(files.file_value(text)),
        "object" if matches!(bare, "" | "0") => Some(Value::Null),
        "object" => bare.parse().ok().map(|id: u32| Value::Object(ObjectId(id.to_string()))),
        _ => Some(Value::Text(text.to_owned())),
    };
    value.ok_or_else(|| Error::invalid(format!("{text:?} is not of the type {kind}")))
}
