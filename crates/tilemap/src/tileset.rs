//! The pictures of tiles, and what is known about each.

use std::collections::BTreeMap;

use coinop_canvas::Sprite;
use coinop_math::{Limit, Vec2};

use crate::{Object, Properties, Tile};

/// A picture that is cut into tiles, or a collection of pictures that are a tile each.
///
/// ```
/// use coinop_canvas::{Color, Sprite};
/// use coinop_tilemap::{TileFrame, Tileset};
///
/// let picture = Sprite::from_fn(64, 16, |_, _| Color::BLUE)?;
/// let mut tileset = Tileset::new(picture, [16, 16]);
/// assert_eq!(tileset.tile_count(), 4);
///
/// let water = tileset.data_mut(2);
/// water.class = "water".into();
/// water.frames = vec![TileFrame::new(2, 200), TileFrame::new(3, 200)];
/// # Ok::<(), coinop_canvas::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tileset {
    /// Its name in the editor.
    pub name: String,
    /// Its custom properties.
    pub properties: Properties,
    /// How far each tile is drawn from its place, in pixels.
    pub offset: Vec2,
    pub(crate) pictures: Pictures,
    /// The greatest width or height of a tile.
    pub(crate) longest_side: f32,
    pub(crate) scaling: Scaling,
    pub(crate) data: BTreeMap<u32, TileData>,
}

#[derive(Clone, Debug)]
pub(crate) enum Pictures {
    Atlas(Atlas),
    Collection(BTreeMap<u32, Sprite>),
}

impl Default for Pictures {
    fn default() -> Self {
        Self::Collection(BTreeMap::new())
    }
}

/// Tiles in the rows and columns of one picture.
#[derive(Clone, Debug)]
pub(crate) struct Atlas {
    pub(crate) picture: Sprite,
    pub(crate) tile_size: [u32; 2],
    pub(crate) margin: u32,
    pub(crate) spacing: u32,
    pub(crate) columns: u32,
    pub(crate) rows: u32,
}

/// How a tile fits the box that it is drawn in.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scaling {
    /// On a tile layer the box is the cell, and not the tile's own size.
    pub(crate) fills_cell: bool,
    pub(crate) keeps_proportions: bool,
}

/// What a tileset says about one of its tiles.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TileData {
    /// Its class in Tiled, or the first of its enum tags in LDtk.
    pub class: String,
    /// Its custom properties. From LDtk, each enum tag is a property that is `true`, and the
    /// custom data is the text `data`.
    pub properties: Properties,
    /// Its collision shapes, in pixels from the top left of its unflipped picture.
    pub shapes: Vec<Object>,
    /// Its animation, which loops. A tile with no frames shows its own picture.
    pub frames: Vec<TileFrame>,
}

/// A frame of an animated tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileFrame {
    /// The tile of the same tileset that shows.
    pub id: u32,
    /// How long it shows.
    pub milliseconds: u32,
}

impl TileFrame {
    /// Shows the tile `id` for so long.
    pub const fn new(id: u32, milliseconds: u32) -> Self {
        Self { id, milliseconds }
    }
}

impl Tileset {
    /// Cuts `picture` into tiles of `[width, height]` pixels, with ids from 0 along its rows. What
    /// is left over at the right and the bottom is not used.
    pub fn new(picture: Sprite, tile_size: [u32; 2]) -> Self {
        Self::spaced(picture, tile_size, 0, 0)
    }

    /// Like [`new`](Self::new), for a picture with a `margin` around its tiles and `spacing`
    /// between them, both in pixels.
    pub fn spaced(picture: Sprite, tile_size: [u32; 2], margin: u32, spacing: u32) -> Self {
        Self::of_atlas(Atlas::new(picture.smooth(false), tile_size, margin, spacing))
    }

    pub(crate) fn of_atlas(atlas: Atlas) -> Self {
        let longest_side = atlas.tile_size[0].max(atlas.tile_size[1]) as f32;
        Self { pictures: Pictures::Atlas(atlas), longest_side, ..Self::default() }
    }

    pub(crate) fn of_collection(pictures: BTreeMap<u32, Sprite>) -> Self {
        let sizes = pictures.values().map(Sprite::size);
        let longest_side = sizes.map(|size| size.x.at_least(size.y)).fold(0.0, f32::at_least);
        Self { pictures: Pictures::Collection(pictures), longest_side, ..Self::default() }
    }

    /// How many tiles it has. In a collection, the ids may have gaps.
    pub fn tile_count(&self) -> u32 {
        match &self.pictures {
            Pictures::Atlas(atlas) => atlas.count(),
            Pictures::Collection(pictures) => pictures.len() as u32,
        }
    }

    /// The picture of a tile, if there is one with this id.
    pub fn sprite(&self, id: u32) -> Option<Sprite> {
        match &self.pictures {
            Pictures::Atlas(atlas) => atlas.tile(id),
            Pictures::Collection(pictures) => pictures.get(&id).cloned(),
        }
    }

    /// What is known about a tile, if anything.
    pub fn data(&self, id: u32) -> Option<&TileData> {
        self.data.get(&id)
    }

    /// What is known about a tile, to add to or change.
    pub fn data_mut(&mut self, id: u32) -> &mut TileData {
        self.data.entry(id).or_default()
    }

    pub(crate) fn contains(&self, id: u32) -> bool {
        match &self.pictures {
            Pictures::Atlas(atlas) => id < atlas.count(),
            Pictures::Collection(pictures) => pictures.contains_key(&id),
        }
    }

    /// The tile that shows in place of `id` at this time.
    pub(crate) fn frame(&self, id: u32, seconds: f32) -> u32 {
        let frames = self.data(id).map_or(&[][..], |data| &data.frames);
        let length: i64 = frames.iter().map(|frame| i64::from(frame.milliseconds)).sum();
        let now = (f64::from(seconds) * 1000.0).round() as i64;
        let mut left = now.rem_euclid(length.max(1));
        for frame in frames {
            left -= i64::from(frame.milliseconds);
            if left < 0 {
                return frame.id;
            }
        }
        id
    }
}

impl Atlas {
    pub(crate) fn new(picture: Sprite, tile_size: [u32; 2], margin: u32, spacing: u32) -> Self {
        let fitting = |side: f32, tile: u32| match tile {
            0 => 0,
            _ => {
                let room = (side as u64 + u64::from(spacing)).saturating_sub(margin.into());
                (room / (u64::from(tile) + u64::from(spacing))) as u32
            }
        };
        let columns = fitting(picture.size().x, tile_size[0]);
        let rows = fitting(picture.size().y, tile_size[1]);
        Self { picture, tile_size, margin, spacing, columns, rows }
    }

    fn count(&self) -> u32 {
        self.columns.saturating_mul(self.rows).min(Tile::IDS)
    }

    fn tile(&self, id: u32) -> Option<Sprite> {
        if id >= self.count() {
            return None;
        }
        let [width, height] = self.tile_size;
        let start = |index: u32, side: u32| self.margin + index * side + index * self.spacing;
        let x = start(id % self.columns, width);
        let y = start(id / self.columns, height);
        Some(self.picture.part(x, y, width, height))
    }
}
