//! Tests that need several crates, a real window or a sound server.
#![cfg(target_os = "linux")]

mod browser;
mod keyboard;
mod languages;
mod launch;
mod manual;
mod online;
mod pad;
mod platforms;
mod probe;
mod sample;
mod screen_reader;
mod session_bus;
mod shaping;
mod sound_card;
mod speaker;
mod touch;
mod window;
