//! Measured figures against their targets.

use std::process::ExitCode;

/// Gathers a benchmark's targets. Return [`Report::finish`] from `main`.
#[derive(Default)]
pub struct Report {
    rows: Vec<String>,
    missed: usize,
}

impl Report {
    /// A target that is met when `measured` is `target` or more.
    pub fn at_least(&mut self, what: &str, measured: f64, target: f64) {
        self.target(what, measured, &format!("at least {target}"), measured >= target);
    }

    /// A target that is met when `measured` is `target` or less.
    pub fn at_most(&mut self, what: &str, measured: f64, target: f64) {
        self.target(what, measured, &format!("at most {target}"), measured <= target);
    }

    /// A figure that has no target.
    pub fn figure(&mut self, what: &str, measured: f64) {
        self.rows.push(format!("| {what} | {measured:.3} | | |"));
    }

    /// Prints the table, and gives failure if a target was missed.
    #[must_use]
    pub fn finish(self) -> ExitCode {
        println!("\n## Targets\n\n| | measured | target | |\n|---|---:|---|---|");
        println!("{}", self.rows.join("\n"));
        if self.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }

    fn target(&mut self, what: &str, measured: f64, target: &str, met: bool) {
        self.missed += usize::from(!met);
        let verdict = if met { "met" } else { "MISSED" };
        self.rows.push(format!("| {what} | {measured:.3} | {target} | {verdict} |"));
    }
}
