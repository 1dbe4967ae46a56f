//! Tiled's objects and their templates.

use std::rc::Rc;

use coinop_math::{Rect, Vec2};

use super::tilesets::GlobalIds;
use super::{Loader, document, parse, properties, tmx};
use crate::load::files::Files;
use crate::{Error, Layout, Object, ObjectId, Orientation, Properties, Shape, Tile};

/// An object with what its template gives it, before it is placed in a map.
pub(super) struct Merged {
    fields: document::Object,
    tile: Option<Tile>,
    properties: Properties,
}

impl Loader {
    pub(super) fn objects(
        &mut self,
        files: &mut Files,
        objects: Vec<document::Object>,
        ids: &GlobalIds,
        layout: &Layout,
    ) -> Result<Vec<Object>, Error> {
        let convert = |object: document::Object| {
            let place = match object.name.as_deref().unwrap_or_default() {
                "" => format!("object {}", object.id.unwrap_or(0)),
                name => format!("object {} {name:?}", object.id.unwrap_or(0)),
            };
            let merged = self.merge(files, object, ids, &place);
            let object = merged.and_then(|merged| self.place(merged, layout));
            let object = object.map_err(|error| error.at(&place))?;
            files.count(bytes_of(&object))?;
            Ok(object)
        };
        objects.into_iter().map(convert).collect()
    }

    fn merge(
        &mut self,
        files: &mut Files,
        mut fields: document::Object,
        ids: &GlobalIds,
        place: &str,
    ) -> Result<Merged, Error> {
        let mut tile = self.tile(ids, fields.gid.unwrap_or(0))?;
        let own = std::mem::take(&mut fields.properties);
        let mut properties = properties::convert(files, &own, place)?;
        if let Some(source) = &fields.template {
            let template = self.template(files, source)?;
            tile = tile.or(template.tile);
            properties.inherit(&template.properties);
            inherit(&mut fields, &template.fields);
        }
        Ok(Merged { fields, tile, properties })
    }

    fn template(&mut self, files: &mut Files, source: &str) -> Result<Rc<Merged>, Error> {
        let path = files.resolve(source);
        if let Some(template) = self.templates.get(&path) {
            return Ok(template.clone());
        }
        let merged = files.open(&path, |files, text| {
            let template = parse(text, "template", tmx::template)?;
            let ids = self.global_ids(files, template.tileset)?;
            self.merge(files, template.object, &ids, "")
        })?;
        Ok(self.templates.entry(path).or_insert(Rc::new(merged)).clone())
    }

    fn place(&self, merged: Merged, layout: &Layout) -> Result<Object, Error> {
        let Merged { fields, tile, mut properties } = merged;
        let corner = Vec2::new(fields.x.unwrap_or(0.0), fields.y.unwrap_or(0.0));
        let size = Vec2::new(fields.width.unwrap_or(0.0), fields.height.unwrap_or(0.0));
        let position = layout.project(corner) + layout.offset;
        let shape = match tile {
            Some(tile) => Shape::Rect(self.tile_rect(tile, position, size, layout)),
            None => shape(&fields, Rect::at(corner, size), layout),
        };
        let mut class = fields.class.unwrap_or_default();
        if let Some(tile) = tile
            && let Some(data) = self.tilesets[tile.tileset()].tileset.data(tile.id())
        {
            properties.inherit(&data.properties);
            if class.is_empty() {
                class.clone_from(&data.class);
            }
        }
        let object = Object {
            id: ObjectId(fields.id.map(|id| id.to_string()).unwrap_or_default()),
            name: fields.name.unwrap_or_default(),
            class,
            position,
            shape,
            radians: fields.rotation.unwrap_or(0.0).to_radians(),
            tile,
            is_visible: fields.visible.unwrap_or(true),
            opacity: fields.opacity.unwrap_or(1.0),
            properties,
        };
        if !object.points().into_iter().all(Vec2::is_finite) {
            return Err(Error::invalid("its position or size is too large to be a number"));
        }
        Ok(object)
    }

    fn tile_rect(&self, tile: Tile, position: Vec2, size: Vec2, layout: &Layout) -> Rect {
        let loaded = &self.tilesets[tile.tileset()];
        let own = loaded.tileset.sprite(tile.id()).map_or(size, |picture| picture.size());
        let width = if size.x == 0.0 { own.x } else { size.x };
        let height = if size.y == 0.0 { own.y } else { size.y };
        let anchor = loaded.alignment.unwrap_or(match layout.orientation() {
            Orientation::Isometric => Vec2::new(0.5, 1.0),
            _ => Vec2::new(0.0, 1.0),
        });
        Rect::new(position.x - anchor.x * width, position.y - anchor.y * height, width, height)
    }
}

fn inherit(object: &mut document::Object, template: &document::Object) {
    object.name = object.name.take().or_else(|| template.name.clone());
    object.class = object.class.take().filter(|it| !it.is_empty()).or(template.class.clone());
    object.width = object.width.or(template.width);
    object.height = object.height.or(template.height);
    object.rotation = object.rotation.or(template.rotation);
    object.opacity = object.opacity.or(template.opacity);
    object.visible = object.visible.or(template.visible);
    let has_points = object.polygon.is_some() || object.polyline.is_some();
    if !(object.point || object.ellipse || object.capsule || has_points || object.text.is_some()) {
        object.point = template.point;
        object.ellipse = template.ellipse;
        object.capsule = template.capsule;
        object.polygon.clone_from(&template.polygon);
        object.polyline.clone_from(&template.polyline);
        object.text.clone_from(&template.text);
    }
}

/// The shape in the map of an object that has `rect` in the file.
fn shape(object: &document::Object, rect: Rect, layout: &Layout) -> Shape {
    let to_map = |point: Vec2| layout.project(point) + layout.offset;
    let line = |points: &[Vec2]| points.iter().map(|&it| to_map(rect.top_left() + it)).collect();
    let area = |shape: fn(Rect) -> Shape| match layout.orientation() {
        Orientation::Isometric => {
            Shape::Polygon(shape(rect).outline().into_iter().map(to_map).collect())
        }
        _ => shape(rect.translated(layout.offset)),
    };
    match object {
        document::Object { polygon: Some(points), .. } => Shape::Polygon(line(points)),
        document::Object { polyline: Some(points), .. } => Shape::Polyline(line(points)),
        document::Object { text: Some(text), .. } => {
            Shape::Text(Rect::at(to_map(rect.top_left()), rect.size()), text.text.clone())
        }
        document::Object { point: true, .. } => Shape::Point(to_map(rect.top_left())),
        document::Object { ellipse: true, .. } => area(Shape::Ellipse),
        document::Object { capsule: true, .. } => area(Shape::Capsule),
        _ => area(Shape::Rect),
    }
}

/// A template can make a short line of the file into a large object.
fn bytes_of(object: &Object) -> usize {
    let shape = match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&**points),
        Shape::Text(_, text) => text.len(),
        _ => 0,
    };
    size_of::<Object>() + object.name.len() + object.class.len() + shape
}
