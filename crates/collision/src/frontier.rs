//! The queue of Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A way to reach a state.
pub(crate) struct Visit<S> {
    pub cost: f32,
    pub state: S,
    pub previous: Option<S>,
}

/// The visits that are still to be made. The cheapest comes first, then the least state, and then
/// the least previous state, so that the order in which they were found decides nothing.
pub(crate) struct Frontier<S> {
    /// Costs are kept as their bits, which sort as positive floats do.
    heap: BinaryHeap<Reverse<(u32, S, Option<S>)>>,
}

impl<S: Copy + Ord> Frontier<S> {
    pub(crate) fn new(start: S) -> Self {
        Self { heap: BinaryHeap::from([Reverse((0, start, None))]) }
    }

    /// Adds a way on from `visit` that costs `total` from the start.
    pub(crate) fn push(&mut self, visit: &Visit<S>, next: S, total: f32) {
        if total.is_finite() {
            let total = if total > visit.cost { total } else { visit.cost };
            self.heap.push(Reverse((total.to_bits(), next, Some(visit.state))));
        }
    }

    pub(crate) fn pop(&mut self) -> Option<Visit<S>> {
        let Reverse((bits, state, previous)) = self.heap.pop()?;
        Some(Visit { cost: f32::from_bits(bits), state, previous })
    }
}
