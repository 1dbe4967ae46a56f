//! The menus, for a screen reader.

use super::Shell;
use coinop_canvas::Rect;
use coinop_ui::Description;

impl Shell {
    /// The open menu or else the page that shows, and then the notices. Rectangles are in the
    /// window's pixels.
    pub fn describe_menus(&self) -> Vec<Description> {
        let placement = self.geometry().menus;
        let cx = &self.session.cx;
        let mut all = self.menus.bar.describe(placement.bar_window, placement.bar_look(cx));
        let mut scale = placement.bar_scale;
        if all.is_empty()
            && let Some(page) = self.menus.page()
        {
            all = page.describe(placement.page_area, placement.page_look(cx));
            scale = placement.page_scale;
        }
        for description in &mut all {
            description.rect = description.rect.map(|rect| scaled(rect, scale));
        }
        all.extend(self.session.notices.shown().map(|it| Description::notice(it.text, &cx.texts)));
        all
    }

    /// Scrolls a widget of the page, or an entry of an open menu, into view. Gives the part of it
    /// that shows, in the window's pixels.
    pub fn reveal(&mut self, id: &str) -> Option<Rect> {
        let placement = self.geometry().menus;
        let look = placement.page_look(&self.session.cx);
        match self.menus.page_mut().filter(|page| page.ids().any(|other| other == id)) {
            Some(page) => {
                Some(scaled(page.reveal(id, placement.page_area, look)?, placement.page_scale))
            }
            None => self.reveal_in_bar(&self.menus.bar.path_of(id)?),
        }
    }

    pub(crate) fn reveal_in_bar(&mut self, path: &[usize]) -> Option<Rect> {
        let placement = self.geometry().menus;
        let look = placement.bar_look(&self.session.cx);
        Some(scaled(self.menus.bar.reveal(path, placement.bar_window, look)?, placement.bar_scale))
    }
}

fn scaled(rect: Rect, scale: f32) -> Rect {
    Rect::at(rect.top_left() * scale, rect.size() * scale)
}
