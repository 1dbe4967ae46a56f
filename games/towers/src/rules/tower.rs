//! What the player builds.

use coinop::math::Vec2;
use serde::{Deserialize, Serialize};

use super::Tile;

/// The share of what a tower cost that selling it brings back, in tenths.
const REFUND_TENTHS: u32 = 7;

/// The three ways to stop a bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TowerKind {
    /// Slow shells that burst among several and ignore armour, but cannot hit what flies.
    Cannon,
    /// Quick arrows that never miss, but glance off armour.
    Archer,
    /// A ring of cold that slows all in range.
    Frost,
}

/// A kind of tower at one level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats {
    /// The gold that this level costs.
    pub price: u32,
    /// How far it reaches, in tiles.
    pub range: f32,
    /// The health that a hit takes.
    pub damage: f32,
    /// The steps from one shot to the next.
    pub reload: u32,
    /// The radius of a shell's burst, in tiles.
    pub burst: f32,
    /// The share of its speed that a chilled bug loses.
    pub chill: f32,
}

impl TowerKind {
    /// In the order of the menu.
    pub const ALL: [Self; 3] = [Self::Cannon, Self::Archer, Self::Frost];

    /// What it does at level 0, 1 or 2; nothing beyond.
    pub fn stats(self, level: usize) -> Option<Stats> {
        #[rustfmt::skip]
        let levels = match self {
            //                price  range  damage  reload  burst  chill
            Self::Cannon => [(   80,   2.5,   22.0,     96,  0.95,  0.0 ),
                             (  110,   2.75,  52.0,     90,  1.05,  0.0 ),
                             (  190,   3.0,  112.0,     84,  1.2,   0.0 )],
            Self::Archer => [(   50,   2.75,   9.0,     32,  0.0,   0.0 ),
                             (   75,   3.1,   19.0,     27,  0.0,   0.0 ),
                             (  140,   3.5,   36.0,     22,  0.0,   0.0 )],
            Self::Frost  => [(   60,   1.9,    3.0,     70,  0.0,   0.35),
                             (   70,   2.2,    7.0,     66,  0.0,   0.45),
                             (  120,   2.5,   15.0,     62,  0.0,   0.55)],
        };
        let &(price, range, damage, reload, burst, chill) = levels.get(level)?;
        Some(Stats { price, range, damage, reload, burst, chill })
    }
}

/// A tower on the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tower {
    /// What it shoots.
    pub kind: TowerKind,
    /// Where it stands.
    pub tile: Tile,
    /// How often it was upgraded.
    pub level: usize,
    /// The steps until it can shoot again.
    pub reloading: u32,
    /// The way to what it last aimed at.
    pub aim: Vec2,
}

impl Tower {
    /// A new tower, which faces the swarm's side.
    pub fn new(kind: TowerKind, tile: Tile) -> Self {
        Self { kind, tile, level: 0, reloading: 0, aim: Vec2::new(-1.0, 0.0) }
    }

    /// What it does now.
    pub fn stats(&self) -> Stats {
        self.levels().last().expect("every kind has a first level")
    }

    /// What it would do after an upgrade, if it can have one.
    pub fn upgrade(&self) -> Option<Stats> {
        self.kind.stats(self.level + 1)
    }

    /// The gold that selling it brings.
    pub fn refund(&self) -> u32 {
        self.levels().map(|stats| stats.price).sum::<u32>() * REFUND_TENTHS / 10
    }

    fn levels(&self) -> impl Iterator<Item = Stats> {
        (0..=self.level).map_while(|level| self.kind.stats(level))
    }
}
