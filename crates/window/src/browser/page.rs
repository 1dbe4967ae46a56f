//! What happens to a page between frames: it is hidden or closed, or a file is picked.

use super::{crash, document, files, listen, message, warn};
use crate::app::App;
use coinop_shell::host::Shell;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::{BeforeUnloadEvent, Event};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

/// The game, shared by winit and the page's own listeners, which must act before they return.
#[derive(Clone)]
pub(super) struct Page(Rc<RefCell<App>>);

impl Page {
    pub(super) fn new(app: App) -> Self {
        crash::prepare(&app.shell);
        let page = Self(Rc::new(RefCell::new(app)));
        page.store_when_hidden();
        page.ask_before_closing();
        page.import_picked_files();
        page
    }

    /// A phone ends a hidden page with no further event.
    fn store_when_hidden(&self) {
        let Some(document) = document() else { return };
        let page = self.clone();
        listen(&document.clone(), "visibilitychange", move |_: Event| {
            if document.hidden() {
                page.with_shell(Shell::store_all);
            }
        });
    }

    fn ask_before_closing(&self) {
        let Some(window) = web_sys::window() else { return };
        let page = self.clone();
        listen(&window, "beforeunload", move |event: BeforeUnloadEvent| {
            page.with_shell(|shell| {
                shell.store_all();
                if shell.would_lose_progress() {
                    event.prevent_default();
                }
            });
        });
    }

    fn import_picked_files(&self) {
        let page = self.clone();
        let import = move |name: &str, bytes: &[u8]| {
            page.with_shell(|shell| shell.import(name, bytes));
        };
        if let Err(thrown) = files::when_picked(import) {
            warn(&message(thrown));
        }
    }

    /// After a panic the game stays borrowed, and its state is not to be trusted.
    fn with_shell(&self, act: impl FnOnce(&mut Shell)) {
        if let Ok(mut app) = self.0.try_borrow_mut() {
            act(&mut app.shell);
        }
    }
}

impl ApplicationHandler for Page {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0.borrow_mut().resumed(event_loop);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        self.0.borrow_mut().window_event(event_loop, id, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let mut app = self.0.borrow_mut();
        crash::prepare(&app.shell);
        app.about_to_wait(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.0.borrow_mut().exiting(event_loop);
    }
}
