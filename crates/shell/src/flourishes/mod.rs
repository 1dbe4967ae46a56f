//! What makes an event felt, and never changes how a game goes.

mod callouts;
mod particles;
mod shake;

pub use callouts::Callouts;
pub use particles::{Burst, Particles};
pub use shake::Shake;
