use super::{Form, Layout, Section};
use crate::Painter;
use coinop_canvas::{Align, Rect};

const MIN_THUMB_LENGTH: f32 = 20.0;

impl Painter<'_> {
    pub(crate) fn form<C>(
        &mut self,
        form: &Form<C>,
        layout: &Layout,
        focus: Option<usize>,
        area: Rect,
    ) {
        let theme = self.look.theme;
        if !form.bare {
            self.panel(layout.panel, theme.radius * 1.7);
        }
        for (index, (cell, &rect)) in form.cells.iter().zip(&layout.cells).enumerate() {
            let clip = if cell.section == Section::Body { layout.body } else { area };
            let focused = focus == Some(index);
            // Rows out of sight cost nothing, so that a table may be long.
            if rect.overlaps(clip) {
                self.clipped(clip, |painter| {
                    painter.background(&cell.widget, rect, focused, form.bare);
                    painter.widget(&cell.widget, rect, focused);
                });
            }
        }
        self.scrollbar(layout);
        if let Some(footnote) = &form.footnote {
            let line = Rect::new(area.x, area.bottom() - 26.0, area.width - 12.0, 20.0);
            self.label(footnote, line, Align::Right, theme.style(12.0).color(theme.shade(0.7)));
        }
    }

    fn scrollbar(&mut self, layout: &Layout) {
        let Some(track) = layout.scroll_track() else { return };
        let full_height = track.height + layout.max_scroll;
        let length = (track.height * track.height / full_height).max(MIN_THUMB_LENGTH);
        let top = track.y + (track.height - length) * layout.scroll / layout.max_scroll;
        let thumb = Rect::new(track.center().x - 2.5, top, 5.0, length);
        self.canvas.round_rect(thumb, 2.5, self.look.theme.shade(0.4));
    }
}
