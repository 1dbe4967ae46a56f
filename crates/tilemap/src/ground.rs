//! What of a map blocks the way.

#![expect(
    clippy::disallowed_types,
    reason = "the hash tables are only looked up, so they have no order"
)]

use std::collections::HashMap;

use coinop_collision::{Ground, Obstacle, Tile as Block};
use coinop_math::{Cell, Grid, Rect, Transform, Vec2};

use crate::draw::Placed;
use crate::layout::{Area, MAX_CELLS};
use crate::{Error, Layer, Layout, Map, Object, Properties, Shape, Tile, Value};

/// # Collision
impl Map {
    /// All that blocks the way, for moving bodies through the map.
    ///
    /// The names `solid`, `wall`, `walls`, `collision`, `collisions`, `one-way`, `slope-up` and
    /// `slope-down` say what blocks. Each may be a class, a property that is `true`, or the name of
    /// a layer or of an IntGrid value. Tiles with collision shapes block too. The manual's page on
    /// maps has the rules in full.
    ///
    /// It fails if the tiles of a layer are spread over more cells than a layer may have.
    ///
    /// ```
    /// # use coinop_canvas::{Color, Sprite};
    /// # use coinop_math::{Grid, Rect};
    /// # use coinop_tilemap::{Map, Tile, Tileset};
    /// let mut tileset = Tileset::new(Sprite::from_fn(8, 8, |_, _| Color::BROWN)?, [8, 8]);
    /// tileset.data_mut(0).class = "solid".into();
    /// let floor = Grid::from_fn([10, 6], |[_, row]| row == 5);
    /// let map = Map::from_grid(&floor, tileset, |&is_floor| is_floor.then(|| Tile::new(0)));
    ///
    /// let mut body = Rect::new(4.0, 0.0, 6.0, 6.0);
    /// assert!(map.ground()?.slide(&mut body, [0.0, 100.0]).on_floor);
    /// assert_eq!(body.bottom(), 40.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ground(&self) -> Result<Ground, Error> {
        self.ground_with(|_| None)
    }

    /// Like [`ground`](Self::ground), with names of the game's own. `meaning` is asked about each
    /// name first, and returns `None` for the usual meaning. An IntGrid value is asked for by its
    /// name and then by its number.
    pub fn ground_with(&self, meaning: impl Fn(&str) -> Option<Block>) -> Result<Ground, Error> {
        let reader = Reader { map: self, meaning: &meaning };
        let mut ground = Ground::new();
        for layer in &self.layers {
            let result = reader.add_layer(&mut ground, layer);
            let place = format!("layer {:?}", layer.name);
            result.map_err(|error| error.at(place).in_file(&self.file))?;
        }
        Ok(ground)
    }
}

fn usual_meaning(name: &str) -> Option<Block> {
    match &*name.to_lowercase().replace([' ', '-', '_'], "") {
        "solid" | "wall" | "walls" | "collision" | "collisions" => Some(Block::Solid),
        "oneway" => Some(Block::OneWay),
        "slopeup" => Some(Block::Slope { left: 0.0, right: 1.0 }),
        "slopedown" => Some(Block::Slope { left: 1.0, right: 0.0 }),
        _ => None,
    }
}

struct Reader<'a> {
    map: &'a Map,
    meaning: &'a dyn Fn(&str) -> Option<Block>,
}

