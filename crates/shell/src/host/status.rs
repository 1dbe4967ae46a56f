//! One line at the top of the picture, about how the game is running.

use super::Shell;
use super::geometry::Geometry;
use coinop_canvas::{Align, Canvas, Rect, Vec2};
use coinop_i18n_texts::Text;

const PADDING: Vec2 = Vec2::new(10.0, 4.0);

impl Shell {
    pub(super) fn update_status(&mut self) {
        let status = self.current_status();
        if status != self.status || self.session.stage.is_rewinding {
            self.picture.changes.note();
        }
        self.status = status;
    }

    fn current_status(&self) -> Option<Text> {
        #[cfg(debug_assertions)]
        if let Some(status) = self.dev.stepper.status(&self.session.stage) {
            return Some(status);
        }
        #[cfg(feature = "online")]
        if let Some(status) = self.session.online_status() {
            return Some(status);
        }
        let stage = &self.session.stage;
        if stage.is_about_to_end() {
            let key = self.session.cx.button_name(stage.design.rewind?);
            return Some(Text::new("rewind-offer").arg("key", key));
        }
        stage.is_rewinding.then(|| "rewinding".into())
    }

    /// `on` is given the canvas, and what to draw on it.
    pub(super) fn paint_status(
        &mut self,
        on: impl FnOnce(&mut Canvas, &mut dyn FnMut(&mut Canvas)),
    ) {
        let Some(status) = &self.status else { return };
        let cx = &self.session.cx;
        let Geometry { picture, menus, .. } = Geometry::new(self.picture.surface, &self.session);
        let theme = cx.look().theme;
        let text = cx.texts.get(status);
        let top = Vec2::new(picture.center().x, picture.y) / menus.page_scale + Vec2::new(0.0, 4.0);
        let style = theme.style(13.0).align(Align::Center).wrap(menus.page_area.width - 40.0);
        let size = style.measure(&text) + PADDING * 2.0;
        on(&mut self.picture.window, &mut |canvas| {
            canvas.scaled(Vec2::ZERO, menus.page_scale, |canvas| {
                let rect = Rect::at([top.x - size.x / 2.0, top.y], size);
                canvas.round_rect(rect, theme.radius, theme.panel.alpha(0.85));
                canvas.text(&text, [top.x, top.y + PADDING.y], &style);
            });
        });
    }
}
