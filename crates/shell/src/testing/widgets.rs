//! Finding and clicking the widgets of a headless game by their ids.

use super::Headless;
use crate::context::Context;
use crate::host::Shell;
use coinop_canvas::{Canvas, Rect, Vec2};
use coinop_input::{Button, Event};
use coinop_scene::Scene;
use coinop_ui::Painter;

impl<S: Scene<Context>> Headless<S> {
    /// Clicks on a widget of the page that shows, or on an entry of the menu bar, which it opens
    /// first. Takes a step for each click, or two in something that scrolls. A dialogue has typed
    /// itself out by then.
    ///
    /// # Panics
    /// If nothing has this id.
    #[track_caller]
    pub fn click(&mut self, id: &str) {
        let Shell { menus, session, .. } = &mut self.runner.shell;
        let forward = if session.cx.look().is_mirrored() { -1.0 } else { 1.0 };
        if let Some(page) = menus.page_mut() {
            page.advance(f32::INFINITY);
        }
        if self.shows(id) {
            let Some(rect) = self.reveal(id) else { return };
            // Past the middle, where a row has its control.
            return self.click_pixel(rect.center() + Vec2::new(forward * rect.width / 4.0, 0.0));
        }
        let Some(path) = self.runner.shell.menus.bar.path_of(id) else {
            panic!("nothing has the id {id:?}; the page has {:?}", self.ids());
        };
        for depth in 1..=path.len() {
            let open = self.runner.shell.menus.bar.highlighted_path();
            let is_open = depth < path.len() && open.starts_with(&path[..depth]);
            if !is_open && let Some(rect) = self.runner.shell.reveal_in_bar(&path[..depth]) {
                self.click_pixel(rect.center());
            }
        }
    }

    /// Scrolls a widget of the page, or an entry of an open menu, into view. Gives the part of it
    /// that shows, in the window's pixels.
    pub fn reveal(&mut self, id: &str) -> Option<Rect> {
        self.runner.shell.reveal(id)
    }

    /// The labels in sight, on the page and in the menu bar, that are shrunk, cut short or broken
    /// inside a word. A test of a game's own screen asserts that there are none.
    pub fn overflows(&self) -> Vec<String> {
        let placement = self.runner.shell.geometry().menus;
        let Shell { menus, session, .. } = &self.runner.shell;
        let mut canvas = Canvas::new(1, 1);
        let mut painter = Painter::new(&mut canvas, placement.page_look(&session.cx));
        if let Some(page) = menus.page() {
            page.draw(&mut painter, placement.page_area);
        }
        let mut overflows = painter.overflows().to_vec();
        let mut painter = Painter::new(&mut canvas, placement.bar_look(&session.cx));
        painter.menu_bar(&menus.bar, placement.bar_window);
        overflows.extend_from_slice(painter.overflows());
        overflows.iter().map(|text| session.cx.texts.get(text)).collect()
    }

    fn click_pixel(&mut self, pixel: Vec2) {
        self.handle(Event::Pointer(pixel.into()));
        self.press(Button::MouseLeft);
        if self.runner.shell.menus.is_swiping() {
            self.step(1);
        }
    }
}
