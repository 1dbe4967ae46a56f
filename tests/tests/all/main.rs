//! Tests that need several crates, a real window or a sound server.
#![cfg(target_os = "linux")]

mod keyboard;
mod launch;
mod manual;
mod probe;
mod speaker;
mod window;
