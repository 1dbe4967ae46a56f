//! Tiled's tilesets, and the global ids that stand for their tiles.

use std::collections::BTreeMap;

use coinop_math::Vec2;

use super::{Loader, color, document, parse, properties, tmx, unsupported};
use crate::load::files::{Files, check_tile_size};
use crate::tileset::{Atlas, Scaling};
use crate::{Error, Layout, Orientation, Tile, TileData, TileFrame, Tileset};

/// A tileset of the map or of one of its templates.
pub(super) struct Loaded {
    pub(super) tileset: Tileset,
    /// The point of a tile object that its position gives, as a share of its size.
    pub(super) alignment: Option<Vec2>,
    /// The file, if it has one of its own.
    path: Option<String>,
}

/// For each tileset that a file names, its first global id and its index among the loaded ones.
#[derive(Default)]
pub(super) struct GlobalIds(BTreeMap<u32, usize>);

impl Loader {
    pub(super) fn global_ids(
        &mut self,
        files: &mut Files,
        sets: impl IntoIterator<Item = document::Tileset>,
    ) -> Result<GlobalIds, Error> {
        let mut ids = GlobalIds::default();
        for set in sets {
            let first = set.firstgid.ok_or_else(|| Error::invalid("a tileset has no firstgid"))?;
            ids.0.insert(first, self.add_tileset(files, set)?);
        }
        Ok(ids)
    }

    /// The tile that a global id stands for. 0 is an empty cell.
    pub(super) fn tile(&self, ids: &GlobalIds, global_id: u32) -> Result<Option<Tile>, Error> {
        let number = global_id & !Tile::FLAGS;
        if number == 0 {
            return Ok(None);
        }
        match ids.0.range(..=number).next_back() {
            Some((first, &index)) if self.tilesets[index].tileset.contains(number - first) => {
                Ok(Some(Tile::of_tileset(index, number - first).toggled(global_id)))
            }
            _ => Err(Error::invalid(format!("no tileset has the tile with the number {number}"))),
        }
    }

    fn add_tileset(&mut self, files: &mut Files, set: document::Tileset) -> Result<usize, Error> {
        let Some(source) = &set.source else {
            let name = set.name.clone().unwrap_or_default();
            let result = self.convert_tileset(files, set);
            return result.map_err(|error| error.at(format_args!("tileset {name:?}")));
        };
        let path = files.resolve(source);
        if let Some(index) = self.tilesets.iter().position(|it| it.path.as_ref() == Some(&path)) {
            return Ok(index);
        }
        let index = files.open(&path, |files, text| {
            self.add_tileset(files, parse(text, "tileset", tmx::tileset)?)
        })?;
        self.tilesets[index].path = Some(path);
        Ok(index)
    }

    fn convert_tileset(
        &mut self,
        files: &mut Files,
        set: document::Tileset,
    ) -> Result<usize, Error> {
        let mut tileset = pictures(files, &set)?;
        tileset.name = set.name.unwrap_or_default();
        let place = format!("tileset {:?}", tileset.name);
        tileset.properties = properties::convert(files, &set.properties, &place)?;
        tileset.offset = set.tileoffset.unwrap_or_default();
        tileset.scaling = Scaling {
            fills_cell: set.tilerendersize.as_deref() == Some("grid"),
            keeps_proportions: set.fillmode.as_deref() == Some("preserve-aspect-fit"),
        };
        for tile in set.tiles {
            let id = tile.id;
            let data = self.tile_data(files, tile, &tileset, &format!("{place}, tile {id}"));
            tileset.data.insert(id, data.map_err(|error| error.at(format_args!("tile {id}")))?);
        }
        if self.tilesets.len() == Tile::TILESETS {
            return Err(Error::limit(format!("the map has more than {} tilesets", Tile::TILESETS)));
        }
        let alignment = alignment(set.objectalignment.as_deref())?;
        self.tilesets.push(Loaded { tileset, alignment, path: None });
        Ok(self.tilesets.len() - 1)
    }

    fn tile_data(
        &mut self,
        files: &mut Files,
        tile: document::Tile,
        tileset: &Tileset,
        place: &str,
    ) -> Result<TileData, Error> {
        if let Some(frame) = tile.animation.iter().find(|frame| !tileset.contains(frame.tileid)) {
            let id = frame.tileid;
            return Err(Error::invalid(format!("its animation shows tile {id}, which is missing")));
        }
        let flat = Layout::new(Orientation::Orthogonal, [1, 1], [1, 1]);
        let objects = tile.objectgroup.map(|group| group.objects).unwrap_or_default();
        Ok(TileData {
            class: tile.class.unwrap_or_default(),
            properties: properties::convert(files, &tile.properties, place)?,
            shapes: self.objects(files, objects, &GlobalIds::default(), &flat)?,
            frames: tile
                .animation
                .iter()
                .map(|it| TileFrame::new(it.tileid, it.duration))
                .collect(),
        })
    }
}

/// A tileset with nothing but its pictures.
fn pictures(files: &mut Files, set: &document::Tileset) -> Result<Tileset, Error> {
    let too_many = || Error::limit(format!("it has more than {} tiles", Tile::IDS));
    let (Some(width), Some(height)) = (set.tilewidth, set.tileheight) else {
        return Err(Error::invalid("a tileset must have a tilewidth and a tileheight"));
    };
    if let Some(source) = set.image.as_deref().filter(|source| !source.is_empty()) {
        check_tile_size([width, height])?;
        let picture = files.picture(source, color(&set.transparentcolor)?)?;
        let margin = set.margin.unwrap_or(0);
        let atlas = Atlas::new(picture, [width, height], margin, set.spacing.unwrap_or(0));
        if atlas.columns * atlas.rows > Tile::IDS {
            return Err(too_many());
        }
        return Ok(Tileset::of_atlas(atlas));
    }
    let mut collection = BTreeMap::new();
    for tile in &set.tiles {
        let Some(source) = &tile.image else { continue };
        if tile.id >= Tile::IDS {
            return Err(too_many());
        }
        let [x, y] = [tile.x, tile.y].map(Option::unwrap_or_default);
        let [width, height] = [tile.width, tile.height].map(|side| side.unwrap_or(u32::MAX));
        collection.insert(tile.id, files.picture(source, None)?.part(x, y, width, height));
    }
    Ok(Tileset::of_collection(collection))
}

#[rustfmt::skip]
fn alignment(name: Option<&str>) -> Result<Option<Vec2>, Error> {
    let share = match name {
        None | Some("unspecified") => return Ok(None),
        Some("topleft")     => [0.0, 0.0],
        Some("top")         => [0.5, 0.0],
        Some("topright")    => [1.0, 0.0],
        Some("left")        => [0.0, 0.5],
        Some("center")      => [0.5, 0.5],
        Some("right")       => [1.0, 0.5],
        Some("bottomleft")  => [0.0, 1.0],
        Some("bottom")      => [0.5, 1.0],
        Some("bottomright") => [1.0, 1.0],
        Some(other) => return Err(unsupported("the object alignment", other)),
    };
    Ok(Some(share.into()))
}
