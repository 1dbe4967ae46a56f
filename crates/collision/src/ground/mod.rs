//! A level's solid parts, and boxes that move among them.

mod mover;
mod obstacle;
mod piece;
mod platform;
mod slide;
mod tiles;
mod walk;

use std::sync::Arc;

use coinop_math::{Grid, Limit, Rect, Vec2};
use serde::{Deserialize, Serialize};

use crate::Hit;
use crate::precise::{Bounds, Point};
use piece::{Contact, Piece};
use tiles::Layer;

pub use obstacle::Obstacle;
pub use platform::Platform;
pub use slide::Moved;
pub use tiles::Tile;

/// All that blocks the way in a level: tiles, loose obstacles and moving platforms.
///
/// A body is a plain [`Rect`] that the game keeps, and [`slide`](Self::slide) moves it. Clones
/// share their tiles and obstacles, so cloning costs no more for a large level than for a small one.
///
/// ```
/// use coinop_collision::math::{Grid, Rect};
/// use coinop_collision::{Ground, Tile};
///
/// let level = Grid::from_fn([20, 10], |[_, row]| row == 9);
/// let tile_of = |&is_rock: &bool| if is_rock { Tile::Solid } else { Tile::Empty };
/// let ground = Ground::from_grid(&level, 16.0, tile_of);
///
/// let mut body = Rect::new(40.0, 0.0, 10.0, 14.0);
/// let moved = ground.slide(&mut body, [30.0, 900.0]);
/// assert!(moved.on_floor);
/// assert_eq!(body, Rect::new(70.0, 130.0, 10.0, 14.0));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    layers: Vec<Arc<Layer>>,
    obstacles: Arc<Vec<Piece>>,
    platforms: Vec<platform::State>,
    is_top_down: bool,
    max_slope: f32,
    step_height: Option<f32>,
}

impl Ground {
    /// Ground with nothing in it, seen from the side.
    pub fn new() -> Self {
        Self {
            layers: Vec::new(),
            obstacles: Arc::default(),
            platforms: Vec::new(),
            is_top_down: false,
            max_slope: 2.0,
            step_height: None,
        }
    }

    /// Ground of square tiles that starts at (0, 0). `tile_of` is asked once for each different
    /// value in `grid`. There is nothing outside the grid.
    pub fn from_grid<T: Ord>(
        grid: &Grid<T>,
        tile_size: f32,
        tile_of: impl FnMut(&T) -> Tile,
    ) -> Self {
        let mut ground = Self::new();
        ground.add_tiles(grid, Rect::new(0.0, 0.0, tile_size, tile_size), tile_of);
        ground
    }

    /// The same ground seen from above. Nothing is a floor then: a body slides along every surface
    /// in the same way, and platforms push it but do not carry it.
    #[must_use]
    pub fn top_down(self) -> Self {
        Self { is_top_down: true, ..self }
    }

    /// Sets the steepest slope on which a body stands and walks, as its rise over its run. A
    /// steeper one is a wall, down which the body slides. The default is 2, about 63 degrees.
    #[must_use]
    pub fn max_slope(self, rise_over_run: f32) -> Self {
        Self { max_slope: rise_over_run, ..self }
    }

    /// Sets the highest step that a walking body goes up or down without leaving the floor. The
    /// default is a tenth of the body's height, which evens out shapes that were drawn by hand.
    #[must_use]
    pub fn step_height(self, height: f32) -> Self {
        Self { step_height: Some(height), ..self }
    }

    /// Adds a layer of tiles. `first_cell` is the place and the size of the grid's top left cell,
    /// and `tile_of` is asked once for each different value in `grid`.
    pub fn add_tiles<T: Ord>(
        &mut self,
        grid: &Grid<T>,
        first_cell: Rect,
        tile_of: impl FnMut(&T) -> Tile,
    ) {
        if !first_cell.is_empty() && first_cell.bottom_right().is_finite() {
            self.layers.push(Arc::new(Layer::new(grid, first_cell, tile_of)));
        }
    }

    /// Replaces the tile at a point of the world in every layer that reaches there, as when a
    /// block breaks or a door shuts.
    pub fn set_tile(&mut self, point: impl Into<Vec2>, tile: Tile) {
        let point = point.into();
        for layer in &mut self.layers {
            if let Some(cell) = layer.cell_at(point) {
                Arc::make_mut(layer).set(cell, &tile);
            }
        }
    }

