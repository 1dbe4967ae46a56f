//! The effects, through their public API.

mod particles;
mod timed;
