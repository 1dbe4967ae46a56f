//! What an input method, as for Japanese, needs of the shell.

use super::Shell;
use coinop_canvas::{Rect, Vec2};
use coinop_i18n_texts::Text;
use coinop_ui::{Notice, Painter};

impl Shell {
    /// The text field that takes what is typed, in the window's pixels. An input method should be on
    /// only while there is one, or it would take the game's keys.
    pub fn text_field(&self) -> Option<Rect> {
        let scale = self.geometry().menus.page_scale;
        self.text_field_on_page().map(|it| Rect::at(it.top_left() * scale, it.size() * scale))
    }

    /// Tells what an input method has so far. The finished text comes as
    /// [`Event::Typed`](coinop_input::Event::Typed).
    pub fn set_composition(&mut self, text: &str) {
        if text != self.intake.composition {
            self.intake.composition = text.into();
            self.picture.changes.note();
        }
    }

    /// Draws the unfinished text just above its field.
    pub(super) fn paint_composition(&mut self) {
        if self.intake.composition.is_empty() {
            return;
        }
        let Some(field) = self.text_field_on_page() else { return };
        let placement = self.geometry().menus;
        let text = Text::literal(&self.intake.composition);
        let notice = Notice { text: &text, is_trouble: false, opacity: 1.0 };
        let above = Rect { y: 0.0, height: field.y + 10.0, ..field };
        self.picture.window.scaled(Vec2::ZERO, placement.page_scale, |canvas| {
            Painter::new(canvas, placement.page_look(&self.session.cx)).notices([notice], above);
        });
    }

    fn text_field_on_page(&self) -> Option<Rect> {
        let placement = self.geometry().menus;
        if self.menus.bar.is_open() || self.is_replaying() {
            return None;
        }
        let page = self.menus.page()?;
        page.text_field(placement.page_area, placement.page_look(&self.session.cx))
    }
}
