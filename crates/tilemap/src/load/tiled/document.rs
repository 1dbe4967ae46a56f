//! Tiled's files as they are written. The names are those of the JSON form, and `tmx` fills the
//! same types from the XML form.

use std::fmt;

use coinop_math::Vec2;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
pub(super) struct Map {
    pub(super) orientation: String,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) tilewidth: u32,
    pub(super) tileheight: u32,
    pub(super) infinite: Option<bool>,
    pub(super) renderorder: Option<String>,
    pub(super) staggeraxis: Option<String>,
    pub(super) staggerindex: Option<String>,
    pub(super) hexsidelength: Option<u32>,
    pub(super) parallaxoriginx: Option<f32>,
    pub(super) parallaxoriginy: Option<f32>,
    pub(super) backgroundcolor: Option<String>,
    pub(super) class: Option<String>,
    #[serde(default)]
    pub(super) properties: Vec<Property>,
    #[serde(default)]
    pub(super) tilesets: Vec<Tileset>,
    pub(super) layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub(super) struct Tileset {
    pub(super) firstgid: Option<u32>,
    pub(super) source: Option<String>,
    pub(super) name: Option<String>,
    pub(super) tilewidth: Option<u32>,
    pub(super) tileheight: Option<u32>,
    pub(super) margin: Option<u32>,
    pub(super) spacing: Option<u32>,
    pub(super) image: Option<String>,
    pub(super) transparentcolor: Option<String>,
    pub(super) tileoffset: Option<Vec2>,
    pub(super) objectalignment: Option<String>,
    pub(super) tilerendersize: Option<String>,
    pub(super) fillmode: Option<String>,
    #[serde(default)]
    pub(super) properties: Vec<Property>,
    #[serde(default)]
    pub(super) tiles: Vec<Tile>,
}

#[derive(Deserialize)]
pub(super) struct Tile {
    pub(super) id: u32,
    #[serde(alias = "type")]
    pub(super) class: Option<String>,
    pub(super) image: Option<String>,
    pub(super) x: Option<u32>,
    pub(super) y: Option<u32>,
    pub(super) width: Option<u32>,
    pub(super) height: Option<u32>,
    pub(super) objectgroup: Option<Layer>,
    #[serde(default)]
    pub(super) animation: Vec<Frame>,
    #[serde(default)]
    pub(super) properties: Vec<Property>,
}

#[derive(Deserialize)]
pub(super) struct Frame {
    pub(super) tileid: u32,
    pub(super) duration: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    #[serde(rename = "type")]
    pub(super) kind: String,
    pub(super) name: String,
    pub(super) class: Option<String>,
    pub(super) visible: Option<bool>,
    pub(super) opacity: Option<f32>,
    pub(super) tintcolor: Option<String>,
    pub(super) mode: Option<String>,
    pub(super) offsetx: Option<f32>,
    pub(super) offsety: Option<f32>,
    pub(super) parallaxx: Option<f32>,
    pub(super) parallaxy: Option<f32>,
    pub(super) properties: Vec<Property>,

    pub(super) width: Option<i32>,
    pub(super) height: Option<i32>,
    pub(super) encoding: Option<String>,
    pub(super) compression: Option<String>,
    pub(super) data: Option<Data>,
    pub(super) chunks: Vec<Chunk>,

    pub(super) draworder: Option<String>,
    pub(super) objects: Vec<Object>,

    pub(super) image: Option<String>,
    pub(super) transparentcolor: Option<String>,
    pub(super) repeatx: Option<bool>,
    pub(super) repeaty: Option<bool>,

    pub(super) layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) data: Data,
}

/// The global ids of a layer's cells.
pub(super) enum Data {
    Numbers(Vec<u32>),
    /// In CSV or Base64.
    Text(String),
}

/// What is `None` comes from the template.
#[derive(Clone, Deserialize)]
pub(super) struct Object {
    pub(super) id: Option<u32>,
    pub(super) template: Option<String>,
    pub(super) name: Option<String>,
    #[serde(alias = "type")]
    pub(super) class: Option<String>,
    pub(super) x: Option<f32>,
    pub(super) y: Option<f32>,
    pub(super) width: Option<f32>,
    pub(super) height: Option<f32>,
    pub(super) rotation: Option<f32>,
    pub(super) opacity: Option<f32>,
    pub(super) visible: Option<bool>,
    pub(super) gid: Option<u32>,
    #[serde(default)]
    pub(super) point: bool,
    #[serde(default)]
    pub(super) ellipse: bool,
    #[serde(default)]
    pub(super) capsule: bool,
    pub(super) polygon: Option<Vec<Vec2>>,
    pub(super) polyline: Option<Vec<Vec2>>,
    pub(super) text: Option<Text>,
    #[serde(default)]
    pub(super) properties: Vec<Property>,
}

#[derive(Clone, Deserialize)]
pub(super) struct Text {
    #[serde(default)]
    pub(super) text: String,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub(super) tileset: Option<Tileset>,
    pub(super) object: Object,
}

#[derive(Clone, Deserialize)]
pub(super) struct Property {
    /// The items of a list have none.
    #[serde(default)]
    pub(super) name: String,
    #[serde(rename = "type")]
    pub(super) kind: Option<String>,
    #[serde(default)]
    pub(super) value: serde_json::Value,
    /// The members of a class or the items of a list, from XML.
    #[serde(skip)]
    pub(super) children: Vec<Property>,
}

// An untagged enum would first hold each number in eight times the memory.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of tile numbers or a text in Base64")
    }

    fn visit_str<E>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Data, A::Error> {
        Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(items)).map(Data::Numbers)
    }
}
