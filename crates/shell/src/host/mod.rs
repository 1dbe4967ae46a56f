//! For whoever puts a game on a screen: plain input in, pixels and samples out.
//! A game needs none of this.

#[cfg(feature = "assets")]
mod assets;
mod capture;
mod changes;
mod crash;
mod description;
#[cfg(debug_assertions)]
mod dev;
mod exchange;
mod filters;
mod flags;
mod geometry;
mod input_method;
mod intake;
mod leaving;
mod menu_bar;
#[cfg(feature = "online")]
mod online;
mod pace;
mod phone;
mod picture;
mod players;
mod recording;
mod runner;
mod saving;
mod shell;
mod shortcut;
mod sound;
mod speed;
mod status;
mod stepping;
mod tasks;
mod toggles;
mod touch;
mod watching;
mod world;

pub use crate::store::{Display, Platform, Time};
pub use coinop_ui::{Description, Role};
pub use crash::CrashReporter;
pub use flags::Flags;
pub use players::Rumble;
pub(crate) use runner::Runner;
pub use runner::{run_headless, verify};
pub use shell::Shell;
