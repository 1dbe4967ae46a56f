//! Stacks a widget's labels in lines, each as tall as its texts need.

use crate::Look;
use coinop_canvas::{Align, Rect, TextStyle};
use coinop_i18n_texts::Text;

/// Above and below a label that has wrapped.
const WRAP_PADDING: f32 = 4.0;

/// Where a widget's parts lie, from its top left corner.
#[derive(Default)]
pub(crate) struct Parts {
    pub height: f32,
    pub labels: Vec<Label>,
    /// The switch, the arrows, the track, the box for typing or the picture.
    pub control: Rect,
}

pub(crate) struct Label {
    pub text: Text,
    pub rect: Rect,
    pub align: Align,
    pub style: TextStyle,
}

impl Label {
    /// A label as wide as `column`. Its line gives it the rest of its rectangle.
    pub(super) fn new(text: &Text, column: Rect, align: Align, style: TextStyle) -> Self {
        let rect = Rect { width: column.width.max(1.0), ..column };
        Self { text: text.clone(), rect, align, style }
    }
}

impl Parts {
    /// Adds labels side by side under the others, and gives `column` with that line's y and height.
    pub(super) fn line(
        &mut self,
        column: Rect,
        min_height: f32,
        labels: impl IntoIterator<Item = Label>,
        look: Look,
    ) -> Rect {
        let labels = Vec::from_iter(labels);
        let heights = labels.iter().map(|it| look.label_height(&it.text, &it.style, it.rect.width));
        let height = heights.fold(min_height, f32::max);
        let y = self.height;
        for label in labels {
            self.labels.push(Label { rect: Rect { y, height, ..label.rect }, ..label });
        }
        self.height += height;
        Rect { y, height, ..column }
    }

    /// Moves the parts into the widget's rectangle, and to its middle if that is taller.
    pub(super) fn centered_in(mut self, rect: Rect) -> Self {
        let offset = [rect.x, rect.y + ((rect.height - self.height) / 2.0).floor()];
        self.control = self.control.translated(offset);
        for label in &mut self.labels {
            label.rect = label.rect.translated(offset);
        }
        self
    }
}

impl Look<'_> {
    /// How tall a label's line must be. In a fixed layout it has no say.
    pub(crate) fn label_height(self, text: &Text, style: &TextStyle, width: f32) -> f32 {
        if self.is_fixed {
            return 0.0;
        }
        let text = self.label(text);
        let size = style.measure(&text);
        if size.x <= width {
            return size.y.ceil();
        }
        style.clone().wrap(width).measure(&text).y.ceil() + 2.0 * WRAP_PADDING
    }

    pub(crate) fn label_width(self, text: &Text, style: &TextStyle) -> f32 {
        // With a little to spare, so that rounding does not wrap it.
        style.measure(self.label(text)).x.floor() + 1.0
    }
}
