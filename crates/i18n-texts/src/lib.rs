#![doc = include_str!("../README.md")]

mod bundle;
mod check;
mod dates;
mod exact;
mod file;
mod finding;
mod language;
mod limits;
mod names;
mod numbers;
mod outline;
mod reader;
mod text;
mod texts;
mod units;

pub use check::check;
pub use file::{Error, TextFile};
pub use finding::{Finding, Problem};
pub use outline::{Message, Part};
pub use text::{Arg, Text};
pub use texts::Texts;
