//! Times contestants side by side and holds their ratios against targets.
//!
//! Check each contestant's output before entering it.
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

mod race;
mod report;

pub use race::{Race, Times, Unit, cpu_seconds};
pub use report::Report;
