//! What a page may do with the screen.

use super::{document, property};
use js_sys::{Function, Promise};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

/// The screen that the page is on.
pub(crate) struct Screen {
    /// The browser's answer while the screen is to stay on.
    wake_lock: Option<Promise>,
}

impl Screen {
    pub(crate) fn new(_: &ActiveEventLoop) -> Self {
        Self { wake_lock: None }
    }

    /// False on an iPhone, and in a frame whose page does not allow it.
    pub(super) fn can_be_filled() -> bool {
        document().is_some_and(|document| document.fullscreen_enabled())
    }

    pub(crate) fn is_filled_by(&self, window: &Window) -> bool {
        window.fullscreen().is_some()
    }

    pub(crate) fn fill_with(&self, window: &Window, fills: bool) {
        // Leaving is an error where the request to enter was refused.
        if fills != self.is_filled_by(window) {
            window.set_fullscreen(fills.then_some(Fullscreen::Borderless(None)));
        }
    }

    pub(crate) fn keep_awake(&mut self, is_wanted: bool) {
        if is_wanted && self.wake_lock.is_none() {
            self.wake_lock = request_wake_lock();
        } else if !is_wanted && let Some(answer) = self.wake_lock.take() {
            RELEASE.with(|release| _ = answer.then(release));
        }
    }
}

thread_local! {
    static IGNORE: Closure<dyn FnMut(JsValue)> = Closure::new(|_| ());
    static RELEASE: Closure<dyn FnMut(JsValue)> =
        Closure::new(|lock| _ = call(&lock, "release", &JsValue::UNDEFINED));
}

/// web-sys has this API only behind a compiler flag.
fn request_wake_lock() -> Option<Promise> {
    let locks = property(&web_sys::window()?.navigator(), "wakeLock")?;
    let answer: Promise = call(&locks, "request", &"screen".into())?.unchecked_into();
    Some(IGNORE.with(|ignore| answer.catch(ignore)))
}

fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    property(object, method)?.unchecked_into::<Function>().call1(object, argument).ok()
}
