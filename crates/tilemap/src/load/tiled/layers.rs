//! Tiled's layers.

use std::sync::Arc;

use coinop_canvas::Color;
use coinop_math::{Rect, Vec2};

use super::tilesets::GlobalIds;
use super::{Loader, cells, color, document, properties, unsupported};
use crate::layer::Image;
use crate::load::files::{Files, cell_count, check_cell, check_depth};
use crate::tiles::Tiles;
use crate::{Error, Layer, Map};

/// What the layers of one group have in common.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub(super) ids: &'a GlobalIds,
    pub(super) is_infinite: bool,
    pub(super) index: Option<usize>,
    pub(super) depth: usize,
}

impl Loader {
    pub(super) fn add_layers(
        &mut self,
        files: &mut Files,
        map: &mut Map,
        layers: Vec<document::Layer>,
        group: Group,
    ) -> Result<(), Error> {
        check_depth(group.depth, "groups")?;
        for layer in layers {
            let place = format!("layer {:?}", layer.name);
            self.add_layer(files, map, layer, group, &place).map_err(|error| error.at(&place))?;
        }
        Ok(())
    }

    fn add_layer(
        &mut self,
        files: &mut Files,
        map: &mut Map,
        mut source: document::Layer,
        group: Group,
        place: &str,
    ) -> Result<(), Error> {
        files.count(size_of::<Layer>() + size_of::<Tiles>())?;
        let layout = group.index.map_or(map.layout, |index| map.layers[index].layout);
        let mut layer = Layer::new(source.name.clone(), layout);
        layer.layout.offset += pair(source.offsetx, source.offsety, 0.0);
        layer.group = group.index;
        layer.class = source.class.take().unwrap_or_default();
        layer.properties = properties::convert(files, &source.properties, place)?;
        layer.is_visible = source.visible.unwrap_or(true);
        layer.opacity = source.opacity.unwrap_or(1.0);
        layer.tint = color(&source.tintcolor)?.unwrap_or(Color::WHITE);
        layer.parallax = pair(source.parallaxx, source.parallaxy, 1.0);
        layer.is_additive = match source.mode.as_deref() {
            None | Some("normal") => false,
            Some("add") => true,
            Some(other) => return Err(unsupported("the blend mode", other)),
        };
        match &*source.kind {
            "tilelayer" => {
                let size = map.layout.size();
                layer.tiles = Arc::new(self.tiles(files, source, size, group)?);
            }
            "objectgroup" => {
                let mut objects = self.objects(files, source.objects, group.ids, &layer.layout)?;
                if source.draworder.as_deref() != Some("index") {
                    objects.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
                }
                layer.objects = Arc::new(objects);
            }
            "imagelayer" => layer.image = image(files, &source)?,
            "group" => {
                let inner =
                    Group { index: Some(map.layers.len()), depth: group.depth + 1, ..group };
                map.layers.push(layer);
                return self.add_layers(files, map, source.layers, inner);
            }
            other => return Err(unsupported("the type of layer", other)),
        }
        self.offsets.push(layer.offset());
        map.layers.push(layer);
        Ok(())
    }

    fn tiles(
        &self,
        files: &mut Files,
        mut source: document::Layer,
        map_size: [i32; 2],
        group: Group,
    ) -> Result<Tiles, Error> {
        let mut chunks = std::mem::take(&mut source.chunks);
        if let Some(data) = source.data.take() {
            let width = source.width.unwrap_or(map_size[0]);
            let height = source.height.unwrap_or(map_size[1]);
            chunks.push(document::Chunk { x: 0, y: 0, width, height, data });
        }
        if chunks.is_empty() && !group.is_infinite {
            return Err(Error::invalid("it has no cells"));
        }
        let mut tiles = Tiles::default();
        for document::Chunk { x, y, width, height, data } in chunks {
            let count = cell_count([width, height])?;
            check_cell([x, y])?;
            check_cell([x + width, y + height])?;
            files.count(4 * count)?;
            let bytes_before = tiles.bytes();
            for (index, id) in (0..).zip(cells::decode(data, &source, count)?) {
                let [column, row] = [x + index % width, y + index / width];
                let in_cell = |error: Error| error.at(format_args!("cell ({column}, {row})"));
                if let Some(tile) = self.tile(group.ids, id).map_err(in_cell)? {
                    tiles.set([column, row], Some(tile));
                }
            }
            // Thin or scattered chunks take more room than their cells.
            files.count((tiles.bytes() - bytes_before).saturating_sub(4 * count))?;
        }
        Ok(tiles)
    }
}

fn image(files: &mut Files, layer: &document::Layer) -> Result<Option<Image>, Error> {
    let Some(source) = layer.image.as_deref().filter(|source| !source.is_empty()) else {
        return Ok(None);
    };
    let sprite = files.picture(source, color(&layer.transparentcolor)?)?;
    let repeats = [layer.repeatx, layer.repeaty].map(Option::unwrap_or_default);
    Ok(Some(Image { rect: Rect::at(Vec2::ZERO, sprite.size()), sprite, repeats, clip: None }))
}

pub(super) fn pair(x: Option<f32>, y: Option<f32>, default: f32) -> Vec2 {
    Vec2::new(x.unwrap_or(default), y.unwrap_or(default))
}
