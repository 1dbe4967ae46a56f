//! A sensible way to play, for the demo and for the tests that show this to be a game.

use crate::rules::TowerKind::{self, Archer, Cannon, Frost};
use crate::rules::{Order, Tile, World};

/// The kinds to build, over and over.
const MIX: [TowerKind; 6] = [Archer, Archer, Cannon, Frost, Archer, Cannon];

/// What to buy next, whether there is gold for it yet or not: a mix of towers where they see most
/// of the road, one more each wave at first, and upgrades with the rest.
pub fn next_order(world: &World) -> Option<(Tile, Order)> {
    let wanted = 4 + world.wave * 2 / 3;
    if world.towers.len() >= wanted
        && let Some(upgrade) = cheapest_upgrade(world)
    {
        return Some(upgrade);
    }
    best_site(world, MIX[world.towers.len() % MIX.len()])
}

fn cheapest_upgrade(world: &World) -> Option<(Tile, Order)> {
    let towers = world.towers.iter().filter(|tower| tower.upgrade().is_some());
    let tower = towers.min_by_key(|tower| tower.level + usize::from(tower.kind == Frost))?;
    Some((tower.tile, Order::Upgrade))
}

fn best_site(world: &World, kind: TowerKind) -> Option<(Tile, Order)> {
    let order = Order::Build(kind);
    let range = kind.stats(0)?.range;
    let near = |a: Tile, b: Tile| ((a.x - b.x).pow(2) + (a.y - b.y).pow(2)) as f32 <= range * range;
    let worth = |&site: &Tile| {
        let road = world.map.road.tiles().iter().filter(|&&tile| near(site, tile)).count() as i32;
        // Cold is wasted where nobody shoots, and where it is cold already.
        let neighbours = world.towers.iter().filter(|tower| near(site, tower.tile));
        let company = neighbours.map(|other| match (kind, other.kind) {
            (Frost, Frost) => -12,
            (Frost, _) | (_, Frost) => 2,
            _ => 0,
        });
        4 * road + company.sum::<i32>()
    };
    let sites = Tile::all().filter(|&tile| world.price(tile, order).is_some());
    Some((sites.max_by_key(worth)?, order))
}
