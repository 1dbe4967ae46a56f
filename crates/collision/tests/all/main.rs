//! Collision, through its public API.

mod ground;
mod levels;
mod paths;
mod platforms;
mod properties;
mod shapes;
mod sight;
