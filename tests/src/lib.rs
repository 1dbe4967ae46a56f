//! Real surroundings for Coinop's tests: a sound server, a desktop and a browser.
//!
//! Each runs in a folder of its own and ends when it is dropped, so tests run side by side and
//! leave the developer's own desktop and speakers alone. Tests run on busy machines: they wait
//! for what they expect with [`wait_for`], never for a fixed time.
#![cfg(target_os = "linux")]

mod browser;
mod desktop;
#[cfg(doctest)]
mod manual;
mod picture;
mod process;
mod recording;
mod site;
mod sound_server;
mod sway;
mod wait;
mod webdriver;

pub use browser::{Browser, Tab};
pub use desktop::Desktop;
pub use picture::Picture;
pub use process::Process;
pub use recording::{Recording, is_hiss, is_loud, peak, pitch_hz};
pub use site::serve;
pub use sound_server::SoundServer;
pub use sway::Sway;
pub use wait::{wait_for, wait_until};
pub use webdriver::WebDriver;
