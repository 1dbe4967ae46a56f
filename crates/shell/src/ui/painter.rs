use super::form::{Form, Part};
use super::layout::Layout;
use crate::{Context, Theme};
use coinop_canvas::{Align, Anchor, Canvas, Color, Rect, TextStyle, Vec2};
use coinop_i18n_texts::Text;

/// A text that is too long for its place shrinks this far before it is cut short.
const LEAST_SHRINK: f32 = 0.8;

/// Draws menus in the game's theme.
pub(crate) struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub cx: &'a Context,
    /// The texts that were too long for their place.
    pub overflows: &'a mut Vec<Text>,
}

pub(super) fn text_width(text: &Text, size: f32, cx: &Context) -> f32 {
    cx.game.theme.style(size).measure(cx.texts.get(text)).x
}

impl<'a> Painter<'a> {
    pub(super) fn theme(&self) -> &'a Theme {
        &self.cx.game.theme
    }

    /// One line, at the middle of the place's height.
    pub(super) fn label(&mut self, text: &Text, place: Rect, align: Align, style: TextStyle) {
        self.placed_label(text, place, align, style);
    }

    /// The same, and gives the box that the text took.
    pub(super) fn placed_label(
        &mut self,
        text: &Text,
        place: Rect,
        align: Align,
        style: TextStyle,
    ) -> Rect {
        let string = self.cx.texts.get(text).replace(char::is_control, " ");
        if style.measure(&string).x > place.width {
            self.overflows.push(text.clone());
        }
        let x = match align {
            Align::Center => place.center().x,
            Align::Right => place.right(),
            _ => place.x,
        };
        let shown = style.elide(&string, place.width / LEAST_SHRINK);
        let style = style.align(align).anchor(Anchor::Middle).fit(place.width);
        self.canvas.text(shown, [x, place.center().y], &style)
    }

    pub(super) fn panel(&mut self, rect: Rect, radius: f32) {
        let theme = self.theme();
        self.canvas.shadow(rect.translated([0.0, 5.0]), radius, 14.0, Color::BLACK.alpha(0.5));
        self.canvas.round_rect(rect, radius, theme.panel);
        self.canvas.stroke_round_rect(rect.inset(0.5), radius, 1.0, theme.shade(0.16));
    }

    /// An arrowhead that points left (-1) or right (1).
    pub(super) fn chevron(&mut self, at: Vec2, way: f32, color: Color) {
        let points = [(-2.0, -4.0), (2.0, 0.0), (-2.0, 4.0)];
        self.canvas.polyline(points.map(|(x, y)| at + Vec2::new(x * way, y)), 1.8, color);
    }

    pub(super) fn form(&mut self, form: &Form, layout: &Layout, focus: Option<usize>, area: Rect) {
        let theme = self.theme();
        if !form.bare {
            self.panel(layout.panel, theme.radius * 1.7);
        }
        for (index, (cell, &rect)) in form.cells.iter().zip(&layout.cells).enumerate() {
            let clip = if cell.part == Part::Body { layout.body } else { area };
            let Painter { canvas, cx, overflows } = self;
            // Rows out of sight cost nothing, so that a table may be long.
            if rect.overlaps(clip) {
                canvas.clipped(clip, |canvas| {
                    Painter { canvas, cx, overflows }.widget(
                        &cell.widget,
                        rect,
                        focus == Some(index),
                        form.bare,
                    );
                });
            }
        }
        if let Some(track) = layout.scroll_track() {
            let length = (track.height.powi(2) / (track.height + layout.max_scroll)).max(20.0);
            let top = track.y + (track.height - length) * layout.scroll / layout.max_scroll;
            let thumb = Rect::new(track.center().x - 2.5, top, 5.0, length);
            self.canvas.round_rect(thumb, 2.5, theme.shade(0.4));
        }
        if let Some(footnote) = &form.footnote {
            let place = Rect::new(area.x, area.bottom() - 26.0, area.width - 12.0, 20.0);
            self.label(footnote, place, Align::Right, theme.style(12.0).color(theme.shade(0.7)));
        }
    }

    /// The notices, from the bottom of `area` up.
    pub(crate) fn notices(&mut self, area: Rect) {
        let (theme, mut bottom) = (self.theme(), area.bottom() - 12.0);
        let style = theme.style(13.0).wrap(area.width.min(640.0) - 70.0).align(Align::Center);
        for notice in self.cx.notices.shown().rev() {
            let text = self.cx.texts.get(&notice.text);
            let size = style.measure(&text) + Vec2::new(28.0, 16.0);
            let rect = Rect::at([area.center().x - size.x / 2.0, bottom - size.y], size);
            bottom = rect.y - 6.0;
            let edge = if notice.is_trouble { theme.warning } else { theme.accent };
            self.canvas.faded((notice.seconds_left * 4.0).min(1.0), |canvas| {
                canvas.round_rect(rect, theme.radius, theme.panel);
                canvas.stroke_round_rect(rect, theme.radius, 1.2, edge);
                canvas.text(&text, [rect.center().x, rect.y + 8.0], &style);
            });
        }
    }
}