impl Reader<'_> {
    fn add_layer(&self, ground: &mut Ground, layer: &Layer) -> Result<(), Error> {
        let layers = || self.map.with_groups(layer);
        let inherited = layers()
            .find_map(|it| self.label(&it.class, &it.properties).or_else(|| self.named(&it.name)));
        // A layer that scrolls at another speed is not where it seems to be.
        if inherited == Some(Block::Empty) || layers().any(|it| it.parallax != Vec2::splat(1.0)) {
            return Ok(());
        }
        let inherited = inherited.as_ref();
        if let Some(values) = layer.int_grid() {
            let block_of = |&value: &i32| self.value_block(layer, value, inherited);
            if values.values().iter().any(|&value| value != 0) {
                ground.add_tiles(values, layer.layout.cell_rect([0, 0]), block_of);
            }
        }
        // The tiles of an IntGrid layer only show its values, and often hang over them.
        let for_tiles = if layer.int_grid.is_some() { None } else { inherited };
        self.add_tiles(ground, layer, for_tiles)?;
        for object in layer.objects() {
            for obstacle in self.object_obstacles(object, inherited) {
                ground.add(obstacle);
            }
        }
        Ok(())
    }

    fn named(&self, name: &str) -> Option<Block> {
        if name.is_empty() { None } else { (self.meaning)(name).or_else(|| usual_meaning(name)) }
    }

    /// What a class and properties say. The more particular of two meanings counts.
    fn label(&self, class: &str, properties: &Properties) -> Option<Block> {
        let height = |name| properties.get::<f32>(name).ok();
        if let (Some(left), Some(right)) = (height("slope_left"), height("slope_right")) {
            return Some(Block::Slope { left, right });
        }
        let flags = |state| properties.iter().filter(move |(_, it)| **it == Value::Bool(state));
        let is_not_solid = flags(false).any(|(name, _)| name.eq_ignore_ascii_case("solid"));
        let names = flags(true).map(|(name, _)| name).chain([class]);
        let blocks = names.filter_map(|name| self.named(name));
        match blocks.min_by_key(|block| *block == Block::Solid) {
            None | Some(Block::Solid) if is_not_solid => Some(Block::Empty),
            block => block,
        }
    }

    fn value_block(&self, layer: &Layer, value: i32, inherited: Option<&Block>) -> Block {
        if value == 0 {
            return Block::Empty;
        }
        let name = layer.value_name(value).unwrap_or_default();
        let own = (self.meaning)(name).or_else(|| (self.meaning)(&value.to_string()));
        own.or_else(|| usual_meaning(name)).or(inherited.cloned()).unwrap_or_default()
    }

    fn add_tiles(
        &self,
        ground: &mut Ground,
        layer: &Layer,
        inherited: Option<&Block>,
    ) -> Result<(), Error> {
        let Some(used) = layer.tiles.area else { return Ok(()) };
        let layout = &layer.layout;
        // The first is for cells in which nothing blocks.
        let mut blocks = vec![Block::Empty];
        let mut known = HashMap::new();
        let mut lattices: Vec<Lattice> = Vec::new();
        for (cell, tile) in layer.tiles() {
            let index = *known.entry(tile).or_insert_with(|| {
                let obstacles = self.cell_obstacles(layout, tile, inherited);
                if obstacles.is_empty() {
                    return 0;
                }
                blocks.push(Block::Shapes(obstacles));
                blocks.len() as u32 - 1
            });
            if index != 0 {
                let corner = layout.local_rect(cell).top_left();
                if !lattices.iter_mut().any(|lattice| lattice.set(corner, index)) {
                    lattices.push_mut(Lattice::through(corner, layout, used)?).set(corner, index);
                }
            }
        }
        for Lattice { first, indices } in lattices {
            let block_of = |&index: &u32| blocks[index as usize].clone();
            ground.add_tiles(&indices, first.translated(layout.offset), block_of);
        }
        Ok(())
    }

    /// What a tile blocks, measured from the top left of its cell.
    fn cell_obstacles(
        &self,
        layout: &Layout,
        tile: Tile,
        inherited: Option<&Block>,
    ) -> Vec<Obstacle> {
        let cell = Rect::at(Vec2::ZERO, layout.cell_size());
        let tileset = self.map.tilesets.get(tile.tileset());
        let placed = tileset.and_then(|it| Placed::in_cell(it, tile, tile.id(), layout, cell));
        let Some(placed) = placed else { return Vec::new() };
        let data = self.map.tile_data(tile);
        let own = data.and_then(|data| self.label(&data.class, &data.properties));
        self.tile_obstacles(tile, own.as_ref().or(inherited), &placed, None, layout.cell_outline())
    }

    fn object_obstacles(&self, object: &Object, inherited: Option<&Block>) -> Vec<Obstacle> {
        let own = self.label(&object.class, &object.properties);
        if own.is_none() && !object.class.is_empty() {
            return Vec::new();
        }
        let block = own.as_ref().or(inherited);
        if let (Some(tile), &Shape::Rect(rect)) = (object.tile, &object.shape)
            && let Some(tileset) = self.map.tilesets.get(tile.tileset())
            && let Some(placed) = Placed::in_rect(tileset, tile, tile.id(), rect)
        {
            return self.tile_obstacles(tile, block, &placed, Some(object.turn()), object.points());
        }
        let Some(block) = block else { return Vec::new() };
        if let (&Block::Slope { left, right }, &Shape::Rect(rect)) = (block, &object.shape) {
            return vec![slope(rect, left, right, object.turn())];
        }
        Vec::from_iter(obstacle(&object.shape, object.points(), block))
    }

    /// A tile's collision shapes or, if it has none, its slope or the outline `whole`.
    fn tile_obstacles(
        &self,
        tile: Tile,
        block: Option<&Block>,
        placed: &Placed,
        turn: Option<Transform>,
        whole: Vec<Vec2>,
    ) -> Vec<Obstacle> {
        let to_map = placed.transform().then(turn.unwrap_or_default());
        let mut shapes = self.map.shapes_through(tile, to_map).peekable();
        match (block, shapes.peek()) {
            (Some(Block::Empty), _) | (None, None) => Vec::new(),
            (Some(Block::Shapes(obstacles)), _) if turn.is_none() => obstacles.clone(),
            (_, Some(_)) => {
                let part = |(shape, points): (&Object, Vec<Vec2>)| {
                    let own = self.label(&shape.class, &shape.properties);
                    if own.is_none() && !shape.class.is_empty() {
                        return None;
                    }
                    obstacle(&shape.shape, points, own.as_ref().or(block).unwrap_or(&Block::Solid))
                };
                shapes.filter_map(part).collect()
            }
            (Some(&Block::Slope { left, right }), None) => {
                vec![slope(Rect::at(Vec2::ZERO, placed.picture_size()), left, right, to_map)]
            }
            (Some(block), None) => Vec::from_iter(filled(Obstacle::polygon(whole), block)),
        }
    }
}

