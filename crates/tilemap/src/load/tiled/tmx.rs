//! The XML form of maps, tilesets and templates.

use coinop_math::Vec2;

use super::document::{
    Chunk, Data, Frame, Layer, Map, Object, Property, Template, Text, Tile, Tileset,
};
use super::xml::Element;
use crate::Error;

pub(super) fn map(map: &Element) -> Result<Map, Error> {
    Ok(Map {
        orientation: map.string("orientation").ok_or_else(|| map.error("has no orientation"))?,
        width: map.required("width")?,
        height: map.required("height")?,
        tilewidth: map.required("tilewidth")?,
        tileheight: map.required("tileheight")?,
        infinite: map.flag("infinite")?,
        renderorder: map.string("renderorder"),
        staggeraxis: map.string("staggeraxis"),
        staggerindex: map.string("staggerindex"),
        hexsidelength: map.number("hexsidelength")?,
        parallaxoriginx: map.number("parallaxoriginx")?,
        parallaxoriginy: map.number("parallaxoriginy")?,
        backgroundcolor: map.string("backgroundcolor"),
        class: class(map),
        properties: properties(map)?,
        tilesets: map.each("tileset", tileset)?,
        layers: layers(map)?,
    })
}

pub(super) fn tileset(set: &Element) -> Result<Tileset, Error> {
    let offset = |it: &Element| Ok(Vec2::new(it.required("x")?, it.required("y")?));
    Ok(Tileset {
        firstgid: set.number("firstgid")?,
        source: set.string("source"),
        name: set.string("name"),
        tilewidth: set.number("tilewidth")?,
        tileheight: set.number("tileheight")?,
        margin: set.number("margin")?,
        spacing: set.number("spacing")?,
        image: image(set)?,
        transparentcolor: set.child("image").and_then(|image| image.string("trans")),
        tileoffset: set.each("tileoffset", offset)?.pop(),
        objectalignment: set.string("objectalignment"),
        tilerendersize: set.string("tilerendersize"),
        fillmode: set.string("fillmode"),
        properties: properties(set)?,
        tiles: set.each("tile", tile)?,
    })
}

pub(super) fn template(template: &Element) -> Result<Template, Error> {
    Ok(Template {
        tileset: template.child("tileset").map(tileset).transpose()?,
        object: object(template.child("object").ok_or_else(|| template.error("has no object"))?)?,
    })
}

fn tile(tile: &Element) -> Result<Tile, Error> {
    let frame = |it: &Element| {
        Ok(Frame { tileid: it.required("tileid")?, duration: it.required("duration")? })
    };
    let frames = tile.child("animation").map(|animation| animation.each("frame", frame));
    Ok(Tile {
        id: tile.required("id")?,
        class: class(tile),
        image: image(tile)?,
        x: tile.number("x")?,
        y: tile.number("y")?,
        width: tile.number("width")?,
        height: tile.number("height")?,
        objectgroup: tile.child("objectgroup").map(layer).transpose()?,
        animation: frames.transpose()?.unwrap_or_default(),
        properties: properties(tile)?,
    })
}

fn image(parent: &Element) -> Result<Option<String>, Error> {
    match parent.child("image") {
        Some(image) if image.child("data").is_some() => {
            Err(image.error("holds its picture in itself; save the picture as a file"))
        }
        image => Ok(image.and_then(|image| image.string("source"))),
    }
}

fn layers(parent: &Element) -> Result<Vec<Layer>, Error> {
    let names = ["layer", "objectgroup", "imagelayer", "group"];
    parent.children.iter().filter(|child| names.contains(&&*child.name)).map(layer).collect()
}

fn layer(layer: &Element) -> Result<Layer, Error> {
    let mut result = Layer {
        kind: if layer.name == "layer" { "tilelayer".into() } else { layer.name.clone() },
        name: layer.string("name").unwrap_or_default(),
        class: class(layer),
        visible: layer.flag("visible")?,
        opacity: layer.number("opacity")?,
        tintcolor: layer.string("tintcolor"),
        mode: layer.string("mode"),
        offsetx: layer.number("offsetx")?,
        offsety: layer.number("offsety")?,
        parallaxx: layer.number("parallaxx")?,
        parallaxy: layer.number("parallaxy")?,
        properties: properties(layer)?,
        width: layer.number("width")?,
        height: layer.number("height")?,
        draworder: layer.string("draworder"),
        objects: layer.each("object", object)?,
        image: image(layer)?,
        transparentcolor: layer.child("image").and_then(|image| image.string("trans")),
        repeatx: layer.flag("repeatx")?,
        repeaty: layer.flag("repeaty")?,
        layers: layers(layer)?,
        ..Layer::default()
    };
    if let Some(element) = layer.child("data") {
        result.encoding = element.string("encoding");
        result.compression = element.string("compression");
        result.chunks = element.each("chunk", chunk)?;
        // An empty layer of an infinite map has neither chunks nor cells.
        if element.child("tile").is_some() || !element.text.trim().is_empty() {
            result.data = Some(data(element)?);
        }
    }
    Ok(result)
}

fn chunk(chunk: &Element) -> Result<Chunk, Error> {
    Ok(Chunk {
        x: chunk.required("x")?,
        y: chunk.required("y")?,
        width: chunk.required("width")?,
        height: chunk.required("height")?,
        data: data(chunk)?,
    })
}

fn data(data: &Element) -> Result<Data, Error> {
    if data.child("tile").is_none() {
        return Ok(Data::Text(data.text.clone()));
    }
    data.each("tile", |tile| Ok(tile.number("gid")?.unwrap_or(0))).map(Data::Numbers)
}

fn object(object: &Element) -> Result<Object, Error> {
    Ok(Object {
        id: object.number("id")?,
        template: object.string("template"),
        name: object.string("name"),
        class: class(object),
        x: object.number("x")?,
        y: object.number("y")?,
        width: object.number("width")?,
        height: object.number("height")?,
        rotation: object.number("rotation")?,
        opacity: object.number("opacity")?,
        visible: object.flag("visible")?,
        gid: object.number("gid")?,
        point: object.child("point").is_some(),
        ellipse: object.child("ellipse").is_some(),
        capsule: object.child("capsule").is_some(),
        polygon: object.child("polygon").map(points).transpose()?,
        polyline: object.child("polyline").map(points).transpose()?,
        text: object.child("text").map(|text| Text { text: text.text.clone() }),
        properties: properties(object)?,
    })
}

fn points(shape: &Element) -> Result<Vec<Vec2>, Error> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Vec2::new(x.parse().ok()?, y.parse().ok()?))
    };
    let text = shape.string("points").unwrap_or_default();
    let bad = |pair| shape.error(format!("has {pair:?}, which is not a point like 3,4"));
    text.split_whitespace().map(|pair| point(pair).ok_or_else(|| bad(pair))).collect()
}

/// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
fn class(element: &Element) -> Option<String> {
    element.string("class").or_else(|| element.string("type"))
}

fn properties(owner: &Element) -> Result<Vec<Property>, Error> {
    owner.child("properties").map_or(Ok(Vec::new()), |list| list.each("property", property))
}

fn property(element: &Element) -> Result<Property, Error> {
    let mut children = properties(element)?;
    children.extend(element.each("item", property)?);
    Ok(Property {
        name: element.string("name").unwrap_or_default(),
        kind: element.string("type"),
        // A text of several lines is the element's content.
        value: element.string("value").unwrap_or_else(|| element.text.clone()).into(),
        children,
    })
}
