//! The shortest ways from every cell of a grid to one goal.

use coinop_math::{Cell, Grid};
use serde::{Deserialize, Serialize};

use crate::frontier::Frontier;

/// Which cells are one step apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Neighbors {
    /// Those that share a side.
    Four,
    /// Those that share a side or a corner.
    Eight,
}

/// How far each cell of a grid is from a goal, and which way leads there.
///
/// ```
/// use coinop_collision::{DistanceField, Neighbors};
///
/// let field = DistanceField::new([9, 9], [4, 4], Neighbors::Eight, |_, _| Some(1.0));
/// let mut enemy = [0, 0];
/// while let Some(next) = field.next(enemy) {
///     enemy = next;
/// }
/// assert_eq!(enemy, [4, 4]);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DistanceField {
    distances: Grid<f32>,
    next: Grid<Option<Cell>>,
}

impl DistanceField {
    /// Searches a grid of `[columns, rows]` outwards from `goal`.
    ///
    /// `step_cost(from, to)` is the cost of a step between two neighbors, or `None` if it is
    /// blocked. An infinite or NaN cost blocks it too, and a negative one counts as 0. A goal
    /// outside the grid cannot be reached from anywhere.
    pub fn new(
        size: [i32; 2],
        goal: impl Into<Cell>,
        neighbors: Neighbors,
        mut step_cost: impl FnMut(Cell, Cell) -> Option<f32>,
    ) -> Self {
        let mut distances = Grid::new(size, f32::INFINITY);
        let mut next = Grid::new(size, None);
        let mut frontier = Frontier::new(goal.into());
        while let Some(visit) = frontier.pop() {
            let to = visit.state;
            if distances.get(to) != Some(&f32::INFINITY) {
                continue;
            }
            distances[to] = visit.cost;
            next[to] = visit.previous;
            for from in distances.neighbors8(to) {
                let is_diagonal = from[0] != to[0] && from[1] != to[1];
                if distances[from].is_finite() || (is_diagonal && neighbors == Neighbors::Four) {
                    continue;
                }
                if let Some(cost) = step_cost(from, to) {
                    frontier.push(&visit, from, visit.cost + cost);
                }
            }
        }
        Self { distances, next }
    }

    /// The cost of the way from each cell to the goal. It is infinite where there is no way.
    pub fn distances(&self) -> &Grid<f32> {
        &self.distances
    }

    /// The cell to step to from `cell`. It is `None` at the goal, and where there is no way.
    pub fn next(&self, cell: impl Into<Cell>) -> Option<Cell> {
        *self.next.get(cell)?
    }
}
