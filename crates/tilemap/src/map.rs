//! The map itself.

use std::sync::Arc;

use coinop_canvas::Color;
use coinop_math::{Cell, Grid, Rect, Transform, Vec2};

use crate::draw::Placed;
use crate::{
    Error, Layer, Layout, Object, ObjectId, Orientation, Properties, Tile, TileData, Tileset,
};

/// A map of Tiled, a level of LDtk, or a map that was made in code.
///
/// A clone is cheap, because it shares the tiles, objects and pictures until one of the two changes
/// them. So a game can keep the map as it was loaded, and play on a clone.
///
/// ```
/// use coinop_canvas::{Color, Sprite};
/// use coinop_math::Grid;
/// use coinop_tilemap::{Map, Tile, Tileset};
///
/// let tileset = Tileset::new(Sprite::from_fn(8, 8, |_, _| Color::BROWN)?, [8, 8]);
/// let walls = Grid::from_fn([10, 6], |[_, row]| row == 5);
/// let map = Map::from_grid(&walls, tileset, |&is_wall| is_wall.then(|| Tile::new(0)));
///
/// let mut dug = map.clone();
/// dug.layer_mut("tiles")?.set_tile([2, 5], None);
/// assert_eq!(map.layer("tiles")?.tiles().count(), 10);
/// assert_eq!(dug.layer("tiles")?.tiles().count(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Map {
    /// The name of an LDtk level, or of a Tiled map's file without its folder and extension.
    pub name: String,
    /// Its class in Tiled.
    pub class: String,
    /// Its custom properties, or the fields of an LDtk level.
    pub properties: Properties,
    /// The colour that is drawn under the lowest layer, within the map's bounds.
    pub background: Option<Color>,
    /// Where the top left of an LDtk level is in its world.
    pub world_position: Vec2,
    pub(crate) file: String,
    pub(crate) layout: Layout,
    pub(crate) bounds: Rect,
    /// What the editor exports, which may be more than the bounds.
    pub(crate) export_bounds: Rect,
    pub(crate) exports_background: bool,
    pub(crate) tilesets: Vec<Arc<Tileset>>,
    pub(crate) layers: Vec<Layer>,
}

impl Map {
    /// A map with no tilesets and no layers.
    pub fn new(layout: Layout) -> Self {
        Self {
            name: String::new(),
            class: String::new(),
            properties: Properties::default(),
            background: None,
            world_position: Vec2::ZERO,
            file: String::new(),
            layout,
            bounds: layout.bounds(),
            export_bounds: layout.bounds(),
            exports_background: true,
            tilesets: Vec::new(),
            layers: Vec::new(),
        }
    }

    /// An orthogonal map with one layer, `"tiles"`, that has the tile which `tile_for` makes of
    /// each value. Its cells have the size of the tileset's first tile.
    pub fn from_grid<T>(
        grid: &Grid<T>,
        tileset: Tileset,
        tile_for: impl FnMut(&T) -> Option<Tile>,
    ) -> Self {
        let cell_size = tileset.sprite(0).map_or([1, 1], |tile| [tile.width(), tile.height()]);
        let mut map = Self::new(Layout::new(Orientation::Orthogonal, grid.size(), cell_size));
        map.add_tileset(tileset);
        map.add_layer("tiles").fill(grid, tile_for);
        map
    }

    /// Adds a tileset, and returns its number for [`Tile::of_tileset`].
    pub fn add_tileset(&mut self, tileset: Tileset) -> usize {
        self.tilesets.push(Arc::new(tileset));
        self.tilesets.len() - 1
    }

    /// Adds an empty layer on top, which takes both tiles and objects.
    pub fn add_layer(&mut self, name: impl Into<String>) -> &mut Layer {
        self.layers.push_mut(Layer::new(name.into(), self.layout))
    }

    /// The size and arrangement of its cells.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The rectangle that it covers, in pixels. For an infinite map it is the one around the
    /// chunks that had tiles when it was loaded, so it may start left of or above zero.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Its tilesets, in the editor's order.
    pub fn tilesets(&self) -> impl ExactSizeIterator<Item = &Tileset> {
        self.tilesets.iter().map(Arc::as_ref)
    }

    /// The class, properties, collision shapes and animation of a tile, if it has any.
    pub fn tile_data(&self, tile: Tile) -> Option<&TileData> {
        self.tilesets.get(tile.tileset())?.data(tile.id())
    }

    /// The class of a tile, which is empty if it has none.
    pub fn tile_class(&self, tile: Tile) -> &str {
        self.tile_data(tile).map_or("", |data| &data.class)
    }

