//! What real games' frames cost, through the whole shell but with no window. They use all cores, so
//! the times are the clock's.

mod bricks;
mod burrow;
mod going_back;

use std::alloc::System;
use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use cpu_time::ProcessTime;
use harness::Report;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() -> ExitCode {
    let mut report = Report::default();
    // First, while the peak of memory is still its own.
    bricks::measure(&mut report);
    burrow::measure(&mut report);
    going_back::measure(&mut report);
    report.finish()
}

/// What each of a run of frames cost.
#[derive(Default)]
struct Frames {
    milliseconds: Vec<f64>,
    /// Summed over all threads, as the allocations are.
    cpu_milliseconds: Vec<f64>,
    allocations: Vec<f64>,
}

impl Frames {
    fn measure<T>(&mut self, frame: impl FnOnce() -> T) {
        let region = Region::new(ALLOCATOR);
        let cpu_start = ProcessTime::now();
        let start = Instant::now();
        black_box(frame());
        let elapsed = start.elapsed();
        let cpu_elapsed = cpu_start.elapsed();
        let change = region.change();
        self.milliseconds.push(1e3 * elapsed.as_secs_f64());
        self.cpu_milliseconds.push(1e3 * cpu_elapsed.as_secs_f64());
        self.allocations.push((change.allocations + change.reallocations) as f64);
    }
}

fn percentile(figures: &[f64], percent: usize) -> f64 {
    let mut sorted = figures.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) * percent / 100]
}
