//! The way to a pad from everywhere. It prices fares, points the arrow and steers the demo.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use coinop::canvas::Vec2;

use super::Field;

const CELL: f32 = 20.0;
/// The least clearance that a cab can pass through.
const PASSABLE: f32 = 30.0;

/// What it costs to fly from each place to one goal.
#[derive(Clone, Debug)]
pub struct Route(Field);

impl Route {
    /// Dijkstra's search outwards from the goal. Walls and lanes cost extra, which keeps the way
    /// in the middle of the tunnels and out of the traffic.
    pub(super) fn to(goal: Vec2, clearance: &Field, lanes: &[f32]) -> Self {
        let mut costs =
            Field::new(clearance.place(clearance.values.len() - 1), CELL, |_| f32::INFINITY);
        // The bits of positive floats sort as the floats do.
        let mut open = BinaryHeap::from([Reverse((0_u32, costs.index(goal)))]);
        while let Some(Reverse((bits, index))) = open.pop() {
            if costs.values[index].is_finite() {
                continue;
            }
            costs.values[index] = f32::from_bits(bits);
            for next in costs.neighbours(index).filter(|&next| costs.values[next].is_infinite()) {
                let place = costs.place(next);
                let room = clearance.at(place);
                if room >= PASSABLE {
                    let in_lane = lanes.iter().any(|lane| (lane - place.y).abs() < 36.0);
                    let toll = 1.0 + (60.0 - room).max(0.0) / 9.0 + f32::from(in_lane) * 0.6;
                    let cost = costs.values[index] + place.distance(costs.place(index)) * toll;
                    open.push(Reverse((cost.to_bits(), next)));
                }
            }
        }
        Self(costs)
    }

    /// About how far it is to the goal; infinite if there is no way.
    pub fn length(&self, from: Vec2) -> f32 {
        self.0.values[self.step(self.step(self.0.index(from)))]
    }

    /// The place that is `cells` steps further along the way.
    pub fn ahead(&self, from: Vec2, cells: usize) -> Vec2 {
        self.0.place((0..cells).fold(self.0.index(from), |index, _| self.step(index)))
    }

    fn step(&self, index: usize) -> usize {
        let cheaper = |best: usize, next: usize| {
            if self.0.values[next] < self.0.values[best] { next } else { best }
        };
        self.0.neighbours(index).fold(index, cheaper)
    }
}
