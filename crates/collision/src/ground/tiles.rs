//! Ground in columns and rows.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use coinop_math::{Cell, Grid, Limit, Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::Obstacle;
use super::piece::Piece;
use crate::precise::{Bounds, Point};

/// What of a cell blocks the way.
///
/// ```
/// use coinop_collision::Tile;
///
/// let tile_of = |letter: &char| match letter {
///     '#' => Tile::Solid,
///     '-' => Tile::OneWay,
///     '/' => Tile::Slope { left: 0.0, right: 1.0 },
///     _ => Tile::Empty,
/// };
/// assert_eq!(tile_of(&'#'), Tile::Solid);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    #[default]
    Empty,
    /// All of it.
    Solid,
    /// Its top edge, and only for what comes down on it from above.
    OneWay,
    /// All that is below a straight line. Its heights count from 0 at the bottom of the cell to 1
    /// at the top. A shallow slope is two cells, from 0 to 0.5 and from 0.5 to 1. The line may
    /// leave the cell, so a steep slope is a cell from 0 to 2 below one from -1 to 1.
    Slope {
        /// The height of the line at the left side.
        left: f32,
        /// The height of the line at the right side.
        right: f32,
    },
    /// Any shapes, in the world's units and measured from the top left corner of the cell. They
    /// may reach beyond the cell.
    Shapes(Vec<Obstacle>),
}

impl Tile {
    fn pieces(&self, size: Vec2) -> Vec<Piece> {
        match self {
            Self::Empty => Vec::new(),
            Self::Solid => Obstacle::rect(Rect::at(Vec2::ZERO, size)).pieces,
            Self::OneWay => Obstacle::rect(Rect::new(0.0, 0.0, size.x, 0.0)).one_way().pieces,
            Self::Slope { left, right } => slope((*left).into(), (*right).into(), size.into()),
            Self::Shapes(shapes) => {
                shapes.iter().flat_map(|shape| &shape.pieces).copied().collect()
            }
        }
    }
}

fn slope(left: f64, right: f64, size: Point) -> Vec<Piece> {
    let height_at = |across: f64| (left + (right - left) * across).clamp(0.0, 1.0);
    let crossings = [0.0, 1.0].map(|height| (height - left) / (right - left));
    let mut cuts = vec![0.0, 1.0];
    cuts.extend(crossings.into_iter().filter(|&across| across > 0.0 && across < 1.0));
    cuts.sort_by(f64::total_cmp);
    let filled = cuts.array_windows().filter(|[from, to]| height_at((from + to) / 2.0) > 0.0);
    let piece = |across: &[f64; 2]| Piece {
        x: across.map(|across| across * size.x),
        top: across.map(|across| (1.0 - height_at(across)) * size.y),
        bottom: [size.y; 2],
        one_way: false,
    };
    filled.map(piece).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Layer {
    origin: Vec2,
    tile_size: Vec2,
    /// Indices into `kinds`.
    cells: Grid<u32>,
    kinds: Vec<Vec<Piece>>,
    /// How far any piece reaches beyond its cell.
    overhang: f64,
}

impl Layer {
    pub(super) fn new<T: Ord>(
        grid: &Grid<T>,
        first_cell: Rect,
        mut tile_of: impl FnMut(&T) -> Tile,
    ) -> Self {
        let mut layer = Self {
            origin: first_cell.top_left(),
            tile_size: first_cell.size(),
            cells: Grid::new(grid.size(), 0),
            kinds: Vec::new(),
            overhang: 0.0,
        };
        let mut known = BTreeMap::new();
        for (index, value) in grid.values().iter().enumerate() {
            let kind = *known.entry(value).or_insert_with(|| layer.kind_of(&tile_of(value)));
            layer.cells.values_mut()[index] = kind;
        }
        layer
    }

    fn kind_of(&mut self, tile: &Tile) -> u32 {
        let pieces = tile.pieces(self.tile_size);
        if let Some(kind) = self.kinds.iter().position(|kind| *kind == pieces) {
            return kind as u32;
        }
        for Bounds { min, max } in pieces.iter().map(Piece::bounds) {
            let beyond = max - self.tile_size.into();
            self.overhang = self
                .overhang
                .at_least(-min.x)
                .at_least(-min.y)
                .at_least(beyond.x)
                .at_least(beyond.y);
        }
        self.kinds.push(pieces);
        self.kinds.len() as u32 - 1
    }

    pub(super) fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let offset = point - self.origin;
        let cell = [offset.x / self.tile_size.x, offset.y / self.tile_size.y];
        let cell = cell.map(|place| place.floor() as i32);
        if offset.is_finite() && self.cells.contains(cell) { Some(cell) } else { None }
    }

    pub(super) fn set(&mut self, cell: Cell, tile: &Tile) {
        self.cells[cell] = self.kind_of(tile);
    }

    /// Visits the pieces of the cells that `area` passes when it moves by `motion`. The work grows
    /// with the length of the way, not with the rectangle around it.
    pub(super) fn visit(&self, area: Bounds, motion: Point, visit: &mut impl FnMut(Piece)) {
        let origin = Point::from(self.origin);
        let size = Point::from(self.tile_size);
        let area = area.grown(self.overhang).translated(origin * -1.0);
        let [columns, rows] = self.cells.size();
        let swept = area.union(area.translated(motion));
        for row in indices(swept.min.y, swept.max.y, size.y, rows) {
            let top = f64::from(row) * size.y;
            let mut passed = swept;
            if motion.y != 0.0 {
                let at = |down: f64| area.translated(motion * (down / motion.y).clamp(0.0, 1.0));
                passed = at(top - area.max.y).union(at(top + size.y - area.min.y));
            }
            for column in indices(passed.min.x, passed.max.x, size.x, columns) {
                let corner = origin + Point::new(f64::from(column) * size.x, top);
                let kind = self.kinds.get(self.cells[[column, row]] as usize);
                for piece in kind.into_iter().flatten() {
                    visit(piece.translated(corner));
                }
            }
        }
    }
}

/// Those of `count` columns or rows that lie between two coordinates.
fn indices(from: f64, to: f64, size: f64, count: i32) -> RangeInclusive<i32> {
    let index = |place: f64| (place / size).floor() as i32;
    index(from).max(0)..=index(to).min(count - 1)
}
