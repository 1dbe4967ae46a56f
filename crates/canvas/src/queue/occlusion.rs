//! Leaves out what opaque things hide later in a frame, such as the backdrops behind a wall of tiles.

use std::ops::Range;

use super::Command;
use crate::raster::Bounds;

/// Cutting around anything narrower costs more than drawing under it.
const MIN_HIDING_WIDTH: usize = 32;
/// A band is cut into no more runs than this, which bounds the work for each command.
const MAX_RUNS: usize = 16;

/// What to draw of one band.
pub(super) struct Plan {
    /// The index of a command and the columns to draw it in, from the last command to the first.
    steps: Vec<(usize, Range<i32>)>,
    /// The runs of columns that nothing has hidden so far.
    showing: Vec<Range<i32>>,
}

impl Default for Plan {
    fn default() -> Self {
        Self { steps: Vec::with_capacity(1024), showing: Vec::with_capacity(MAX_RUNS) }
    }
}

impl Plan {
    /// The commands to draw, in order, each with its columns. `areas` has the bounds of each.
    pub(super) fn make<'a>(
        &mut self,
        commands: &'a [Command],
        areas: &[Bounds],
        band: Bounds,
    ) -> impl Iterator<Item = (&'a Command, Range<i32>)> {
        self.showing.clear();
        self.showing.push(band.columns());
        for (index, area) in areas.iter().enumerate().rev() {
            if area.top.max(band.top) < area.bottom.min(band.bottom) {
                self.add(index, &commands[index], area.within(band), band);
            }
        }
        self.steps.drain(..).rev().map(|(index, columns)| (&commands[index], columns))
    }

    fn add(&mut self, index: usize, command: &Command, area: Bounds, band: Bounds) {
        let runs = self.showing.iter().map(|run| run.start.max(area.left)..run.end.min(area.right));
        let mut runs = runs.filter(|run| !run.is_empty()).peekable();
        if runs.peek().is_none() {
            return;
        }
        if !command.is_rectangular() {
            return self.steps.push((index, band.columns()));
        }
        self.steps.extend(runs.map(|run| (index, run)));
        let is_worthwhile = area.width() >= MIN_HIDING_WIDTH && self.showing.len() < MAX_RUNS;
        if area.rows() == band.rows() && is_worthwhile && command.hides(area) {
            self.hide(area.columns());
        }
    }

    fn hide(&mut self, columns: Range<i32>) {
        for index in 0..self.showing.len() {
            let Range { start, end } = self.showing[index];
            let before = start..end.min(columns.start);
            let after = start.max(columns.end)..end;
            if before.is_empty() {
                self.showing[index] = after;
            } else {
                self.showing[index] = before;
                self.showing.extend((!after.is_empty()).then_some(after));
            }
        }
        self.showing.retain(|run| !run.is_empty());
    }
}
