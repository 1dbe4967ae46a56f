//! Searches, held against arithmetic and against a slower algorithm.

use coinop_collision::math::{Cell, Grid, Limit, Random};
use coinop_collision::{DistanceField, Neighbors, shortest_path};

/// What it costs to enter each cell. A quarter are walls.
fn terrain(seed: u64) -> Grid<f32> {
    let mut random = Random::new(seed);
    Grid::from_fn([9, 7], |_| *random.pick(&[1.0, 2.0, 5.0, f32::INFINITY]).unwrap())
}

/// The algorithm of Bellman and Ford.
fn distances_to(goal: Cell, terrain: &Grid<f32>) -> Grid<f32> {
    let mut distances = terrain.map(|_| f32::INFINITY);
    distances[goal] = 0.0;
    for _ in terrain.cells() {
        for from in terrain.cells() {
            for to in terrain.neighbors4(from) {
                distances[from] = distances[from].at_most(distances[to] + terrain[to]);
            }
        }
    }
    distances
}

#[test]
fn both_searches_find_the_cheapest_way_or_that_there_is_none() {
    let start = [0, 0];
    let goal = [6, 4];
    let mut found = 0;
    for seed in 0..40 {
        let terrain = &terrain(seed);
        let expected = distances_to(goal, terrain);

        let field = DistanceField::new([9, 7], goal, Neighbors::Four, |_, to| Some(terrain[to]));
        assert_eq!(field.distances(), &expected);
        for (cell, &distance) in expected.iter() {
            match field.next(cell) {
                Some(next) => assert_eq!(expected[next] + terrain[next], distance),
                None => assert!(cell == goal || distance.is_infinite()),
            }
        }

        let moves = |cell, cost| terrain.neighbors4(cell).map(move |to| (to, cost + terrain[to]));
        let Some(path) = shortest_path(start, |cell| cell == goal, moves) else {
            assert!(expected[start].is_infinite());
            continue;
        };
        assert_eq!([path[0], path[path.len() - 1]], [start, goal]);
        assert_eq!(path[1..].iter().map(|&cell| terrain[cell]).sum::<f32>(), expected[start]);
        found += 1;
    }
    assert!((5..35).contains(&found), "both kinds of map must occur: {found}");
}

#[test]
fn a_diagonal_is_one_step_only_among_eight_neighbors() {
    let distance = |neighbors| {
        DistanceField::new([5, 5], [4, 3], neighbors, |_, _| Some(1.0)).distances()[[0, 0]]
    };
    assert_eq!([Neighbors::Four, Neighbors::Eight].map(distance), [7.0, 4.0]);
}

#[test]
fn a_tie_does_not_depend_on_the_order_of_the_moves() {
    for forks in [['b', 'c'], ['c', 'b']] {
        let moves = |state, cost| {
            let next = if state == 'a' { forks } else { ['d'; 2] };
            next.map(|next| (next, cost + 1.0))
        };
        assert_eq!(shortest_path('a', |state| state == 'd', moves).unwrap(), ['a', 'b', 'd']);
    }
}

#[test]
fn odd_costs_and_goals_end_the_search() {
    let distance = |goal: Cell, cost| {
        DistanceField::new([3, 3], goal, Neighbors::Four, |_, _| Some(cost)).distances()[[0, 0]]
    };
    assert_eq!(distance([2, 2], -1.0), 0.0);
    assert_eq!(distance([2, 2], f32::NAN), f32::INFINITY);
    assert_eq!(distance([3, 2], 1.0), f32::INFINITY);
}
