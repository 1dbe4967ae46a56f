use crate::Painter;
use coinop_canvas::{Align, Rect, Vec2};
use coinop_i18n_texts::Text;

const MAX_WIDTH: f32 = 570.0;
const PADDING: Vec2 = Vec2::new(14.0, 8.0);
const GAP: f32 = 6.0;

/// A short message for the player, which [`Painter::notices`] draws in a box of its own.
#[derive(Clone, Copy, Debug)]
pub struct Notice<'a> {
    /// What it says.
    pub text: &'a Text,
    /// Whether its outline has the theme's warning colour.
    pub is_trouble: bool,
    /// From 0, which is invisible, to 1.
    pub opacity: f32,
}

impl Painter<'_> {
    /// Draws notices one under another, with the last at the bottom of `area`.
    pub fn notices<'n>(
        &mut self,
        notices: impl IntoIterator<Item = Notice<'n>, IntoIter: DoubleEndedIterator>,
        area: Rect,
    ) {
        let theme = self.look.theme;
        let style = theme.style(13.0).wrap((area.width - 40.0).min(MAX_WIDTH)).align(Align::Center);
        let mut bottom = area.bottom() - 12.0;
        for notice in notices.into_iter().rev() {
            let text = self.look.texts.get(notice.text);
            let size = style.measure(&text) + PADDING * 2.0;
            let rect = Rect::at([area.center().x - size.x / 2.0, bottom - size.y], size);
            let outline = if notice.is_trouble { theme.warning } else { theme.accent };
            self.canvas.faded(notice.opacity, |canvas| {
                canvas.round_rect(rect, theme.radius, theme.panel);
                canvas.stroke_round_rect(rect, theme.radius, 1.2, outline);
                canvas.text(&text, [rect.center().x, rect.y + PADDING.y], &style);
            });
            bottom = rect.y - GAP;
        }
    }
}
