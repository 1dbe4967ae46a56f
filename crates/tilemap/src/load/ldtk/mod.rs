//! Projects of LDtk.

mod document;
mod entities;
mod tiles;

use std::sync::Arc;

use coinop_math::{Grid, Limit, Rect, Vec2};

use super::files::{Files, cell_count, check_tile_size, parse_json};
use crate::layer::{Image, IntGrid};
use crate::properties::parse_color;
use crate::{Error, Layer, Layout, Map, Orientation, Tile, Tileset};

/// What the levels of a project share.
struct Loader {
    definitions: document::Definitions,
    grid_size: u32,
    /// One for each definition, once a layer has used it. A picture that only the editor shows
    /// need not be part of a game.
    tilesets: Vec<Option<Arc<Tileset>>>,
}

/// At least one level, and at most `max_levels`.
pub(super) fn load(files: &mut Files, path: &str, max_levels: usize) -> Result<Vec<Map>, Error> {
    files.open(path, |files, text| {
        let project: document::Project = parse_json(text)?;
        if project.defs.tilesets.len() > Tile::TILESETS {
            return Err(Error::limit(format!("it has more than {} tilesets", Tile::TILESETS)));
        }
        let mut loader = Loader {
            tilesets: vec![None; project.defs.tilesets.len()],
            definitions: project.defs,
            grid_size: project.default_grid_size.unwrap_or(16),
        };
        check_tile_size([loader.grid_size; 2])?;
        let in_worlds = project.worlds.into_iter().flat_map(|world| world.levels);
        let mut maps = Vec::new();
        for level in project.levels.into_iter().chain(in_worlds).take(max_levels) {
            let place = format!("level {:?}", level.identifier);
            let map = whole(files, level).and_then(|level| loader.level(files, &level, &place));
            maps.push(map.map_err(|error| error.at(&place))?);
        }
        if maps.is_empty() {
            return Err(Error::invalid("the project has no levels"));
        }
        let unused = Arc::new(Tileset::default());
        let tilesets = loader.tilesets.into_iter().map(|it| it.unwrap_or_else(|| unused.clone()));
        let tilesets: Vec<_> = tilesets.collect();
        for map in &mut maps {
            map.tilesets.clone_from(&tilesets);
        }
        Ok(maps)
    })
}

/// A level with its layers, which may be in a file of its own. The paths in such a file still
/// start from the project's folder.
fn whole(files: &mut Files, level: document::Level) -> Result<document::Level, Error> {
    match (&level.layer_instances, &level.external_rel_path) {
        (Some(_), _) => Ok(level),
        (None, Some(path)) => files.open(&files.resolve(path), |_, text| {
            let level: document::Level = parse_json(text)?;
            match level.layer_instances {
                Some(_) => Ok(level),
                None => Err(Error::invalid("the level's own file has no layers")),
            }
        }),
        (None, None) => Err(Error::invalid("it has neither layers nor a file of its own")),
    }
}

impl Loader {
    fn level(
        &mut self,
        files: &mut Files,
        level: &document::Level,
        place: &str,
    ) -> Result<Map, Error> {
        let size = [level.px_wid, level.px_hei];
        let cells = size.map(|side| side.div_ceil(self.grid_size).try_into().unwrap_or(i32::MAX));
        cell_count(cells)?;
        let mut map = Map::new(Layout::new(Orientation::Orthogonal, cells, [self.grid_size; 2]));
        map.name.clone_from(&level.identifier);
        map.file = files.current().to_string();
        map.bounds = Rect::at(Vec2::ZERO, size.map(|side| side as f32));
        map.export_bounds = map.bounds;
        map.world_position = Vec2::new(level.world_x as f32, level.world_y as f32);
        map.background = level.background_color.as_deref().map(parse_color).transpose()?;
        map.properties = entities::fields(files, &level.field_instances, &map.layout, place)?;
        if let Some(image) = background(files, level, map.bounds)? {
            map.add_layer("__background").image = Some(image);
        }
        for source in level.layer_instances.iter().flatten().rev() {
            let in_layer = |error: Error| error.at(format_args!("layer {:?}", source.identifier));
            map.layers.push(self.layer(files, source, map.bounds, place).map_err(in_layer)?);
        }
        Ok(map)
    }

