//! The rules: plain data that a step moves on. They know no picture, sound or input, and no chance
//! beyond the map's seed, so a copy of a [`World`] plays on exactly as the original does.

mod bug;
mod combat;
mod map;
mod request;
mod road;
mod siege;
mod tower;
mod waves;

use coinop::math::{Limit, Vec2};
use serde::{Deserialize, Serialize};

pub use bug::{Bug, BugKind, Traits};
pub use combat::{Payload, Shot};
pub use map::{COLUMNS, Ground, Map, ROWS, Tile};
pub use request::Request;
pub use road::Road;
pub use siege::Siege;
pub use tower::{Stats, Tower, TowerKind};
pub use waves::{Difficulty, Group, WAVES};

/// The steps in a second, unless the player is fast-forwarding.
pub const STEPS_PER_SECOND: u32 = 60;
const FIRST_LULL: u32 = 45 * STEPS_PER_SECOND;
const LULL: u32 = 20 * STEPS_PER_SECOND;
const POINTS_PER_LIFE: u32 = 500;
const POINTS_PER_GOLD: u32 = 5;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The next wave comes in so many steps.
    Lull(u32),
    /// The wave has run for so many steps.
    Battle(u32),
    /// The last wave is beaten.
    Won,
    /// No life is left.
    Lost,
}

/// What a player can do on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Order {
    Build(TowerKind),
    Upgrade,
    Sell,
}

/// What happened, for picture and sound to answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// An order was carried out, and this is the tower that it concerned.
    Ordered(Order, Tower),
    /// A tower shot.
    Fired(Tower),
    /// An arrow hit.
    Pierced(BugKind, Vec2),
    /// A shell burst, with this radius.
    Burst(Vec2, f32),
    /// A bug was stopped.
    Fell(BugKind, Vec2),
    /// A bug reached the gate.
    Breached(BugKind, Vec2),
    /// A wave is on its way.
    WaveBegan,
    /// A wave that was not the last is over, and brought this much gold.
    WaveBeaten(u32),
    /// The game is won or lost.
    Ended,
}

/// A whole game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct World {
    pub map: Map,
    pub difficulty: Difficulty,
    pub phase: Phase,
    /// The index in [`WAVES`] of the wave that runs, or comes next.
    pub wave: usize,
    pub lives: u32,
    pub gold: u32,
    pub score: u32,
    pub towers: Vec<Tower>,
    pub bugs: Vec<Bug>,
    pub shots: Vec<Shot>,
    spawned: u32,
}

impl World {
    /// A game at its start.
    pub fn new(seed: u64, difficulty: Difficulty) -> Self {
        Self {
            map: Map::grow(seed),
            difficulty,
            phase: Phase::Lull(FIRST_LULL),
            wave: 0,
            lives: difficulty.lives(),
            gold: difficulty.gold(),
            score: 0,
            towers: Vec::new(),
            bugs: Vec::new(),
            shots: Vec::new(),
            spawned: 0,
        }
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    /// The groups of the wave that runs, or comes next.
    pub fn groups(&self) -> &'static [Group] {
        WAVES.get(self.wave).map_or(&[], |wave| wave.1)
    }

    /// The tower on a tile.
    pub fn tower(&self, tile: Tile) -> Option<&Tower> {
        self.towers.iter().find(|tower| tower.tile == tile)
    }

    /// What an order costs on a tile, if it makes sense there. Selling costs nothing.
    pub fn price(&self, tile: Tile, order: Order) -> Option<u32> {
        let stats = match (order, self.tower(tile)) {
            (Order::Build(kind), None) if self.map.ground(tile)? == Ground::Grass => kind.stats(0),
            (Order::Upgrade, Some(tower)) => tower.upgrade(),
            (Order::Sell, Some(_)) => return Some(0),
            _ => None,
        };
        stats.map(|stats| stats.price)
    }

    /// Whether an order makes sense on a tile and can be paid for.
    pub fn allows(&self, tile: Tile, order: Order) -> bool {
        !self.is_over() && self.price(tile, order).is_some_and(|price| price <= self.gold)
    }

    /// Carries an order out, if it is allowed.
    pub fn order(&mut self, tile: Tile, order: Order) -> Option<Event> {
        if !self.allows(tile, order) {
            return None;
        }
        self.gold -= self.price(tile, order)?;
        if let Order::Build(kind) = order {
            self.towers.push(Tower::new(kind, tile));
        }
        let index = self.towers.iter().position(|tower| tower.tile == tile)?;
        self.towers[index].level += usize::from(order == Order::Upgrade);
        let tower = self.towers[index].clone();
        if order == Order::Sell {
            self.gold += self.towers.remove(index).refund();
        }
        Some(Event::Ordered(order, tower))
    }

    /// Ends a lull with the next step.
    pub fn call_wave(&mut self) {
        if let Phase::Lull(left) = &mut self.phase {
            *left = 0;
        }
    }

    /// Moves on by one step, and adds what happened to `events`.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        self.phase = match self.phase {
            Phase::Lull(0) => {
                events.push(Event::WaveBegan);
                Phase::Battle(0)
            }
            Phase::Lull(left) => Phase::Lull(left - 1),
            Phase::Battle(step) => {
                let goes_on = self.fight(step, events);
                if goes_on && self.lives > 0 {
                    Phase::Battle(step + 1)
                } else {
                    self.settle(events)
                }
            }
            over => over,
        };
    }

    /// From 0, with no bug on the road, to 1, with a crowd at the gate of a weak castle.
    pub fn danger(&self) -> f32 {
        let progress = |bug: &Bug| (bug.distance / self.map.road.length()).at_least(0.0);
        let nearest = self.bugs.iter().map(progress).fold(0.0, f32::at_least);
        let bites: u32 = self.bugs.iter().map(|bug| bug.kind.traits().bite).sum();
        let crowd = (bites as f32 / self.lives.max(1) as f32).at_most(1.0);
        (nearest + 0.35 * crowd).at_most(1.0)
    }

    fn settle(&mut self, events: &mut Vec<Event>) -> Phase {
        self.shots.clear();
        for tower in &mut self.towers {
            tower.reloading = 0;
        }
        if self.lives == 0 {
            events.push(Event::Ended);
            Phase::Lost
        } else if self.wave + 1 >= WAVES.len() {
            self.score += self.lives * POINTS_PER_LIFE + self.gold * POINTS_PER_GOLD;
            events.push(Event::Ended);
            Phase::Won
        } else {
            self.wave += 1;
            let reward = 25 + 3 * self.wave as u32;
            self.gold += reward;
            events.push(Event::WaveBeaten(reward));
            Phase::Lull(LULL)
        }
    }
}
