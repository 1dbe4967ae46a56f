//! One layer of a map.

use std::collections::BTreeMap;
use std::sync::Arc;

use coinop_canvas::{Color, Sprite};
use coinop_math::{Cell, Grid, Rect, Vec2};

use crate::tiles::Tiles;
use crate::{Layout, Object, Properties, Tile};

/// A layer of tiles, of objects or with a picture, or a group of layers.
///
/// Every layer answers every question: a layer of tiles has no objects, and a layer of objects has
/// no tiles. The visibility, opacity, tint and parallax of a group apply to all layers in it.
///
/// ```
/// use coinop_tilemap::{Layout, Map, Orientation, Tile};
///
/// let mut map = Map::new(Layout::new(Orientation::Orthogonal, [20, 12], [16, 16]));
/// let coins = map.add_layer("coins");
/// coins.set_tile([3, 4], Tile::new(9));
///
/// let cell = coins.layout().cell_at([50.0, 70.0]);
/// assert_eq!(coins.tile(cell), Some(Tile::new(9)));
/// coins.set_tile(cell, None);
/// assert_eq!(coins.tiles().count(), 0);
/// ```
#[derive(Clone, Debug)]
pub struct Layer {
    /// Its name in the editor.
    pub name: String,
    /// Its class in Tiled.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// Whether it is drawn.
    pub is_visible: bool,
    /// From 0 for clear to 1 for opaque.
    pub opacity: f32,
    /// The colour that its pictures are multiplied by.
    pub tint: Color,
    /// How fast it scrolls: 1 is with the map, 0.5 is far away, and 0 stays with the view.
    pub parallax: Vec2,
    /// The layer is in its own place when the centre of the view is here.
    pub(crate) parallax_origin: Vec2,
    /// LDtk shrinks a layer that is far away.
    pub(crate) parallax_scale: f32,
    pub(crate) is_additive: bool,
    /// The index of the group that it is in, which is lower than its own.
    pub(crate) group: Option<usize>,
    pub(crate) layout: Layout,
    pub(crate) tiles: Arc<Tiles>,
    pub(crate) objects: Arc<Vec<Object>>,
    pub(crate) image: Option<Image>,
    pub(crate) int_grid: Option<Arc<IntGrid>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Image {
    pub(crate) sprite: Sprite,
    /// Without the layer's offset.
    pub(crate) rect: Rect,
    pub(crate) repeats: [bool; 2],
    /// Where it ends, if it does not repeat for ever.
    pub(crate) clip: Option<Rect>,
}

#[derive(Debug)]
pub(crate) struct IntGrid {
    pub(crate) values: Grid<i32>,
    pub(crate) names: BTreeMap<i32, String>,
}

impl Layer {
    pub(crate) fn new(name: String, layout: Layout) -> Self {
        Self {
            name,
            class: String::new(),
            properties: Properties::default(),
            is_visible: true,
            opacity: 1.0,
            tint: Color::WHITE,
            parallax: Vec2::splat(1.0),
            parallax_origin: Vec2::ZERO,
            parallax_scale: 1.0,
            is_additive: false,
            group: None,
            layout,
            tiles: Arc::default(),
            objects: Arc::default(),
            image: None,
            int_grid: None,
        }
    }

    /// Where its cells are in the map, with the layer's offset. In LDtk, each layer may have cells
    /// of another size.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How far it is moved, in pixels, together with the groups that it is in. The positions of
    /// its objects include this.
    pub fn offset(&self) -> Vec2 {
        self.layout.offset
    }

    /// The tile in a cell. Where LDtk has stacked several, it is the topmost.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.tiles.get(cell)
    }

    /// Puts a tile in a cell, or empties the cell with `None`. The cell may be outside the grid,
    /// as far as [`Layout::MAX_CELL`]. Copies of the map do not change.
    pub fn set_tile(&mut self, cell: Cell, tile: impl Into<Option<Tile>>) {
        Arc::make_mut(&mut self.tiles).set(cell, tile.into());
    }

    /// Sets a tile for each cell of `grid`, to what `tile_for` makes of the value there.
    pub fn fill<T>(&mut self, grid: &Grid<T>, mut tile_for: impl FnMut(&T) -> Option<Tile>) {
        let tiles = Arc::make_mut(&mut self.tiles);
        for (cell, value) in grid.iter() {
            tiles.set(cell, tile_for(value));
        }
    }

    /// Every tile with its cell.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.tiles.iter()
    }

    /// Its objects or entities, in the order that they are drawn.
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// Its objects, to add to, change or remove. Copies of the map do not change.
    pub fn objects_mut(&mut self) -> &mut Vec<Object> {
        Arc::make_mut(&mut self.objects)
    }

    /// The picture of an image layer.
    pub fn image(&self) -> Option<&Sprite> {
        self.image.as_ref().map(|image| &image.sprite)
    }

    /// The values of an IntGrid layer of LDtk, with 0 for an empty cell.
    pub fn int_grid(&self) -> Option<&Grid<i32>> {
        self.int_grid.as_ref().map(|grid| &grid.values)
    }

    /// The name that LDtk has for a value of this IntGrid layer.
    pub fn value_name(&self, value: i32) -> Option<&str> {
        self.int_grid.as_ref()?.names.get(&value).map(String::as_str)
    }
}
