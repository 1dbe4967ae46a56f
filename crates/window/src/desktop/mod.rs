//! Linux, macOS and Windows.

mod gpu;
mod input_method;
mod layout;
#[cfg_attr(target_os = "linux", path = "screen/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "screen/other.rs")]
mod screen;
mod screen_reader;
mod signals;
mod software;
mod surface;
pub(crate) mod tools;
mod window;

pub(crate) use input_method::InputMethod;
pub(crate) use screen::Screen;
pub(crate) use screen_reader::ScreenReader;
pub(crate) use signals::ExitSignals;
pub(crate) use surface::Surface;
pub(crate) use window::{frame_period, request_size, set_title, window_attributes};

use crate::Error;
use crate::app::App;
use coinop_mixer::{Device, Renderer};
use coinop_shell::host::{Flags, Platform};
use coinop_shell::storage::Storage;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use winit::event::KeyEvent;
use winit::event_loop::EventLoop;
use winit::keyboard::{Key, ModifiersState};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub(crate) fn prepare() {
    // A packaged game has no console, but prints to the one that started it, if any did.
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
}

pub(crate) fn arguments() -> Vec<OsString> {
    std::env::args_os().skip(1).collect()
}

/// Unlike `println!`, this and [`warn`] outlive a closed pipe.
pub(crate) fn print(line: &str) {
    writeln!(io::stdout(), "{line}").ok();
}

pub(crate) fn warn(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}

pub(crate) fn platform(name: &str, flags: &Flags) -> Platform {
    let storage =
        flags.data_dir.as_ref().map_or_else(|| Storage::for_game(name), Storage::in_folder);
    let mut platform = Platform::new(storage);
    platform.has_threads = true;
    platform.command_key = cfg!(target_os = "macos");
    platform.documents = flags.data_dir.clone().or_else(documents);
    if cfg!(debug_assertions) {
        platform.dev_folder = std::env::var_os(Platform::DEV_VARIABLE).map(PathBuf::from);
    }
    platform
}

fn documents() -> Option<PathBuf> {
    let user = directories::UserDirs::new()?;
    Some(user.document_dir().unwrap_or(user.home_dir()).into())
}

pub(crate) fn utc_offset_seconds() -> i32 {
    chrono::Local::now().offset().local_minus_utc()
}

pub(crate) fn key_without_modifiers(key: &KeyEvent, _: ModifiersState) -> Option<Key> {
    Some(key.key_without_modifiers())
}

pub(crate) fn run(event_loop: EventLoop<()>, mut app: App) -> Result<ExitCode, Error> {
    event_loop.run_app(&mut app).map_err(|_| Error::no_picture("the display has gone"))?;
    Ok(app.exit_code)
}

/// The sound card, which a desktop lets a game have from start to end.
pub(crate) struct AudioOutput {
    _device: Device,
}

impl AudioOutput {
    pub(crate) fn new(renderer: Renderer) -> Self {
        Self { _device: Device::open(renderer) }
    }

    pub(crate) fn allow(&mut self) {}

    pub(crate) fn set_hidden(&mut self, _: bool) {}
}
