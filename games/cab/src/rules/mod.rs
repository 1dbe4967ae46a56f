//! The rules: plain data that knows no picture and no sound.

mod autopilot;
mod cab;
mod cave;
mod levels;
mod passenger;
mod rock;
mod route;
mod shift;
mod traffic;
mod view;

pub use autopilot::autopilot;
pub use cab::{Cab, Controls};
pub use cave::{Cave, Pad};
pub use levels::{LEVELS, Level};
pub use passenger::{Passenger, Person, Remark, RideState};
pub use route::Route;
pub use shift::{Event, FOLLOW, Phase, Progress, Shift};
pub use traffic::{Car, Traffic};
pub use view::{SCREEN, View};
