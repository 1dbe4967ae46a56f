//! For whoever puts a game on a screen: plain input in, pixels and samples out.
//! A game needs none of this.

mod commands;
mod exchange;
mod flags;
mod intake;
mod menu_bar;
mod pace;
mod picture;
mod platform;
mod replay;
mod run;
mod shell;

pub use crate::display::Display;
pub use flags::Flags;
pub use platform::{Platform, Time};
pub(crate) use run::Runner;
pub use run::run_headless;
pub use shell::Shell;