    /// The collision shapes of a tile in a cell of `layer`, moved and flipped as its picture is.
    /// Each comes with the points of its outline in the map's pixels.
    pub fn tile_shapes(
        &self,
        layer: &Layer,
        cell: Cell,
        tile: Tile,
    ) -> impl Iterator<Item = (&Object, Vec<Vec2>)> {
        let rect = layer.layout.cell_rect(cell);
        let tileset = self.tilesets.get(tile.tileset());
        let placed =
            tileset.and_then(|it| Placed::in_cell(it, tile, tile.id(), &layer.layout, rect));
        self.shapes_through(tile, placed.map(|placed| placed.transform()).unwrap_or_default())
    }

    pub(crate) fn shapes_through(
        &self,
        tile: Tile,
        to_map: Transform,
    ) -> impl Iterator<Item = (&Object, Vec<Vec2>)> {
        let shapes = self.tile_data(tile).into_iter().flat_map(|data| &data.shapes);
        shapes
            .map(move |shape| (shape, shape.points().iter().map(|&it| to_map.apply(it)).collect()))
    }

    /// The first tile that has this class, such as `"open-door"`.
    pub fn tile_of_class(&self, class: &str) -> Result<Tile, Error> {
        let tiles = self.tilesets().enumerate().flat_map(|(index, tileset)| {
            tileset.data.iter().map(move |(&id, data)| (Tile::of_tileset(index, id), data))
        });
        let classes = self.tilesets().flat_map(|set| set.data.values()).map(|data| &*data.class);
        let mut found = tiles.filter(|(_, data)| data.class == class).map(|(tile, _)| tile);
        found.next().ok_or_else(|| self.missing("tile of the class", class, classes))
    }

    /// All layers from the lowest to the topmost. A group comes just before the layers in it.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// All layers, to change.
    pub fn layers_mut(&mut self) -> &mut [Layer] {
        &mut self.layers
    }

    /// The lowest layer with this name. The names of groups may stand before it, as in
    /// `"cave/walls"`.
    pub fn layer(&self, name: &str) -> Result<&Layer, Error> {
        Ok(&self.layers[self.layer_index(name)?])
    }

    /// The same layer as [`layer`](Self::layer) gives, to change.
    pub fn layer_mut(&mut self, name: &str) -> Result<&mut Layer, Error> {
        let index = self.layer_index(name)?;
        Ok(&mut self.layers[index])
    }

    /// The objects of all layers, hidden ones too.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(Layer::objects)
    }

    /// The objects that have this class.
    pub fn objects_of(&self, class: &str) -> impl Iterator<Item = &Object> {
        self.objects().filter(move |object| object.class == class)
    }

    /// The first object with this name or, if there is none, the first with this class.
    pub fn object(&self, name: &str) -> Result<&Object, Error> {
        let named = self.objects().find(|object| object.name == name);
        let found = named.or_else(|| self.objects().find(|object| object.class == name));
        let known = self.objects().flat_map(|object| [&*object.name, &*object.class]);
        found.ok_or_else(|| self.missing("object with the name or class", name, known))
    }

    /// The object that a property refers to, if it is in this map.
    pub fn object_by_id(&self, id: &ObjectId) -> Option<&Object> {
        self.objects().find(|object| object.id == *id)
    }

    pub(crate) fn layer_index(&self, name: &str) -> Result<usize, Error> {
        let known = self.layers.iter().map(|layer| &*layer.name);
        self.find_layer(name).ok_or_else(|| self.missing("layer", name, known))
    }

    pub(crate) fn find_layer(&self, name: &str) -> Option<usize> {
        self.layers.iter().position(|layer| self.is_called(layer, name))
    }

    fn is_called(&self, layer: &Layer, name: &str) -> bool {
        let Some(rest) = name.strip_suffix(&layer.name) else { return false };
        match (rest.strip_suffix('/'), self.group_of(layer)) {
            (Some(groups), Some(group)) => self.is_called(group, groups),
            _ => rest.is_empty(),
        }
    }

    /// A layer, and then the groups around it from the inside out.
    pub(crate) fn with_groups<'a>(&'a self, layer: &'a Layer) -> impl Iterator<Item = &'a Layer> {
        // The count ends the walk if a game has swapped layers so that a group is inside itself.
        std::iter::successors(Some(layer), |layer| self.group_of(layer)).take(self.layers.len())
    }

    fn group_of(&self, layer: &Layer) -> Option<&Layer> {
        self.layers.get(layer.group?)
    }

    /// The index after a layer and all that it holds.
    pub(crate) fn end_of(&self, index: usize) -> usize {
        let is_inside = |layer: &&Layer| layer.group.is_some_and(|group| group >= index);
        index + 1 + self.layers[index + 1..].iter().take_while(is_inside).count()
    }

    fn missing<'a>(&self, what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Error {
        Error::missing(what, name, known).in_file(&self.file)
    }
}
