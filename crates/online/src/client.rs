//! A player's side. A [`Room`] joins a `Link`, which talks in the background, and a `Session`,
//! which plays one match and does no input or output itself.

mod conditions;
mod config;
mod link;
mod message;
mod pace;
mod packet;
mod room;
mod session;
mod simulation;

pub use conditions::Conditions;
pub use config::{Config, Servers};
pub use room::{Room, Status};
pub use simulation::Simulation;
