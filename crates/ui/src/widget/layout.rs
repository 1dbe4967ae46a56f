//! How tall a widget is, and where its parts lie in its rectangle.

use crate::{Look, Theme, Tone, Widget};
use coinop_canvas::{Rect, TextStyle};

pub(super) const TEXT_SIZE: f32 = 14.0;
/// At the left and right of a widget's contents.
pub(super) const PADDING: f32 = 10.0;

impl Widget {
    pub(crate) fn height(&self, width: f32, look: Look) -> f32 {
        match self {
            Self::Logo(_) => 88.0,
            Self::Card { .. } => 58.0,
            Self::Figure(_) | Self::Field { .. } => 36.0,
            Self::Button(_) | Self::Choice { .. } | Self::Toggle { .. } => 32.0,
            Self::Slider { .. } | Self::Value { .. } => 32.0,
            Self::Heading(_) | Self::Tab { .. } | Self::Key { .. } => 30.0,
            Self::Ranking { .. } => 22.0,
            Self::Paragraph(text, tone) => {
                let style = paragraph_style(*tone, width, look.theme);
                style.measure(look.texts.get(text)).y.ceil() + 6.0
            }
        }
    }
}

pub(crate) fn slider_track(rect: Rect) -> Rect {
    let value = value_part(rect);
    Rect::new(value.x + PADDING, rect.center().y - 2.0, value.width - 68.0, 4.0)
}

/// Where a click on a choice goes to the previous value, and not to the next.
pub(crate) fn back_arrow(rect: Rect) -> Rect {
    Rect { width: 30.0, ..value_part(rect) }
}

pub(super) fn value_part(rect: Rect) -> Rect {
    columns(rect, 0.5, 1.0)
}

/// The part of a widget between two fractions of its width, inside the padding.
pub(super) fn columns(rect: Rect, from: f32, to: f32) -> Rect {
    let width = rect.width - 2.0 * PADDING;
    Rect { x: rect.x + PADDING + width * from, width: width * (to - from), ..rect }
}

pub(super) fn paragraph_style(tone: Tone, width: f32, theme: &Theme) -> TextStyle {
    let style = match tone {
        Tone::Plain | Tone::Prose => theme.style(TEXT_SIZE + 1.0),
        Tone::Dim => theme.style(TEXT_SIZE - 1.0).color(theme.shade(0.7)),
        Tone::Warning => theme.style(TEXT_SIZE - 1.0).color(theme.warning),
    };
    style.wrap(width).line_height(1.35)
}
