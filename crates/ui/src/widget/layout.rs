//! How large a widget is, and where its parts lie in its rectangle.

use super::arranger::{Arranger, narrowed};
use super::parts::Parts;
use crate::theme::TEXT_SIZE;
use crate::{Look, Theme, Tone, Widget};
use coinop_canvas::{Align, Rect, TextStyle};

/// At the left and right of a widget's contents.
pub(super) const PADDING: f32 = 10.0;
pub(super) const KEY_PADDING: f32 = 4.0;
pub(super) const ROW_HEIGHT: f32 = 32.0;
/// Of a line in a widget that has several.
pub(super) const LINE_HEIGHT: f32 = 20.0;
/// In a narrower row, a slider or a choice goes under its label.
pub(super) const MIN_SPLIT_WIDTH: f32 = 280.0;
pub(super) const MIN_CARD_WIDTH: f32 = 220.0;
pub(super) const GRID_ICON_SIZE: f32 = 48.0;
/// Under a dialogue's text, for the sign that it goes on.
pub(super) const DIALOGUE_FOOT: f32 = 12.0;

impl Widget {
    pub(crate) fn height(&self, width: f32, look: Look) -> f32 {
        self.arrange(width, false, look).height
    }

    /// The parts of a widget that lies in `rect`.
    pub(crate) fn parts(&self, rect: Rect, focused: bool, look: Look) -> Parts {
        let parts = self.arrange(rect.width, focused, look);
        // The pictures in a row of a grid stay level.
        let height = if matches!(self, Self::Tile(_)) { parts.height } else { rect.height };
        parts.centered_in(Rect { height, ..rect })
    }

    /// Below this width, it would rather have a line of its own than share one.
    pub(crate) fn min_width(&self, look: Look) -> f32 {
        let plain = look.theme.style(TEXT_SIZE);
        match self {
            Self::Button(label) => look.label_width(label, &plain.bold()) + 2.0 * PADDING,
            Self::Tab { label, .. } => look.label_width(label, &plain.bold()) + 2.0 * KEY_PADDING,
            Self::Key { label, .. } => look.label_width(label, &plain) + 2.0 * KEY_PADDING,
            Self::Tile(item) => {
                let label = look.label(&item.label);
                let words = label.split(' ').map(|word| plain.measure(word).x.floor() + 1.0);
                words.fold(GRID_ICON_SIZE, f32::max) + 2.0 * KEY_PADDING
            }
            Self::Card { .. } => MIN_CARD_WIDTH,
            _ => MIN_SPLIT_WIDTH / 2.0,
        }
    }

    fn arrange(&self, width: f32, focused: bool, look: Look) -> Parts {
        let theme = look.theme;
        let whole = Rect::new(0.0, 0.0, width, 0.0);
        let inner = narrowed(whole, PADDING);
        let plain = theme.style(TEXT_SIZE);
        let on_button = plain.clone().color(if focused { theme.on_focus() } else { theme.text });
        let mut it = Arranger { parts: Parts::default(), whole, inner, plain, look };
        match self {
            Self::Logo(_) => it.parts.height = 88.0,
            Self::Heading(text) => it.centered(text, whole, 30.0, theme.style(21.0).bold()),
            Self::Figure(text) => {
                it.centered(text, whole, 36.0, theme.style(32.0).color(theme.accent).bold());
            }
            Self::Paragraph(text, tone) => it.paragraph(text, *tone),
            Self::Dialogue(text) => {
                it.paragraph(text, Tone::Prose);
                it.parts.height = it.parts.height.max(2.0 * LINE_HEIGHT + 8.0) + DIALOGUE_FOOT;
            }
            Self::Button(label) => it.centered(label, inner, ROW_HEIGHT, on_button.bold()),
            Self::Key { label, .. } => {
                it.centered(label, narrowed(whole, KEY_PADDING), 30.0, on_button);
            }
            Self::Tab { label, selected } => {
                let style = if *selected { it.accented().bold() } else { it.dim(TEXT_SIZE) };
                it.centered(label, narrowed(whole, KEY_PADDING), 30.0, style);
            }
            Self::Toggle { label, .. } => it.toggle(label),
            Self::Slider { label, value, .. } => it.slider(label, value),
            Self::Choice { label, value } => it.choice(label, value),
            Self::Value { label, value, tone } => it.value(label, value, *tone),
            Self::Field { text, .. } => it.field(text, 36.0, Align::Center, theme.style(18.0)),
            Self::TextField { label, text, .. } => {
                it.line(inner, LINE_HEIGHT + 4.0, [it.left(label, inner)]);
                it.field(text, ROW_HEIGHT, Align::Left, it.plain.clone());
            }
            Self::Ranking { place, name, detail, value, highlighted } => {
                it.ranking(*place, name, detail.as_ref(), value, *highlighted);
            }
            Self::Card { name, detail, .. } => it.card(name, detail),
            Self::Item(item) => it.item(item),
            Self::Tile(item) => it.tile(item),
        }
        it.parts
    }
}

pub(super) fn paragraph_style(tone: Tone, width: f32, theme: &Theme) -> TextStyle {
    let style = match tone {
        Tone::Plain | Tone::Prose => theme.style(TEXT_SIZE + 1.0),
        Tone::Speaker => theme.style(TEXT_SIZE + 1.0).color(theme.accent).bold(),
        Tone::Dim | Tone::SmallPrint => theme.style(TEXT_SIZE - 1.0).color(theme.faint(0.7)),
        Tone::Warning => theme.style(TEXT_SIZE - 1.0).color(theme.warning),
    };
    // A pixel font has the room between its lines drawn in.
    if theme.has_pixel_font() { style.wrap(width) } else { style.wrap(width).line_height(1.35) }
}
