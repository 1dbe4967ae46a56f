//! Paths and lines of sight from one cell of a grid to another.

use std::f32::consts::SQRT_2;

use coinop_math::{Cell, Grid};

use crate::{Neighbors, shortest_path};

/// The cheapest way from one cell to another, with both ends, or `None` if there is no way.
///
/// `cost_of` gives the cost of entering a cell with that value, or `None` for a wall. A diagonal
/// step costs √2 times as much, and never cuts the corner of a wall.
///
/// ```
/// use coinop_collision::math::Grid;
/// use coinop_collision::{Neighbors, grid_path};
///
/// let mut walls = Grid::new([3, 2], false);
/// walls[[1, 0]] = true;
/// let cost_of = |&is_wall: &bool| if is_wall { None } else { Some(1.0) };
/// let path = grid_path(&walls, [0, 0], [2, 1], Neighbors::Eight, cost_of);
/// assert_eq!(path.unwrap(), [[0, 0], [0, 1], [1, 1], [2, 1]]);
/// ```
pub fn grid_path<T>(
    grid: &Grid<T>,
    from: impl Into<Cell>,
    to: impl Into<Cell>,
    neighbors: Neighbors,
    cost_of: impl Fn(&T) -> Option<f32>,
) -> Option<Vec<Cell>> {
    let goal = to.into();
    let cost_at = |cell: Cell| cost_of(grid.get(cell)?);
    cost_at(goal)?;
    let step_cost = |from: Cell, to: Cell| {
        if from[0] == to[0] || from[1] == to[1] {
            return cost_at(to);
        }
        if neighbors == Neighbors::Four {
            return None;
        }
        cost_at([from[0], to[1]])?;
        cost_at([to[0], from[1]])?;
        Some(cost_at(to)? * SQRT_2)
    };
    let moves = |from: Cell, total: f32| {
        grid.neighbors8(from).filter_map(move |to| Some((to, total + step_cost(from, to)?)))
    };
    shortest_path(from.into(), |cell| cell == goal, moves)
}

/// Whether the straight line between the middles of two cells passes no cell that is opaque.
///
/// The two cells themselves do not count, so a wall can be seen. Sight is the same in both
/// directions. It passes the corner of one opaque cell, but not between two that meet at their
/// corners. Cells outside the grid neither see nor are seen.
///
/// ```
/// use coinop_collision::line_of_sight;
/// use coinop_collision::math::Grid;
///
/// let mut walls = Grid::new([5, 5], false);
/// walls[[2, 0]] = true;
/// assert!(!line_of_sight(&walls, [0, 0], [4, 0], |&is_wall| is_wall));
/// assert!(line_of_sight(&walls, [0, 0], [4, 3], |&is_wall| is_wall));
/// ```
pub fn line_of_sight<T>(
    grid: &Grid<T>,
    from: impl Into<Cell>,
    to: impl Into<Cell>,
    mut is_opaque: impl FnMut(&T) -> bool,
) -> bool {
    let from = from.into();
    let to = to.into();
    if !grid.contains(from) || !grid.contains(to) {
        return false;
    }
    let [step_x, step_y] = [0, 1].map(|axis| (to[axis] - from[axis]).signum());
    let [width, height] = [0, 1].map(|axis| i64::from(to[axis].abs_diff(from[axis])));
    // Positive if the line crosses into the next column before it crosses into the next row.
    let mut lead = width - height;
    let mut cell = from;
    while cell != to {
        let [x, y] = cell;
        if lead == 0 && is_opaque(&grid[[x + step_x, y]]) && is_opaque(&grid[[x, y + step_y]]) {
            return false;
        }
        let crossing = lead;
        if crossing >= 0 {
            cell[0] += step_x;
            lead -= 2 * height;
        }
        if crossing <= 0 {
            cell[1] += step_y;
            lead += 2 * width;
        }
        if cell != to && is_opaque(&grid[cell]) {
            return false;
        }
    }
    true
}