    fn layer(
        &mut self,
        files: &mut Files,
        source: &document::Layer,
        bounds: Rect,
        level: &str,
    ) -> Result<Layer, Error> {
        let size = [source.columns, source.rows];
        let cell_size = [source.grid_size; 2];
        let count = cell_count(size)?;
        check_tile_size(cell_size)?;
        let has_tiles = !source.auto_layer_tiles.is_empty() || !source.grid_tiles.is_empty();
        let tileset = if has_tiles { Some(self.tileset(files, source.tileset_uid)?) } else { None };
        let uid = source.layer_def_uid;
        let definition = self.definitions.layers.iter().find(|layer| layer.uid == uid);
        let definition = definition.ok_or_else(|| Error::invalid("it has no definition"))?;

        let layout = Layout::new(Orientation::Orthogonal, size, cell_size);
        let mut layer = Layer::new(source.identifier.clone(), layout);
        layer.layout.offset = Vec2::new(source.offset_x as f32, source.offset_y as f32);
        layer.is_visible = source.visible.unwrap_or(true);
        layer.opacity = source.opacity.unwrap_or(1.0);
        layer.parallax -= Vec2::new(definition.parallax_factor_x, definition.parallax_factor_y);
        if definition.parallax_scaling {
            layer.parallax_scale = layer.parallax.x.at_least(0.01);
        } else {
            layer.parallax_origin = bounds.center();
        }
        if let Some((tileset, index)) = tileset {
            layer.tiles = Arc::new(tiles::tiles(files, source, definition, &tileset, index)?);
        }
        if source.kind == "IntGrid" {
            let found = source.int_grid_csv.len();
            let wrong = || Error::invalid(format!("it has {found} values, but must have {count}"));
            let values = Grid::from_vec(size, source.int_grid_csv.clone()).ok_or_else(wrong)?;
            let names = definition.int_grid_values.iter();
            let names = names.filter_map(|it| Some((it.value, it.identifier.clone()?))).collect();
            layer.int_grid = Some(Arc::new(IntGrid { values, names }));
        }
        for entity in &source.entity_instances {
            let object = entities::entity(files, entity, &layer.layout, level)?;
            layer.objects_mut().push(object);
        }
        Ok(layer)
    }

    /// A tileset and its index.
    fn tileset(
        &mut self,
        files: &mut Files,
        uid: Option<i64>,
    ) -> Result<(Arc<Tileset>, usize), Error> {
        let index = self.definitions.tilesets.iter().position(|tileset| Some(tileset.uid) == uid);
        let index = index.ok_or_else(|| Error::invalid("it has tiles, but no tileset"))?;
        let tileset = match &self.tilesets[index] {
            Some(tileset) => tileset.clone(),
            None => Arc::new(tiles::tileset(files, &self.definitions.tilesets[index])?),
        };
        self.tilesets[index] = Some(tileset.clone());
        Ok((tileset, index))
    }
}

fn background(
    files: &mut Files,
    level: &document::Level,
    bounds: Rect,
) -> Result<Option<Image>, Error> {
    let (Some(path), Some(place)) = (&level.bg_rel_path, &level.background_place) else {
        return Ok(None);
    };
    let sprite = files.picture(path, None)?;
    let repeats = level.bg_pos.as_deref() == Some("Repeat");
    let rect = if repeats {
        let spare = bounds.size() - sprite.size();
        Rect::at([spare.x * level.bg_pivot_x, spare.y * level.bg_pivot_y], sprite.size())
    } else {
        // The crop is not in whole pixels, so the whole picture is drawn and the level clips it.
        let [scale_x, scale_y] = place.scale;
        let crop = Vec2::new(place.crop_rect[0] * scale_x, place.crop_rect[1] * scale_y);
        let size = [sprite.size().x * scale_x, sprite.size().y * scale_y];
        Rect::at(Vec2::from(place.top_left_px) - crop, size)
    };
    Ok(Some(Image { sprite, rect, repeats: [repeats; 2], clip: Some(bounds) }))
}