fn obstacle(shape: &Shape, points: Vec<Vec2>, block: &Block) -> Option<Obstacle> {
    match shape {
        Shape::Point(_) | Shape::Text(..) => None,
        Shape::Polyline(_) => filled(Obstacle::polyline(points), block),
        _ => filled(Obstacle::polygon(points), block),
    }
}

fn filled(obstacle: Obstacle, block: &Block) -> Option<Obstacle> {
    match block {
        Block::Empty => None,
        Block::OneWay => Some(obstacle.one_way()),
        _ => Some(obstacle),
    }
}

/// The part of `rect` below a line, whose heights count from 0 at the bottom to 1 at the top.
fn slope(rect: Rect, left: f32, right: f32, to_map: Transform) -> Obstacle {
    let crossings = [0.0, 1.0].map(|height| (height - left) / (right - left));
    let mut cuts = vec![0.0, 1.0];
    cuts.extend(crossings.into_iter().filter(|&across| across > 0.0 && across < 1.0));
    cuts.sort_by(f32::total_cmp);
    let on_line = |across: f32| {
        let height = (left + (right - left) * across).clamp(0.0, 1.0);
        Vec2::new(rect.x + across * rect.width, rect.bottom() - height * rect.height)
    };
    let base = [rect.bottom_right(), Vec2::new(rect.x, rect.bottom())];
    Obstacle::polygon(cuts.into_iter().map(on_line).chain(base).map(|point| to_map.apply(point)))
}

/// Cells in straight columns and rows, as the ground needs them. Diamonds and hexagons make two
/// such grids, one shifted against the other.
struct Lattice {
    first: Rect,
    indices: Grid<u32>,
}

impl Lattice {
    /// The one that has a cell at `corner`, and covers the layer's grid and the cells in use.
    fn through(corner: Vec2, layout: &Layout, used: Area) -> Result<Self, Error> {
        let grid = Area { first: [0, 0], last: layout.size().map(|side| side - 1) };
        let bounds = layout.local_bounds(used.union(grid));
        let period = layout.period();
        let into = corner - bounds.top_left();
        let phase = Vec2::new(into.x % period.x, into.y % period.y);
        let size = [bounds.width / period.x, bounds.height / period.y].map(|it| it.ceil() as i32);
        if i64::from(size[0]) * i64::from(size[1]) > MAX_CELLS {
            let [columns, rows] = size;
            let cause =
                format!("its ground has {columns} × {rows} cells; the limit is {MAX_CELLS}");
            return Err(Error::limit(cause));
        }
        Ok(Self { first: Rect::at(bounds.top_left() + phase, period), indices: Grid::new(size, 0) })
    }

    /// Says whether it has a cell at `corner`.
    fn set(&mut self, corner: Vec2, index: u32) -> bool {
        let away = corner - self.first.top_left();
        let place = [away.x / self.first.width, away.y / self.first.height];
        let cell: Cell = place.map(|it| it.round() as i32);
        let is_own = place.iter().all(|it| (it - it.round()).abs() < 0.25);
        if is_own && let Some(slot) = self.indices.get_mut(cell) {
            *slot = index;
        }
        is_own
    }
}
