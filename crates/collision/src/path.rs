//! One shortest way through any graph.

use std::collections::BTreeMap;
use std::iter::successors;

use crate::frontier::Frontier;

/// The cheapest way from `start` to a goal, with both ends, or `None` if there is no way.
///
/// `moves` is given a state and what it cost to get there. It returns the states that are one move
/// further, each with its total cost. A move of infinite or NaN cost is impossible, and one of
/// negative cost is free. Ties go to the state that sorts first. The search ends only at a goal or
/// when it has seen every state, so `moves` must keep to a bounded area.
///
/// ```
/// use coinop_collision::math::Grid;
/// use coinop_collision::shortest_path;
///
/// let mut terrain = Grid::new([3, 2], 1.0);
/// terrain[[1, 0]] = 9.0; // a swamp
///
/// let terrain = &terrain;
/// let moves = |cell, cost| terrain.neighbors4(cell).map(move |next| (next, cost + terrain[next]));
/// let path = shortest_path([0, 0], |cell| cell == [2, 0], moves);
/// assert_eq!(path.unwrap(), [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]]);
/// ```
pub fn shortest_path<S: Copy + Ord, M: IntoIterator<Item = (S, f32)>>(
    start: S,
    mut is_goal: impl FnMut(S) -> bool,
    mut moves: impl FnMut(S, f32) -> M,
) -> Option<Vec<S>> {
    let mut came_from = BTreeMap::new();
    let mut frontier = Frontier::new(start);
    while let Some(visit) = frontier.pop() {
        if came_from.contains_key(&visit.state) {
            continue;
        }
        came_from.insert(visit.state, visit.previous);
        if is_goal(visit.state) {
            let mut path: Vec<S> =
                successors(Some(visit.state), |state| came_from[state]).collect();
            path.reverse();
            return Some(path);
        }
        for (next, total) in moves(visit.state, visit.cost) {
            frontier.push(&visit, next, total);
        }
    }
    None
}
