//! Times contestants side by side and holds their ratios against targets.
//!
//! Check each contestant's output before entering it.
//!
//! `cargo xtask bench` builds a benchmark twice: plainly, and with `target-cpu=native`. It runs the
//! plain build with the other's path in `COINOP_BENCH_NATIVE`. The peers of both then take turns
//! in each race, and each peer counts with its better build. Without that variable, the plain
//! build runs alone.
//!
//! ```
//! use harness::{Race, Report, Unit};
//!
//! let numbers: Vec<u64> = (0..100_000).collect();
//! let times = Race::new("Summing", Unit::NanosecondsPer("number", numbers.len()))
//!     .enter("coinop", || numbers.iter().sum::<u64>())
//!     .enter("peer", || numbers.iter().map(|n| n.to_string().parse::<u64>().unwrap()).sum::<u64>())
//!     .run();
//!
//! let mut report = Report::default();
//! report.at_least("times as fast as the peer", times.speedup_over("peer"), 3.0);
//! assert_eq!(report.finish(), std::process::ExitCode::SUCCESS);
//! ```

mod native;
mod one_core;
mod race;
mod report;
mod times;

pub use race::{Race, Unit, cpu_seconds};
pub use report::Report;
pub use times::Times;
