//! The land, grown from noise.

use coinop::math::Vec2;
use coinop::noise::{Kind, Noise};
use serde::{Deserialize, Serialize};

use super::road::Road;

/// How many tiles the map is wide.
pub const COLUMNS: i32 = 26;
/// How many tiles the map is high.
pub const ROWS: i32 = 13;

/// The shares of the map that lie under water, under rock and under trees.
const WATER: f32 = 0.13;
const ROCK: f32 = 0.04;
const FOREST: f32 = 0.17;

/// A square of the map. The rules measure in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tile {
    /// The column, from the left.
    pub x: i32,
    /// The row, from the top.
    pub y: i32,
}

impl Tile {
    /// Every tile, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| Self { x, y }))
    }

    /// The point in its middle.
    pub fn center(self) -> Vec2 {
        Vec2::new(self.x as f32 + 0.5, self.y as f32 + 0.5)
    }

    /// The tile so far to the right and down, on the map or not.
    pub fn moved(self, [right, down]: [i32; 2]) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    /// Whether it is on the map.
    pub fn exists(self) -> bool {
        (0..COLUMNS).contains(&self.x) && (0..ROWS).contains(&self.y)
    }

    fn index(self) -> usize {
        (self.y * COLUMNS + self.x) as usize
    }
}

/// What covers a tile. Towers stand on grass alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Ground {
    Grass,
    Forest,
    Rock,
    Water,
    Road,
    Bridge,
    Castle,
}

/// The land and the road across it. A save holds all of it, so it outlives changes to `grow`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    /// What it grew from.
    pub seed: u64,
    /// The way from the left edge to the castle.
    pub road: Road,
    ground: Vec<Ground>,
}

impl Map {
    /// The map of a seed.
    pub fn grow(seed: u64) -> Self {
        let heights = ranks(seed, 7.0);
        let woods = ranks(seed.wrapping_add(1), 4.0);
        let cover = |(&height, &wood): (&f32, &f32)| match height {
            ..WATER => Ground::Water,
            _ if height > 1.0 - ROCK => Ground::Rock,
            _ if wood < FOREST => Ground::Forest,
            _ => Ground::Grass,
        };
        let mut ground: Vec<_> = heights.iter().zip(&woods).map(cover).collect();

        let road = Road::lay(seed, |tile| match ground[tile.index()] {
            Ground::Water | Ground::Rock => 6.0,
            _ => 1.0 + 2.0 * heights[tile.index()],
        });
        for tile in road.tiles() {
            let cover = &mut ground[tile.index()];
            *cover = if *cover == Ground::Water { Ground::Bridge } else { Ground::Road };
        }
        for step in [[0, -1], [0, 0], [0, 1]] {
            ground[road.end().moved(step).index()] = Ground::Castle;
        }
        Self { seed, road, ground }
    }

    /// What covers a tile; nothing beyond the edge.
    pub fn ground(&self, tile: Tile) -> Option<Ground> {
        if tile.exists() { self.ground.get(tile.index()).copied() } else { None }
    }
}

/// For each tile, the share of tiles where the noise is lower. So every map has as much water.
fn ranks(seed: u64, scale: f64) -> Vec<f32> {
    let noise =
        Noise::builder(Kind::Perlin, seed).scale(scale).octaves(2).persistence(0.35).build();
    let values = noise
        .and_then(|noise| noise.grid([0, 0], [COLUMNS as usize, ROWS as usize]))
        .expect("the settings are in range");
    let mut sorted = values.clone();
    sorted.sort_by(f32::total_cmp);
    let rank = |value: &f32| sorted.partition_point(|other| other < value) as f32;
    values.iter().map(|value| rank(value) / values.len() as f32).collect()
}
