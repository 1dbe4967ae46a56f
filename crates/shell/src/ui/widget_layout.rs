use super::{Tone, Widget};
use crate::{Context, Theme};
use coinop_canvas::{Rect, TextStyle};

pub(super) const TEXT_SIZE: f32 = 14.0;
pub(super) const EDGE: f32 = 10.0;

pub(super) fn height_of(widget: &Widget, width: f32, cx: &Context) -> f32 {
    match widget {
        Widget::Logo(_) => 88.0,
        Widget::Save { .. } => 58.0,
        Widget::Figure(_) | Widget::Field { .. } => 36.0,
        Widget::Button(_) | Widget::Choice { .. } | Widget::Toggle { .. } => 32.0,
        Widget::Slider { .. } | Widget::Value { .. } => 32.0,
        Widget::Heading(_) | Widget::Tab { .. } | Widget::Key { .. } => 30.0,
        Widget::Score { .. } => 22.0,
        Widget::Paragraph(text, tone) => {
            prose(*tone, width, &cx.game.theme).measure(cx.texts.get(text)).y.ceil() + 6.0
        }
    }
}

pub(super) fn slider_track(rect: Rect) -> Rect {
    let value = value_part(rect);
    Rect::new(value.x + EDGE, rect.center().y - 2.0, value.width - 68.0, 4.0)
}

pub(super) fn back_arrow(rect: Rect) -> Rect {
    Rect { width: 30.0, ..value_part(rect) }
}

pub(super) fn value_part(rect: Rect) -> Rect {
    columns(rect, 0.5, 1.0)
}

/// The part of a row between two fractions of its width, less the edges.
pub(super) fn columns(rect: Rect, from: f32, to: f32) -> Rect {
    let width = rect.width - 2.0 * EDGE;
    Rect { x: rect.x + EDGE + width * from, width: width * (to - from), ..rect }
}

pub(super) fn prose(tone: Tone, width: f32, theme: &Theme) -> TextStyle {
    let (size, color) = match tone {
        Tone::Plain | Tone::Prose => (TEXT_SIZE + 1.0, theme.text),
        Tone::Dim => (TEXT_SIZE - 1.0, theme.shade(0.7)),
        Tone::Warning => (TEXT_SIZE - 1.0, theme.warning),
    };
    theme.style(size).color(color).wrap(width).line_height(1.35)
}
