use towers::rules::{COLUMNS, Ground, Map, Order, Tile, TowerKind, World};

fn seeds() -> impl Iterator<Item = u64> {
    (0..60).chain([1 << 63, u64::MAX])
}

#[test]
fn every_map_has_one_way_from_the_left_edge_to_the_castle() {
    for seed in seeds() {
        let map = Map::grow(seed);
        let tiles = map.road.tiles();
        assert_eq!((tiles[0].x, map.road.end().x), (0, COLUMNS - 1));
        assert_eq!(map.ground(map.road.end()), Some(Ground::Castle));
        assert!((45..=75).contains(&tiles.len()), "seed {seed}: {} tiles", tiles.len());
        for (index, a) in tiles.iter().enumerate() {
            assert!(matches!(map.ground(*a), Some(Ground::Road | Ground::Bridge | Ground::Castle)));
            for (later, b) in tiles[index + 1..].iter().enumerate() {
                let apart = (a.x - b.x).abs() + (a.y - b.y).abs();
                assert!(
                    if later == 0 { apart == 1 } else { apart > 1 },
                    "seed {seed}: {a:?} {b:?}"
                );
            }
        }
    }
}

#[test]
fn every_map_has_water_woods_and_room_beside_the_road() {
    for seed in seeds() {
        let world = World::new(seed, Default::default());
        let count = |ground| Tile::all().filter(|&it| world.map.ground(it) == Some(ground)).count();
        assert!(count(Ground::Water) >= 20 && count(Ground::Forest) >= 15, "seed {seed}");
        let road = world.map.road.tiles();
        let sites = Tile::all()
            .filter(|&tile| world.allows(tile, Order::Build(TowerKind::Archer)))
            .filter(|tile| road.iter().any(|it| it.center().distance(tile.center()) < 1.5));
        assert!(sites.count() >= 50, "seed {seed}");
    }
}

#[test]
fn the_seed_decides_the_map() {
    assert_eq!(Map::grow(7), Map::grow(7));
    assert_ne!(Map::grow(7).road, Map::grow(8).road);
}

#[test]
fn a_walker_never_jumps() {
    let road = Map::grow(3).road;
    for step in -100..(road.length() * 100.0) as i32 {
        let [here, next] = [step, step + 1].map(|step| road.point(step as f32 / 100.0));
        assert!((0.007..0.0101).contains(&here.distance(next)), "at {step}");
    }
}
