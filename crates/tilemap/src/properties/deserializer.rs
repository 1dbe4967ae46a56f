//! Values into serde types.
//!
//! The type that is asked for guides the reading, because the editors store many things as plain
//! texts and numbers: enums, sets of flags, and in a `.tmj` file all members of a class.

use std::collections::btree_map;
use std::iter::Enumerate;
use std::slice;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess,
    Visitor,
};
use serde::forward_to_deserialize_any;

use super::{Value, parse_color};
use crate::{Error, ObjectId};

pub(super) fn property<T: DeserializeOwned>(name: &str, value: &Value) -> Result<T, Error> {
    T::deserialize(ValueDeserializer(value)).map_err(|error| in_property(error, name))
}

fn in_property(error: Error, name: &str) -> Error {
    error.at(format_args!("property {name:?}"))
}

pub(super) struct ValueDeserializer<'a>(pub(super) &'a Value);

impl ValueDeserializer<'_> {
    /// Takes a whole number however it is stored. Tiled's default type for a property is text.
    fn integer<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            &Value::Float(number) if number == number as i64 as f64 => {
                visitor.visit_i64(number as i64)
            }
            Value::Text(text) | Value::Object(ObjectId(text))
                if let Ok(number) = text.trim().parse() =>
            {
                visitor.visit_i64(number)
            }
            _ => self.deserialize_any(visitor),
        }
    }
}

macro_rules! forward {
    ($to:ident: $($method:ident)*) => {
        $(fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.$to(visitor)
        })*
    };
}

impl<'de> Deserializer<'de> for ValueDeserializer<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Int(value) => visitor.visit_i64(*value),
            Value::Float(value) => visitor.visit_f64(*value),
            Value::Text(text) | Value::Object(ObjectId(text)) => visitor.visit_str(text),
            Value::Color(color) => {
                let channels = [("r", color.r), ("g", color.g), ("b", color.b), ("a", color.a)];
                visitor.visit_map(MapDeserializer::new(channels.into_iter()))
            }
            Value::Point(point) => visitor
                .visit_map(MapDeserializer::new([("x", point.x), ("y", point.y)].into_iter())),
            Value::List(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            Value::Class(members) => visitor.visit_map(Members { rest: members.iter(), now: None }),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if let Value::Text(text) = self.0
            && let Ok(number) = text.trim().parse::<f64>()
            && number.is_finite()
        {
            return visitor.visit_f64(number);
        }
        self.deserialize_any(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        match (name, self.0) {
            ("ObjectId", Value::Int(id)) => {
                visitor.visit_newtype_struct(id.to_string().into_deserializer())
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match (name, self.0) {
            ("Color", Value::Text(text)) => {
                ValueDeserializer(&Value::Color(parse_color(text)?)).deserialize_any(visitor)
            }
            _ => self.deserialize_any(visitor),
        }
    }

    /// Tiled stores the flags of an enum as names between commas.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Text(text) => {
                let names = text.split(',').map(str::trim).filter(|name| !name.is_empty());
                let items = names.map(|name| Value::Text(name.to_owned())).collect();
                ValueDeserializer(&Value::List(items)).deserialize_any(visitor)
            }
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Point(point) => {
                SeqDeserializer::new([point.x, point.y].into_iter()).deserialize_any(visitor)
            }
            Value::List(items) if items.len() != len => {
                Err(serde::de::Error::invalid_length(items.len(), &visitor))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    /// Tiled stores an enum by name or by number.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.0 {
            Value::Text(name) => visitor.visit_enum(variant(name, variants).into_deserializer()),
            &Value::Int(index) if let Ok(index) = u32::try_from(index) => {
                visitor.visit_enum(index.into_deserializer())
            }
            _ => self.deserialize_any(visitor),
        }
    }

    forward!(deserialize_f64: deserialize_f32);
    forward!(integer: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    forward!(integer: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    forward_to_deserialize_any! {
        bool char str string bytes byte_buf unit unit_struct tuple_struct map identifier ignored_any
    }
}

/// The one variant that is written like `name`, such as `HeavySword` for "Heavy sword".
fn variant<'a>(name: &'a str, variants: &[&'a str]) -> &'a str {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !matches!(c, ' ' | '_' | '-')).flat_map(char::to_lowercase)
    }
    let mut alike = variants.iter().filter(|variant| letters(variant).eq(letters(name)));
    match (alike.next(), alike.next()) {
        (Some(only), None) => only,
        _ => name,
    }
}

struct Items<'a>(Enumerate<slice::Iter<'a, Value>>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        let result = seed.deserialize(ValueDeserializer(item));
        result.map(Some).map_err(|error| error.at(format_args!("item {index}")))
    }
}

struct Members<'a> {
    rest: btree_map::Iter<'a, String, Value>,
    now: Option<(&'a String, &'a Value)>,
}

impl<'de> MapAccess<'de> for Members<'_> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        self.now = self.rest.next();
        self.now.map(|(name, _)| seed.deserialize(name.as_str().into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let (name, value) = self.now.ok_or_else(|| Error::invalid("a value has no name"))?;
        seed.deserialize(ValueDeserializer(value)).map_err(|error| in_property(error, name))
    }
}
