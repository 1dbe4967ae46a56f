use super::{Content, Layout};
use crate::Painter;
use crate::mirror::Mirror;
use crate::widget::State;
use coinop_canvas::{Align, Rect};
use coinop_i18n_texts::Text;

const MIN_THUMB_LENGTH: f32 = 20.0;

impl Painter<'_> {
    /// `letters` is how many letters of a dialogue show, if not all.
    pub(crate) fn form(
        &mut self,
        form: &Content,
        layout: &Layout,
        focus: Option<usize>,
        letters: Option<usize>,
        area: Rect,
    ) {
        let theme = self.look.theme;
        self.mirror = Mirror::new(area, self.look);
        let bare = form.bare && !theme.is_high_contrast;
        match &theme.skin {
            _ if bare => {}
            Some(skin) => self.nine_slice(&skin.panel, layout.panel),
            None => self.panel(layout.panel, theme.radius * 1.7),
        }
        for (index, (cell, place)) in form.cells.iter().zip(&layout.cells).enumerate() {
            // A logo may be taller than its cell.
            let is_clipped = place.scrolls && layout.max_scroll > 0.0;
            let clip = if is_clipped { layout.viewport } else { area };
            let state = State { focused: focus == Some(index), bare, letters };
            // Rows out of sight cost nothing, so that a table may be long.
            if place.rect.overlaps(clip) {
                self.clipped(clip, |painter| painter.widget(&cell.widget, place.rect, state));
            }
        }
        self.scrollbar(layout);
        if let Some(footnote) = &form.footnote {
            self.footnote(footnote, layout, area);
        }
    }

    /// It is left out where it would lie on a widget.
    fn footnote(&mut self, text: &Text, layout: &Layout, area: Rect) {
        let theme = self.look.theme;
        let style = theme.style(12.0).color(theme.faint(0.7));
        let width = self.look.label_width(text, &style).min(area.width - 12.0);
        let line = Rect::new(area.right() - 12.0 - width, area.bottom() - 26.0, width, 20.0);
        let mut shown = (0..layout.cells.len()).filter_map(|index| layout.shown_part(index));
        if shown.any(|rect| rect.overlaps(line)) {
            return;
        }
        if theme.is_high_contrast {
            self.fill(line.inset(-2.0), theme.radius, theme.panel);
        }
        self.label(text, line, Align::Right, style);
    }

    fn scrollbar(&mut self, layout: &Layout) {
        let Some(track) = layout.scroll_track() else { return };
        let x = track.x + (track.width / 2.0 - 2.5).min(3.0);
        self.thumb(Rect { x, width: 5.0, ..track }, layout.scroll, layout.max_scroll);
    }

    /// Marks the part of `track` that stands for what shows.
    pub(crate) fn thumb(&mut self, track: Rect, scroll: f32, max_scroll: f32) {
        let full_height = track.height + max_scroll;
        let height = (track.height * track.height / full_height).max(MIN_THUMB_LENGTH);
        let y = track.y + (track.height - height) * scroll / max_scroll;
        self.fill(Rect { y, height, ..track }, track.width / 2.0, self.look.theme.faint(0.4));
    }
}
