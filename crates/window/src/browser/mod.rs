//! A canvas in a web page.

mod audio_output;
mod crash;
mod files;
mod input_method;
mod local_storage;
mod page;
mod screen;
mod surface;

pub(crate) use audio_output::AudioOutput;
pub(crate) use input_method::InputMethod;
pub(crate) use screen::Screen;
pub(crate) use surface::Surface;

use crate::Error;
use crate::app::App;
use coinop_shell::host::{Flags, Platform, Shell};
use coinop_shell::storage::Storage;
use local_storage::LocalStorage;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::convert::FromWasmAbi;
use wasm_bindgen::{JsCast, JsValue};
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{Key, ModifiersState};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

/// The id of the page's canvas, whose size the page's style sets.
const CANVAS: &str = "game";

/// The flags that make sense in an address. Sites that embed a game add others of their own.
const FLAGS: [&str; 3] = ["seed", "lang", "demo"];

/// A fifth of the text that a browser keeps for a site.
const REPLAY_BUDGET: u64 = 1_000_000;

pub(crate) fn prepare() {
    crash::install_hook();
}

/// `?seed=7&demo` as `--seed=7 --demo`.
pub(crate) fn arguments() -> Vec<String> {
    let query = web_sys::window().and_then(|window| window.location().search().ok());
    let is_flag = |pair: &&str| pair.split('=').next().is_some_and(|name| FLAGS.contains(&name));
    let query = query.unwrap_or_default();
    query.split(['?', '&']).filter(is_flag).map(|pair| format!("--{pair}")).collect()
}

pub(crate) fn print(line: &str) {
    web_sys::console::log_1(&line.into());
}

pub(crate) fn warn(line: &str) {
    web_sys::console::error_1(&line.into());
}

pub(crate) fn platform(name: &str, _: &Flags) -> Platform {
    let storage = LocalStorage::open(name);
    let storage =
        storage.map_or_else(|error| Storage::unavailable(error.to_string()), Storage::new);
    let system = web_sys::window().and_then(|window| window.navigator().platform().ok());
    let mut platform = Platform::new(storage);
    platform.command_key = system.is_some_and(|it| it.starts_with("Mac") || it.starts_with("iP"));
    platform.can_exit = false;
    platform.replay_budget = REPLAY_BUDGET;
    platform.has_full_screen = Screen::can_be_filled();
    platform.may_forget = is_framed_in_webkit().unwrap_or(false);
    platform.files = Arc::new(files::BrowserFiles);
    platform.documents = Some(PathBuf::new());
    platform
}

/// WebKit, which is every browser on an iPhone, keeps the storage of another site's frame only
/// until it quits. No call tells that, so this goes by the browser's maker.
fn is_framed_in_webkit() -> Option<bool> {
    let window = web_sys::window()?;
    let maker = property(&window.navigator(), "vendor")?.as_string()?;
    let is_foreign = window.top().ok()??.location().href().is_err();
    Some(is_foreign && maker.starts_with("Apple"))
}

pub(crate) fn utc_offset_seconds() -> i32 {
    (js_sys::Date::new_0().get_timezone_offset() * -60.0) as i32
}

/// A page learns only what a key typed this time, which Shift and Alt may have changed.
pub(crate) fn key_without_modifiers(key: &KeyEvent, modifiers: ModifiersState) -> Option<Key> {
    let is_plain = !modifiers.shift_key() && !modifiers.alt_key();
    is_plain.then(|| key.logical_key.clone())
}

pub(crate) fn run(event_loop: EventLoop<()>, app: App) -> Result<ExitCode, Error> {
    event_loop.spawn_app(page::Page::new(app));
    Ok(ExitCode::SUCCESS)
}

pub(crate) fn window_attributes(
    _: &ActiveEventLoop,
    _: &Screen,
    shell: &mut Shell,
) -> WindowAttributes {
    // Only a click or a key may enter full screen, so a page cannot start in it.
    shell.set_full_screen(false);
    let canvas = document().and_then(|document| document.get_element_by_id(CANVAS));
    let canvas = canvas.and_then(|canvas| canvas.dyn_into().ok());
    Window::default_attributes().with_canvas(canvas)
}

/// The page decides the size.
pub(crate) fn request_size(_: &Window, _: &Screen, _: [u32; 2]) -> bool {
    false
}

pub(crate) fn set_title(_: &Window, title: &str) {
    if let Some(document) = document() {
        document.set_title(title);
    }
}

/// The browser paces the frames.
pub(crate) fn frame_period(_: &Window, _: bool) -> Duration {
    Duration::ZERO
}

/// A page gets no signals.
pub(crate) struct ExitSignals;

impl ExitSignals {
    pub(crate) fn watch() -> Self {
        Self
    }

    pub(crate) fn has_any(&self) -> bool {
        false
    }
}

/// AccessKit has no adapter for a page.
pub(crate) struct ScreenReader;

impl ScreenReader {
    pub(crate) fn new(_: &ActiveEventLoop, _: &Window) -> Self {
        Self
    }

    pub(crate) fn handle(&mut self, _: &Window, _: &WindowEvent) {}

    pub(crate) fn agree_with(&mut self, _: &mut Shell) {}
}

/// Calls `listener` for each such event, for as long as the page lives.
fn listen<E: FromWasmAbi + 'static>(
    target: &web_sys::EventTarget,
    name: &str,
    listener: impl Fn(E) + 'static,
) {
    let listener = Closure::<dyn Fn(E)>::new(listener).into_js_value();
    target.add_event_listener_with_callback(name, listener.unchecked_ref()).ok();
}

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}

fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined())
}

/// What JavaScript threw, in its words.
fn message(thrown: JsValue) -> String {
    thrown.unchecked_into::<js_sys::Error>().message().into()
}

fn io_error(thrown: JsValue) -> std::io::Error {
    std::io::Error::other(message(thrown))
}
