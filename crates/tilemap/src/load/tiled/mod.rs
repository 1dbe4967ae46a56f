//! Maps of Tiled, in XML or JSON.
//!
//! The `tiled` crate reads XML alone, links a C library for zstd, and has no limits on what it
//! unpacks. So both forms are read here into the types of `document`, and converted once.

mod cells;
mod document;
mod layers;
mod objects;
mod properties;
mod tilesets;
mod tmx;
mod xml;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use coinop_canvas::Color;
use coinop_math::{Rect, Vec2};
use serde::de::DeserializeOwned;

use super::files::{Files, cell_count, check_tile_size, parse_json};
use super::paths;
use crate::layout::{Area, around};
use crate::properties::parse_color;
use crate::{Error, ErrorKind, Layout, Map, Orientation, Stagger};

/// What is gathered from a map and its templates.
#[derive(Default)]
struct Loader {
    tilesets: Vec<tilesets::Loaded>,
    templates: BTreeMap<String, Rc<objects::Merged>>,
    /// Of the layers that are not groups.
    offsets: Vec<Vec2>,
}

pub(super) fn load(files: &mut Files, path: &str) -> Result<Map, Error> {
    files.open(path, |files, text| {
        let source = parse(text, "map", tmx::map)?;
        let mut map = Map::new(layout(&source)?);
        map.name = paths::stem(path).to_owned();
        map.file = path.to_owned();
        map.class = source.class.unwrap_or_default();
        map.properties = properties::convert(files, &source.properties, "")?;
        map.background = color(&source.backgroundcolor)?;
        map.exports_background = false;

        let mut loader = Loader::default();
        let ids = &loader.global_ids(files, source.tilesets)?;
        let is_infinite = source.infinite.unwrap_or(false);
        let top = layers::Group { ids, is_infinite, index: None, depth: 0 };
        loader.add_layers(files, &mut map, source.layers, top)?;
        map.tilesets = loader.tilesets.into_iter().map(|it| Arc::new(it.tileset)).collect();
        for layer in &mut map.layers {
            layer.parallax_origin =
                layers::pair(source.parallaxoriginx, source.parallaxoriginy, 0.0);
        }

        if is_infinite {
            let used = map.layers.iter().filter_map(|layer| layer.tiles.area).reduce(Area::union);
            let one_cell = Area { first: [0, 0], last: [0, 0] };
            map.bounds = map.layout.local_bounds(used.unwrap_or(one_cell));
        }
        map.export_bounds = export_bounds(&map, loader.offsets);
        Ok(map)
    })
}

/// Tiled gives both forms several extensions, so the content tells them apart.
fn parse<T: DeserializeOwned>(
    text: &str,
    root: &str,
    from_xml: fn(&xml::Element) -> Result<T, Error>,
) -> Result<T, Error> {
    match text.trim_start().chars().next() {
        Some('<') => from_xml(&xml::parse(text, root)?),
        Some('{') => parse_json(text),
        _ => Err(Error::invalid(format!("this is no {root} of Tiled, in XML or in JSON"))),
    }
}

fn layout(map: &document::Map) -> Result<Layout, Error> {
    let is_even = map.staggerindex.as_deref() == Some("even");
    let stagger = match (map.staggeraxis.as_deref(), is_even) {
        (Some("x"), true) => Stagger::EvenColumns,
        (Some("x"), false) => Stagger::OddColumns,
        (_, true) => Stagger::EvenRows,
        (_, false) => Stagger::OddRows,
    };
    let orientation = match &*map.orientation {
        "orthogonal" => Orientation::Orthogonal,
        "isometric" => Orientation::Isometric,
        "staggered" => Orientation::Staggered(stagger),
        "hexagonal" => Orientation::Hexagonal { stagger, side: map.hexsidelength.unwrap_or(0) },
        other => return Err(unsupported("the orientation", other)),
    };
    let size = [map.width, map.height];
    let cell_size = [map.tilewidth, map.tileheight];
    cell_count(size)?;
    check_tile_size(cell_size)?;
    let mut layout = Layout::new(orientation, size, cell_size);
    if orientation == Orientation::Orthogonal {
        let order = map.renderorder.as_deref().unwrap_or_default();
        layout.reversed = [order.starts_with("left"), order.ends_with("up")];
    }
    Ok(layout)
}

/// Tiled's picture has room for the offset of every layer, hidden or not.
fn export_bounds(map: &Map, offsets: Vec<Vec2>) -> Rect {
    let offsets = around(offsets.into_iter().chain([Vec2::ZERO]));
    let before = Vec2::new(offsets.x.floor(), offsets.y.floor());
    let after = Vec2::new(offsets.right().ceil(), offsets.bottom().ceil());
    Rect::between(map.bounds.top_left() + before, map.bounds.bottom_right() + after)
}

fn color(text: &Option<String>) -> Result<Option<Color>, Error> {
    text.as_deref().filter(|text| !text.is_empty()).map(parse_color).transpose()
}

fn unsupported(what: &str, name: &str) -> Error {
    Error::new(ErrorKind::Unsupported, format!("{what} {name:?} is not supported"))
}
