//! LDtk's tilesets and tiles.

#![expect(
    clippy::disallowed_types,
    reason = "the hash tables are only looked up, so they have no order"
)]

use std::collections::{BTreeMap, HashMap, HashSet};

use coinop_canvas::{Canvas, Color, Sprite};
use coinop_math::{Cell, Rect, Vec2};

use super::document;
use crate::draw::{Look, Placed};
use crate::load::files::{Files, check_cell, check_tile_size};
use crate::tiles::{Loose, Tiles};
use crate::tileset::{Atlas, Pictures};
use crate::{Error, Tile, Tileset, Value};

/// A tileset with its picture. The editor's own icons are in no file, and give no pictures.
pub(super) fn tileset(files: &mut Files, source: &document::Tileset) -> Result<Tileset, Error> {
    let mut tileset = Tileset::default();
    if let Some(path) = &source.rel_path {
        let tile_size = [source.tile_grid_size; 2];
        check_tile_size(tile_size)?;
        let picture = files.picture(path, None)?;
        let mut atlas =
            Atlas::new(picture, tile_size, source.padding.into(), source.spacing.into());
        // LDtk counts a tile that the picture's edge cuts off.
        let size: [f32; 2] = atlas.picture.size().into();
        let room = size.map(|side| (side as u32).saturating_sub(2 * atlas.margin));
        [atlas.columns, atlas.rows] = room.map(|it| it.div_ceil(tile_size[0] + atlas.spacing));
        tileset = Tileset::of_atlas(atlas);
    }
    tileset.name.clone_from(&source.identifier);
    for tag in &source.enum_tags {
        files.count(tag.tile_ids.len().saturating_mul(1024 + 2 * tag.enum_value_id.len()))?;
        for &id in &tag.tile_ids {
            let data = tileset.data_mut(id);
            data.properties.set(&tag.enum_value_id, Value::Bool(true));
            if data.class.is_empty() {
                data.class.clone_from(&tag.enum_value_id);
            }
        }
    }
    for custom in &source.custom_data {
        tileset.data_mut(custom.tile_id).properties.set("data", Value::Text(custom.data.clone()));
    }
    Ok(tileset)
}

/// The tiles of a layer, from the tileset with this index.
pub(super) fn tiles(
    files: &mut Files,
    source: &document::Layer,
    definition: &document::LayerDefinition,
    tileset: &Tileset,
    index: usize,
) -> Result<Tiles, Error> {
    let mut tiles = Tiles::default();
    let Pictures::Atlas(atlas) = &tileset.pictures else { return Ok(tiles) };
    let grid = source.grid_size as i32;
    let is_regular = atlas.tile_size[0] == source.grid_size;
    let spare = grid as f32 - atlas.tile_size[0] as f32;
    let alignment = Vec2::new(definition.tile_pivot_x, definition.tile_pivot_y) * spare;
    // The opaque tiles on the grid, and the cells that any other tile has touched.
    let mut stacks: BTreeMap<Cell, Vec<Tile>> = BTreeMap::new();
    let mut crossed = HashSet::new();
    for (order, placed) in (0..).zip(source.auto_layer_tiles.iter().chain(&source.grid_tiles)) {
        let cell = placed.px.map(|px| px.saturating_add(grid / 2).div_euclid(grid));
        check_cell(cell)?;
        let (tile, size) = tile(placed, atlas, tileset, index)?;
        let beyond = |axis: usize| placed.px[axis].wrapping_sub(cell[axis].wrapping_mul(grid));
        // A tile is drawn from the bottom of its cell, and LDtk gives its top.
        let lowered = Vec2::new(beyond(0) as f32, beyond(1) as f32 + size.y - grid as f32);
        let shift = lowered + alignment;
        let opacity = placed.opacity.unwrap_or(1.0);
        let is_plain = is_regular && shift == Vec2::ZERO && opacity == 1.0;

        let bytes_before = tiles.bytes();
        if is_plain && !crossed.contains(&cell) && !stacks.contains_key(&cell) {
            tiles.set(cell, Some(tile));
        } else {
            tiles.add_loose(Loose { tile, cell, shift, opacity, order });
        }
        files.count(tiles.bytes().saturating_sub(bytes_before))?;
        if is_plain {
            stacks.entry(cell).or_default().push(tile);
        } else {
            crossed.extend(cells_under(placed.px, grid));
            crossed.insert(cell);
        }
    }
    if source.opacity.is_some_and(|opacity| opacity < 1.0) {
        stacks.retain(|cell, stack| stack.len() > 1 && !crossed.contains(cell));
        tiles.flattened = flatten(files, stacks, tileset, source.grid_size)?;
    }
    Ok(tiles)
}

fn cells_under(corner: [i32; 2], grid: i32) -> [Cell; 4] {
    let [left, top] = corner.map(|px| px.div_euclid(grid));
    let [right, bottom] = corner.map(|px| px.saturating_add(grid - 1).div_euclid(grid));
    [[left, top], [right, top], [left, bottom], [right, bottom]]
}

/// One picture for each stack. Tile by tile, two shadows in a corner would be twice as dark.
fn flatten(
    files: &mut Files,
    stacks: BTreeMap<Cell, Vec<Tile>>,
    tileset: &Tileset,
    side: u32,
) -> Result<BTreeMap<Cell, Sprite>, Error> {
    let mut pictures: HashMap<&[Tile], Sprite> = HashMap::new();
    let rect = Rect::new(0.0, 0.0, side as f32, side as f32);
    let mut flattened = BTreeMap::new();
    for (&cell, stack) in &stacks {
        if !pictures.contains_key(&**stack) {
            files.count((4 * side as usize * side as usize).saturating_mul(stack.len()))?;
            let mut canvas = Canvas::new(side, side);
            for placed in stack.iter().filter_map(|&it| Placed::in_rect(tileset, it, it.id(), rect))
            {
                placed.draw(&mut canvas, Look { tint: Color::WHITE, is_smooth: false });
            }
            pictures.insert(stack, canvas.to_sprite());
        }
        flattened.insert(cell, pictures[&**stack].clone());
    }
    Ok(flattened)
}

/// A tile and the size of its picture.
fn tile(
    placed: &document::Tile,
    atlas: &Atlas,
    tileset: &Tileset,
    index: usize,
) -> Result<(Tile, Vec2), Error> {
    let step = atlas.tile_size[0] + atlas.spacing;
    let [column, row] = placed.src.map(|px| px.saturating_sub(atlas.margin) / step);
    let id = row.saturating_mul(atlas.columns).saturating_add(column);
    let picture = if column < atlas.columns { tileset.sprite(id) } else { None };
    let Some(picture) = picture else {
        let cause = format!("the picture of {:?} has no tile at {:?}", tileset.name, placed.src);
        return Err(Error::invalid(cause).at(format_args!("tile at {:?}", placed.px)));
    };
    let mut tile = Tile::of_tileset(index, id);
    if placed.flips & 1 != 0 {
        tile = tile.flipped_x();
    }
    if placed.flips & 2 != 0 {
        tile = tile.flipped_y();
    }
    Ok((tile, picture.size()))
}
