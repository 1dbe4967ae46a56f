//! The arrangement of each kind of widget: side by side where there is room, and else stacked.

use super::layout::{
    GRID_ICON_SIZE, KEY_PADDING, LINE_HEIGHT, MIN_CARD_WIDTH, MIN_SPLIT_WIDTH, PADDING, ROW_HEIGHT,
    paragraph_style,
};
use super::parts::{Label, Parts};
use crate::theme::TEXT_SIZE;
use crate::{Item, Look, Tone};
use coinop_canvas::{Align, Rect, TextStyle};
use coinop_i18n_texts::Text;

const LIST_ICON_SIZE: f32 = 32.0;
const SWITCH_WIDTH: f32 = 38.0;

pub(super) struct Arranger<'a> {
    pub parts: Parts,
    pub whole: Rect,
    /// Inside the padding.
    pub inner: Rect,
    pub plain: TextStyle,
    pub look: Look<'a>,
}

impl Arranger<'_> {
    pub(super) fn centered(&mut self, text: &Text, column: Rect, height: f32, style: TextStyle) {
        self.line(column, height, [Label::new(text, column, Align::Center, style)]);
    }

    pub(super) fn paragraph(&mut self, text: &Text, tone: Tone) {
        let style = paragraph_style(tone, self.whole.width, self.look.theme);
        self.parts.height = style.measure(self.look.texts.get(text)).y.ceil() + 6.0;
    }

    pub(super) fn toggle(&mut self, label: &Text) {
        let (column, switch) = split_off(self.inner, SWITCH_WIDTH, PADDING);
        self.parts.control = self.line(switch, ROW_HEIGHT, [self.left(label, column)]);
    }

    pub(super) fn slider(&mut self, label: &Text, value: &Text) {
        let style = self.plain.clone().tabular();
        // Not that of the value itself, or the track would move under the pointer.
        let widest = if self.look.is_fixed { 0.0 } else { style.measure("100 %").x.ceil() };
        let (column, beside) = self.place_control(label, 0.0);
        let (track, number) = split_off(column, widest.max(46.0), 12.0);
        let value = Label::new(value, number, Align::Right, style);
        let track = Rect { x: track.x + PADDING, width: track.width - PADDING, ..track };
        self.parts.control = self.line(track, ROW_HEIGHT, beside.into_iter().chain([value]));
    }

    pub(super) fn choice(&mut self, label: &Text, value: &Text) {
        const ARROWS: f32 = 32.0;
        let style = self.plain.clone().bold();
        let (column, beside) =
            self.place_control(label, self.look.label_width(value, &style) + ARROWS);
        let between = Rect { x: column.x + 18.0, width: column.width - ARROWS, ..column };
        let value = Label::new(value, between, Align::Center, style);
        self.parts.control = self.line(column, ROW_HEIGHT, beside.into_iter().chain([value]));
    }

    /// Gives a control's column and the label to put beside it, or else puts the label above it.
    fn place_control(&mut self, label: &Text, control_width: f32) -> (Rect, Option<Label>) {
        let widest = self.look.label_width(label, &self.plain).max(control_width);
        let fits = widest <= self.inner.width / 2.0 && self.whole.width >= MIN_SPLIT_WIDTH;
        if fits || self.look.is_fixed {
            return (self.columns(0.5, 1.0), Some(self.left(label, self.columns(0.0, 0.5))));
        }
        self.parts.height += 4.0;
        self.line(self.inner, LINE_HEIGHT, [self.left(label, self.inner)]);
        (self.inner, None)
    }

    pub(super) fn value(&mut self, label: &Text, value: &Text, tone: Tone) {
        let theme = self.look.theme;
        let color = if tone == Tone::Warning { theme.warning } else { theme.accent };
        let style = self.plain.clone().color(color);
        if self.look.is_fixed {
            let value = Label::new(value, self.columns(0.37, 1.0), Align::Right, style);
            self.line(self.inner, ROW_HEIGHT, [self.left(label, self.columns(0.0, 0.36)), value]);
        } else {
            let value = Label::new(value, self.inner, Align::Right, style);
            self.pair(self.left(label, self.inner), value, ROW_HEIGHT);
        }
    }

    pub(super) fn field(&mut self, text: &str, height: f32, align: Align, style: TextStyle) {
        let label = Label::new(&Text::literal(text), self.inner, align, style);
        self.parts.control = self.line(self.whole, height, [label]);
    }

    pub(super) fn ranking(
        &mut self,
        place: usize,
        name: &Text,
        detail: Option<&Text>,
        value: &Text,
        highlighted: bool,
    ) {
        const HEIGHT: f32 = 22.0;
        let look = self.look;
        let main = if highlighted { self.accented().bold() } else { self.plain.clone() };
        let minor = |size| {
            let style = self.dim(size);
            if highlighted { style.color(look.theme.accent) } else { style }
        };
        let mut place = Label::new(&place.into(), self.inner, Align::Right, minor(TEXT_SIZE));
        place.style = place.style.tabular();
        let mut name = Label::new(name, self.inner, Align::Left, main.clone());
        let mut value = Label::new(value, self.inner, Align::Right, main.tabular());
        let detail =
            detail.map(|text| Label::new(text, self.inner, Align::Right, minor(TEXT_SIZE - 2.0)));

        let needs = |label: &Label, share: f32| {
            let own = if look.is_fixed { 0.0 } else { look.label_width(&label.text, &label.style) };
            own.max(share * self.inner.width)
        };
        place.rect.width = needs(&place, 0.06).max(place.style.measure("00").x.ceil());
        let after_place =
            split_off(self.inner, self.inner.width - place.rect.width - PADDING, 0.0).1;
        let (before_value, value_column) = split_off(after_place, needs(&value, 0.24), 4.0);
        let detail_width = detail.as_ref().map_or(0.0, |detail| needs(detail, 0.2));
        let (name_column, detail_column) = split_off(before_value, detail_width, 4.0);

        if look.is_fixed || needs(&name, 0.0) <= name_column.width {
            name.rect = name_column;
            value.rect = value_column;
            let detail = detail.map(|detail| Label { rect: detail_column, ..detail });
            self.line(self.inner, HEIGHT, [place, name].into_iter().chain(detail).chain([value]));
            return;
        }
        name.rect = after_place;
        value.rect = after_place;
        self.line(self.inner, HEIGHT, [place, name]);
        match detail {
            Some(detail) => {
                self.pair(Label { rect: after_place, align: Align::Left, ..detail }, value, HEIGHT);
            }
            None => _ = self.line(self.inner, HEIGHT, [value]),
        }
    }

    pub(super) fn card(&mut self, name: &Text, detail: &Text) {
        let mut column = self.inner;
        if self.whole.width >= MIN_CARD_WIDTH {
            self.parts.control = Rect::new(5.0, 5.0, 72.0, 48.0);
            column = self.after_control();
        }
        self.parts.height += 9.0;
        let name = Label::new(name, column, Align::Left, self.plain.clone().bold());
        self.line(column, LINE_HEIGHT, [name]);
        let detail = Label::new(detail, column, Align::Left, self.dim(TEXT_SIZE - 1.0));
        self.line(column, LINE_HEIGHT, [detail]);
        self.parts.height += 9.0;
    }

    pub(super) fn item(&mut self, item: &Item) {
        let mut column = self.inner;
        if item.icon.is_some() {
            self.parts.control = Rect::new(6.0, 0.0, LIST_ICON_SIZE, LIST_ICON_SIZE);
            column = self.after_control();
        }
        self.parts.height += if item.icon.is_some() && item.detail.is_none() { 10.0 } else { 6.0 };
        let margin = self.parts.height;
        let (label, note, detail) = self.item_labels(item, column, [Align::Left, Align::Right]);
        match note {
            Some(note) => self.pair(label, note, LINE_HEIGHT),
            None => _ = self.line(column, LINE_HEIGHT, [label]),
        }
        self.line(column, 0.0, detail);
        self.parts.height += margin;
        self.parts.control.y = ((self.parts.height - LIST_ICON_SIZE) / 2.0).floor();
    }

    pub(super) fn tile(&mut self, item: &Item) {
        let column = narrowed(self.whole, KEY_PADDING);
        self.parts.height += 8.0;
        if item.icon.is_some() {
            self.parts.control = self.line(column, GRID_ICON_SIZE, []);
        }
        let (label, note, detail) = self.item_labels(item, column, [Align::Center; 2]);
        for label in [Some(label), note, detail].into_iter().flatten() {
            self.line(column, LINE_HEIGHT, [label]);
        }
        self.parts.height += 8.0;
    }

    /// An item's label, note and detail.
    fn item_labels(
        &self,
        item: &Item,
        column: Rect,
        [align, note_align]: [Align; 2],
    ) -> (Label, Option<Label>, Option<Label>) {
        let label = |text, align, style: TextStyle| {
            let style = if item.enabled { style } else { style.color(self.look.theme.disabled()) };
            Label::new(text, column, align, style)
        };
        (
            label(&item.label, align, self.plain.clone()),
            item.note.as_ref().map(|note| label(note, note_align, self.accented())),
            item.detail.as_ref().map(|detail| label(detail, align, self.dim(TEXT_SIZE - 1.0))),
        )
    }

    /// Adds two labels that have one column: side by side if they fit, or else one under the other.
    fn pair(&mut self, mut first: Label, mut second: Label, height: f32) {
        let width = |label: &Label| self.look.label_width(&label.text, &label.style);
        let (left, right) = split_off(first.rect, width(&second), PADDING);
        if width(&first) <= left.width {
            first.rect = left;
            second.rect = right;
            self.line(left, height, [first, second]);
        } else {
            self.line(left, LINE_HEIGHT + 2.0, [first]);
            self.line(left, LINE_HEIGHT + 2.0, [second]);
        }
    }

    pub(super) fn line(
        &mut self,
        column: Rect,
        height: f32,
        labels: impl IntoIterator<Item = Label>,
    ) -> Rect {
        self.parts.line(column, height, labels, self.look)
    }

    pub(super) fn left(&self, text: &Text, column: Rect) -> Label {
        Label::new(text, column, Align::Left, self.plain.clone())
    }

    /// The part between two fractions of the inner width.
    fn columns(&self, from: f32, to: f32) -> Rect {
        let Rect { x, width, .. } = self.inner;
        Rect::new(x + width * from, 0.0, width * (to - from), 0.0)
    }

    fn after_control(&self) -> Rect {
        let x = self.parts.control.right() + PADDING;
        Rect::new(x, 0.0, self.inner.right() - x, 0.0)
    }

    pub(super) fn dim(&self, size: f32) -> TextStyle {
        self.look.theme.style(size).color(self.look.theme.faint(0.65))
    }

    pub(super) fn accented(&self) -> TextStyle {
        self.plain.clone().color(self.look.theme.accent)
    }
}

pub(super) fn narrowed(column: Rect, margin: f32) -> Rect {
    Rect { x: column.x + margin, width: column.width - 2.0 * margin, ..column }
}

/// Cuts `width` off the right of a column. Gives what is left before a gap, and what was cut off.
fn split_off(column: Rect, width: f32, gap: f32) -> (Rect, Rect) {
    let left = Rect { width: column.width - width - gap, ..column };
    (left, Rect { x: column.right() - width, width, ..column })
}
