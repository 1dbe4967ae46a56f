mod bad_input;
pub(crate) mod layers;
pub(crate) mod objects;

use coinop_tilemap::{Error, Map};

use crate::files::reader;

pub(crate) const TILESET: &str = r#"<tileset name="set" tilewidth="8" tileheight="8">
 <image source="atlas.png"/>
 <tile id="1" type="coin">
  <properties><property name="worth" type="int" value="5"/><property name="shiny" type="bool" value="true"/></properties>
  <objectgroup><object id="1" x="1" y="2" width="3" height="4"/></objectgroup>
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation>
 </tile>
</tileset>"#;

/// A map of 2 × 2 cells. The attributes replace the defaults of the same name.
pub(crate) fn tmx(attributes: &str, body: &str) -> String {
    let defaults = ["orientation=\"orthogonal\"", "width=\"2\"", "height=\"2\""];
    let is_given = |default: &str| attributes.contains(default.split('"').next().unwrap());
    let rest: Vec<_> = defaults.into_iter().filter(|default| !is_given(default)).collect();
    format!(
        "<?xml version=\"1.0\"?>\n<map {attributes} {} tilewidth=\"8\" tileheight=\"8\">\n\
         <tileset firstgid=\"1\" source=\"../art/set.tsx\"/>\n{body}\n</map>",
        rest.join(" ")
    )
}

pub(crate) fn tmj(layers: &str) -> String {
    format!(
        r#"{{"orientation":"orthogonal","width":2,"height":2,"tilewidth":8,"tileheight":8,
        "tilesets":[{{"firstgid":1,"source":"..\\art\\set.tsx"}}],"layers":[{layers}]}}"#
    )
}

pub(crate) fn csv(attributes: &str, cells: &str) -> String {
    format!(r#"<layer {attributes}><data encoding="csv">{cells}</data></layer>"#)
}

pub(crate) fn load_with(map: &str, more: &[(&str, &str)]) -> Result<Map, Error> {
    let files = [more, &[("levels/a.tmx", map), ("art/set.tsx", TILESET)]].concat();
    Map::load("levels/a.tmx", &mut reader(&files))
}

pub(crate) fn load(map: &str) -> Map {
    load_with(map, &[]).unwrap()
}