    /// Adds a [`Rect`] or another [`Obstacle`] that never moves.
    pub fn add(&mut self, obstacle: impl Into<Obstacle>) {
        Arc::make_mut(&mut self.obstacles).extend(obstacle.into().pieces);
    }

    /// Whether anything solid is in `area`. One-way ground does not count, and neither does what
    /// only touches the area.
    pub fn overlaps(&self, area: Rect) -> bool {
        let Some(area) = Bounds::of_body(area) else { return false };
        let mut found = false;
        self.visit(area, Point::ZERO, |piece, _| found |= piece.overlaps(area));
        found
    }

    /// Where `body` first hits something when it moves by `motion` in a straight line. A body that
    /// starts inside something solid hits at the fraction 0.
    pub fn sweep(&self, body: Rect, motion: impl Into<Vec2>) -> Option<Hit> {
        let motion = Point::finite_or_zero(motion.into());
        if self.overlaps(body) {
            let normal = (motion.normalized() * -1.0).into();
            return Some(Hit { fraction: 0.0, normal, point: body.center() });
        }
        let body = Bounds::of_body(body)?;
        self.first_hit(body, motion, |piece, direction| piece.sweep(body, direction))
    }

    /// Where the ray from `origin` to `origin + reach` first meets something. A ray that starts
    /// inside something solid hits at the fraction 0.
    pub fn raycast(&self, origin: impl Into<Vec2>, reach: impl Into<Vec2>) -> Option<Hit> {
        let origin = Bounds::of_body(Rect::at(origin, Vec2::ZERO))?.min;
        let point = Bounds { min: origin, max: origin };
        let reach = Point::finite_or_zero(reach.into());
        self.first_hit(point, reach, |piece, direction| piece.raycast(origin, direction))
    }

    fn first_hit(
        &self,
        body: Bounds,
        motion: Point,
        meet: impl Fn(&Piece, Point) -> Option<Contact>,
    ) -> Option<Hit> {
        let direction = motion.normalized();
        let (contact, piece) = self.nearest(body, motion, |piece, _| meet(piece, direction))?;
        let normal = contact.face.normal;
        let point = body.leading_point(normal) + direction * contact.distance;
        let Bounds { min, max } = piece.bounds();
        let point = Point::new(
            point.x.at_least(min.x).at_most(max.x),
            point.y.at_least(min.y).at_most(max.y),
        );
        let fraction =
            if contact.distance > 0.0 { contact.distance / motion.length() } else { 0.0 };
        Some(Hit { fraction: fraction as f32, normal: normal.into(), point: point.into() })
    }

    /// The nearest of the contacts that `meet` finds within the length of `motion`.
    fn nearest(
        &self,
        body: Bounds,
        motion: Point,
        meet: impl Fn(&Piece, Option<Platform>) -> Option<Contact>,
    ) -> Option<(Contact, Piece)> {
        let length = motion.length();
        let mut nearest = None::<(Contact, Piece)>;
        self.visit(body, motion, |piece, platform| {
            if let Some(contact) = meet(&piece, platform)
                && contact.distance <= length
                && nearest.is_none_or(|(nearest, _)| contact.distance < nearest.distance)
            {
                nearest = Some((contact, piece));
            }
        });
        nearest
    }

    /// Visits every piece that `body` may touch when it moves by `motion`.
    fn visit(&self, body: Bounds, motion: Point, mut visit: impl FnMut(Piece, Option<Platform>)) {
        let area = body.grown(2.0 * body.tolerance());
        for layer in &self.layers {
            layer.visit(area, motion, &mut |piece| visit(piece, None));
        }
        let swept = area.union(area.translated(motion));
        for piece in self.obstacles.iter() {
            if piece.bounds().touches(swept) {
                visit(*piece, None);
            }
        }
        for (platform, piece) in self.platform_pieces() {
            if piece.bounds().touches(swept) {
                visit(piece, Some(platform));
            }
        }
    }

    /// Whether a body can stand on a surface that faces this way.
    fn is_floor(&self, normal: Point) -> bool {
        // A slope that is drawn at just the limit is within it, whatever the rounding.
        let limit = f64::from(self.max_slope) + 1e-3;
        !self.is_top_down && normal.y < 0.0 && normal.x.abs() <= -normal.y * limit
    }
}

impl Default for Ground {
    fn default() -> Self {
        Self::new()
    }
}
