//! The way to a pad from everywhere. It prices fares, points the arrow and steers the demo.

use coinop::collision::{DistanceField, Neighbors};
use coinop::math::{Cell, Limit, Rect, ScalarField, Vec2};

const CELL: f32 = 20.0;
/// The least clearance that a cab can pass through.
const PASSABLE: f32 = 30.0;

/// What it costs to fly from each place to one goal.
#[derive(Clone, Debug)]
pub struct Route(ScalarField);

impl Route {
    /// Walls and lanes cost extra, which keeps the way in the middle of the tunnels and out of the
    /// traffic.
    pub(super) fn to(goal: Vec2, clearance: &ScalarField, lanes: &[f32]) -> Self {
        let size = clearance.position(clearance.samples().size().map(|corners| corners - 1));
        let mut field =
            ScalarField::new(Rect::at(Vec2::ZERO, size), CELL, |position| clearance.at(position));
        let room = field.samples();
        let step_cost = |from: Cell, to: Cell| {
            if room[from] < PASSABLE || room.is_edge(to) {
                return None;
            }
            let position = field.position(from);
            let in_lane = lanes.iter().any(|lane| (lane - position.y).abs() < 36.0);
            let toll = 1.0 + (60.0 - room[from]).at_least(0.0) / 9.0 + f32::from(in_lane) * 0.6;
            Some(position.distance(field.position(to)) * toll)
        };
        let costs =
            DistanceField::new(room.size(), field.nearest(goal), Neighbors::Eight, step_cost);
        for (cell, &cost) in costs.distances().iter() {
            field.set(cell, cost);
        }
        Self(field)
    }

    /// About how far it is to the goal; infinite if there is no way.
    pub fn length(&self, from: Vec2) -> f32 {
        self.0.samples()[self.step(self.step(self.0.nearest(from)))]
    }

    /// The place that is `cells` steps further along the way.
    pub fn ahead(&self, from: Vec2, cells: usize) -> Vec2 {
        self.0.position((0..cells).fold(self.0.nearest(from), |corner, _| self.step(corner)))
    }

    /// The cheapest neighbor, which also leads a cab back that is too near the rock to be on a way.
    fn step(&self, corner: Cell) -> Cell {
        let costs = self.0.samples();
        if costs.is_edge(corner) {
            return corner;
        }
        let cheaper = |best: Cell, next: Cell| if costs[next] < costs[best] { next } else { best };
        costs.neighbors8(corner).fold(corner, cheaper)
    }
}
