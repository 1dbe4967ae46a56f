#![doc = include_str!("../README.md")]

mod clock;
mod dialog;
mod history;
mod poster;
mod scene;
mod stack;
mod tracked;

pub use clock::Clock;
pub use dialog::{Answer, Dialog};
pub use history::History;
pub use poster::Poster;
pub use scene::{Host, Next, Scene};
pub use stack::Stack;
pub use tracked::{Blend, Tracked};
