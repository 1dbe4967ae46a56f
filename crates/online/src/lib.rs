#![doc = include_str!("../README.md")]
// The two sides share what they say to each other, and each uses only its half of that.
#![cfg_attr(
    not(all(feature = "client", feature = "relay", not(target_arch = "wasm32"))),
    allow(dead_code)
)]

mod budget;
#[cfg(feature = "client")]
mod client;
mod code;
mod error;
mod protocol;
#[cfg(all(feature = "relay", not(target_arch = "wasm32")))]
mod relay;
mod setup;
mod timeout;

#[cfg(feature = "client")]
pub use client::{Conditions, Config, Room, Servers, Simulation, Status};
pub use code::RoomCode;
pub use error::Error;
#[cfg(all(feature = "relay", not(target_arch = "wasm32")))]
pub use relay::Relay;
pub use setup::Setup;
