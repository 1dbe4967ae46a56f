//! A line on the terminal that shows how far a long job has come.

use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(200);
const BAR_CELLS: usize = 24;

/// Shows nothing for a quick job, or when standard error is not a terminal. Dropping it wipes the
/// line.
pub(crate) struct Progress {
    label: String,
    last_drawn: Instant,
    columns_drawn: usize,
}

impl Progress {
    pub(crate) fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), last_drawn: Instant::now(), columns_drawn: 0 }
    }

    /// Reports the share of the job that is done, from 0 to 1. Cheap enough to call every block.
    pub(crate) fn set(&mut self, done: f64) {
        if self.last_drawn.elapsed() < INTERVAL {
            return;
        }
        self.last_drawn = Instant::now();
        if stderr().is_terminal() {
            let done = done.clamp(0.0, 1.0);
            let bar = "#".repeat((done * BAR_CELLS as f64) as usize);
            let line = format!("{} [{bar:BAR_CELLS$}] {:3.0} %", self.label, done * 100.0);
            self.columns_drawn = line.chars().count();
            eprint!("\r{line}");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.columns_drawn > 0 {
            eprint!("\r{}\r", " ".repeat(self.columns_drawn));
        }
    }
}
