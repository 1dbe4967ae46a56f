//! The effects, through their public API.

mod camera;
mod particles;
mod timed;
mod transition;
