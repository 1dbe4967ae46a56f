//! The way that the swarm takes.

use std::ops::RangeInclusive;

use coinop::collision::shortest_path;
use coinop::math::Vec2;
use coinop::noise::{Kind, Noise};
use serde::{Deserialize, Serialize};

use super::map::{COLUMNS, ROWS, Tile};

/// The road crosses every fifth column at one tile, a pass. That keeps its loops apart.
const PASS_SPACING: i32 = 5;
/// Less than any tile costs, or the road might touch itself to save a bend.
const BEND_COST: f32 = 0.9;
const EAST: [i32; 2] = [1, 0];

/// Tiles that follow one another side by side, from the left edge to the right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Road(Vec<Tile>);

impl Road {
    /// Swings between passes in the north and the south, by the cheapest way. No `cost` bars a
    /// tile, so there is always a way through.
    pub(super) fn lay(seed: u64, cost: impl Fn(Tile) -> f32) -> Self {
        let dice = Noise::new(Kind::White, seed);
        let starts_north = dice.at([-1]) < 0.5;
        let pass = |number: i32| {
            let x = number * PASS_SPACING;
            let margin = if x == 0 || x == COLUMNS - 1 { 3 } else { 1 };
            let inset = margin + (dice.at([number]) * 3.0) as i32;
            Tile { x, y: if starts_north == (number % 2 == 0) { inset } else { ROWS - 1 - inset } }
        };
        let mut tiles = vec![pass(0)];
        for number in 1..=COLUMNS / PASS_SPACING {
            let from = pass(number - 1);
            let to = pass(number);
            // The tiles beside the castle's gate stay free for its last defenders.
            let last = to.x - if to.x == COLUMNS - 1 { 2 } else { 1 };
            tiles.extend(cheapest(from.moved(EAST), Tile { x: last, ..to }, &cost));
            tiles.extend((last + 1..=to.x).map(|x| Tile { x, ..to }));
        }
        Self(tiles)
    }

    /// Its tiles, in the order that they are walked.
    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }

    /// The castle's gate.
    pub fn end(&self) -> Tile {
        self.tile(self.0.len() as i32 - 1)
    }

    /// The distance from the left edge to the gate.
    pub fn length(&self) -> f32 {
        self.0.len() as f32 - 0.75
    }

    /// The point at a distance from the left edge, with the bends rounded.
    pub fn point(&self, distance: f32) -> Vec2 {
        let index = distance.floor();
        let t = distance - index;
        let center = |step: i32| self.tile((index as i32).saturating_add(step)).center();
        let before = center(-1);
        let own = center(0);
        let after = center(1);
        own + (before - own) * (0.5 * (1.0 - t) * (1.0 - t)) + (after - own) * (0.5 * t * t)
    }

    /// The road runs straight on beyond both of its ends.
    fn tile(&self, index: i32) -> Tile {
        let nearest = index.min(self.0.len() as i32 - 1).max(0);
        let tile = self.0.get(nearest as usize).unwrap_or(&Tile { x: 0, y: 0 });
        tile.moved([index - nearest, 0])
    }
}

/// The cheapest way within the columns of `from` and `to`, off the map's first and last row.
fn cheapest(from: Tile, to: Tile, cost: impl Fn(Tile) -> f32) -> Vec<Tile> {
    const INNER_ROWS: RangeInclusive<i32> = 1..=ROWS - 2;
    let moves = |(tile, heading): (Tile, [i32; 2]), so_far: f32| {
        let mut moves = Vec::new();
        for step in [EAST, [0, 1], [0, -1], [-1, 0]] {
            let next = tile.moved(step);
            if (from.x..=to.x).contains(&next.x) && INNER_ROWS.contains(&next.y) {
                let bend = if step == heading { 0.0 } else { BEND_COST };
                moves.push(((next, step), so_far + cost(next) + bend));
            }
        }
        moves
    };
    let path = shortest_path((from, EAST), |(tile, _)| tile == to, moves);
    path.expect("no tile is barred").into_iter().map(|(tile, _)| tile).collect()
}
