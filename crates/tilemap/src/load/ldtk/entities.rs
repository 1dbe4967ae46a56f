//! LDtk's entities and fields.

use coinop_math::{Rect, Vec2};
use serde::Deserialize;
use serde_json::Value as Json;

use super::document::{Entity, EntityRef, Field, Point};
use crate::load::files::{Files, plain_value};
use crate::properties::parse_color;
use crate::{Error, Layout, Object, ObjectId, Properties, Shape, Value};

pub(super) fn entity(
    files: &Files,
    entity: &Entity,
    layout: &Layout,
    level: &str,
) -> Result<Object, Error> {
    let [x, y] = entity.px;
    let place = format!("entity {:?} at ({x}, {y})", entity.identifier);
    let position = Vec2::new(x as f32, y as f32) + layout.offset;
    let size = Vec2::new(entity.width as f32, entity.height as f32);
    let corner = position - Vec2::new(entity.pivot[0] * size.x, entity.pivot[1] * size.y);
    if !corner.is_finite() {
        return Err(Error::invalid("its pivot is too large to be a number").at(place));
    }
    let properties = fields(files, &entity.field_instances, layout, &format!("{level}, {place}"));
    let properties = properties.map_err(|error| error.at(&place))?;
    let name = match properties.value("name").or(properties.value("Name")) {
        Some(Value::Text(name)) => name.clone(),
        _ => String::new(),
    };
    let plain = Object::new(&entity.identifier, Shape::Rect(Rect::at(corner, size)));
    Ok(Object { id: ObjectId(entity.iid.clone()), name, position, properties, ..plain })
}

/// The fields of what is at `place`. Their points are cells of `layout`.
pub(super) fn fields(
    files: &Files,
    fields: &[Field],
    layout: &Layout,
    place: &str,
) -> Result<Properties, Error> {
    let mut values = Vec::new();
    for Field { identifier, kind, value: json } in fields {
        let kind = kind.trim_start_matches("Array<").trim_end_matches('>');
        let in_field = |error: Error| error.at(format_args!("field {identifier:?}"));
        values.push((identifier.clone(), value(files, kind, json, layout).map_err(in_field)?));
    }
    Ok(files.properties(values, place))
}

fn value(files: &Files, kind: &str, json: &Json, layout: &Layout) -> Result<Value, Error> {
    Ok(match (kind, json) {
        (_, Json::Null) => Value::Null,
        (_, Json::Array(items)) => {
            let values = items.iter().map(|item| value(files, kind, item, layout));
            Value::List(values.collect::<Result<_, _>>()?)
        }
        ("Float", _) => Value::Float(f64::deserialize(json).map_err(Error::invalid)?),
        ("Color", Json::String(text)) => Value::Color(parse_color(text)?),
        ("FilePath", Json::String(path)) => files.file_value(path),
        ("Point", _) => {
            let Point { cx, cy } = Point::deserialize(json).map_err(Error::invalid)?;
            Value::Point(layout.cell_rect([cx, cy]).center())
        }
        ("EntityRef", _) => {
            let reference = EntityRef::deserialize(json).map_err(Error::invalid)?;
            Value::Object(ObjectId(reference.entity_iid))
        }
        _ => plain_value(json),
    })
}
