//! One step of a wave: bugs come and walk, towers shoot, shots land, the fallen are counted.

use coinop::math::Vec2;
use serde::{Deserialize, Serialize};

use super::{Bug, BugKind, Event, Stats, TowerKind, WAVES, World};

/// Bugs appear this far beyond the map's edge.
const OFFSTAGE: f32 = -1.0;
const ARROW_TILES_PER_STEP: f32 = 0.24;
const SHELL_STEPS: u32 = 30;
const CHILL_STEPS: u32 = 100;

/// An arrow or a shell in flight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// What it does when it lands.
    pub payload: Payload,
    /// The tower that it left.
    pub from: Vec2,
    /// Where it will land.
    pub to: Vec2,
    /// The steps that it has flown.
    pub age: u32,
    /// The steps that it flies in all.
    pub flight: u32,
    damage: f32,
}

/// What a shot hurts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Payload {
    /// The bug with this id.
    Arrow(u32),
    /// All on the ground within this radius.
    Shell(f32),
}

impl World {
    /// Returns whether the wave has more to come.
    pub(super) fn fight(&mut self, step: u32, events: &mut Vec<Event>) -> bool {
        let mut more_to_come = false;
        for &(kind, count, first, gap) in self.groups() {
            let last = first + (count - 1) * gap;
            if (first..=last).contains(&step) && (step - first).is_multiple_of(gap) {
                self.spawn(kind, OFFSTAGE);
            }
            more_to_come |= step < last;
        }
        self.walk();
        for tower in 0..self.towers.len() {
            self.shoot(tower, events);
        }
        self.land_shots(events);
        self.remove_finished_bugs(events);
        more_to_come || !self.bugs.is_empty()
    }

    fn spawn(&mut self, kind: BugKind, distance: f32) {
        let growth = WAVES.get(self.wave).map_or(1.0, |wave| wave.0);
        let health = kind.traits().health * growth * self.difficulty.toughness();
        self.spawned += 1;
        self.bugs.push(Bug {
            id: self.spawned,
            kind,
            distance,
            at: self.map.road.point(distance),
            health,
            full_health: health,
            chill: 0.0,
            chilled_for: 0,
            since_hit: u8::MAX,
        });
    }

    fn walk(&mut self) {
        for bug in &mut self.bugs {
            bug.chilled_for = bug.chilled_for.saturating_sub(1);
            if bug.chilled_for == 0 {
                bug.chill = 0.0;
            }
            bug.since_hit = bug.since_hit.saturating_add(1);
            bug.distance += bug.stride();
            bug.at = self.map.road.point(bug.distance);
        }
    }

    /// A tower follows the bug in its range that is nearest to the castle.
    fn shoot(&mut self, tower: usize, events: &mut Vec<Event>) {
        let tower = &mut self.towers[tower];
        let kind = tower.kind;
        let from = tower.tile.center();
        let stats = tower.stats();
        tower.reloading = tower.reloading.saturating_sub(1);
        let reachable = |bug: &&Bug| {
            is_within(bug, from, stats.range) && !(kind == TowerKind::Cannon && bug.kind.flies())
        };
        let foremost = |a: &&Bug, b: &&Bug| a.distance.total_cmp(&b.distance);
        let Some(target) = self.bugs.iter().filter(reachable).max_by(foremost) else { return };
        let flight = match kind {
            TowerKind::Cannon => SHELL_STEPS,
            _ => 1 + (from.distance(target.at) / ARROW_TILES_PER_STEP) as u32,
        };
        let to = self.map.road.point(target.distance + target.stride() * flight as f32);
        tower.aim = to - from;
        if tower.reloading > 0 {
            return;
        }
        tower.reloading = stats.reload;
        events.push(Event::Fired(tower.clone()));
        let payload = match kind {
            TowerKind::Cannon => Payload::Shell(stats.burst),
            TowerKind::Archer => Payload::Arrow(target.id),
            TowerKind::Frost => return self.freeze(from, stats),
        };
        self.shots.push(Shot { payload, from, to, age: 0, flight, damage: stats.damage });
    }

    fn freeze(&mut self, from: Vec2, stats: Stats) {
        for bug in self.bugs.iter_mut().filter(|bug| is_within(bug, from, stats.range)) {
            bug.hurt(stats.damage);
            if stats.chill >= bug.chill {
                bug.chill = stats.chill;
                bug.chilled_for = CHILL_STEPS;
            }
        }
    }

    fn land_shots(&mut self, events: &mut Vec<Event>) {
        for shot in &mut self.shots {
            shot.age += 1;
        }
        for shot in self.shots.extract_if(.., |shot| shot.age >= shot.flight) {
            match shot.payload {
                Payload::Arrow(id) => {
                    if let Some(bug) = self.bugs.iter_mut().find(|bug| bug.id == id) {
                        bug.hurt(shot.damage * (1.0 - bug.kind.traits().armour));
                        events.push(Event::Pierced(bug.kind, bug.at));
                    }
                }
                Payload::Shell(radius) => {
                    let hit = |bug: &&mut Bug| !bug.kind.flies() && is_within(bug, shot.to, radius);
                    for bug in self.bugs.iter_mut().filter(hit) {
                        bug.hurt(shot.damage);
                    }
                    events.push(Event::Burst(shot.to, radius));
                }
            }
        }
    }

    fn remove_finished_bugs(&mut self, events: &mut Vec<Event>) {
        let length = self.map.road.length();
        let is_gone = |bug: &mut Bug| bug.health <= 0.0 || bug.distance >= length;
        for bug in self.bugs.extract_if(.., is_gone).collect::<Vec<_>>() {
            let traits = bug.kind.traits();
            if bug.health > 0.0 {
                self.lives = self.lives.saturating_sub(traits.bite);
                events.push(Event::Breached(bug.kind, bug.at));
                continue;
            }
            self.gold += traits.bounty;
            // The farther from the castle it falls, the more it counts: up to twice as much.
            self.score += (traits.bounty as f32 * 10.0 * (2.0 - bug.distance / length)) as u32;
            for young in 0..traits.brood {
                self.spawn(BugKind::Ant, bug.distance - 0.3 * young as f32);
            }
            events.push(Event::Fell(bug.kind, bug.at));
        }
    }
}

fn is_within(bug: &Bug, center: Vec2, radius: f32) -> bool {
    let x = bug.at.x - center.x;
    let y = bug.at.y - center.y;
    x * x + y * y <= radius * radius
}
