use super::signal::{Signal, Touch, wrap};
use super::{Tone, Widget};
use crate::{Command, Context};
use coinop_i18n_texts::Text;
use std::ops::RangeInclusive;

/// One of the shell's dialogs.
pub(crate) trait Screen {
    /// Lists the widgets, and acts on what the player did to them.
    /// It runs any number of times in a step, and at most once with news.
    fn build(&mut self, form: &mut Form, cx: &mut Context);

    /// The title, the pause and the end are none: the menu bar may open dialogs over them.
    fn is_dialog(&self) -> bool {
        true
    }
}

/// A dialog as data: rows of widgets, of which those in the body scroll.
#[derive(Default)]
pub(crate) struct Form {
    pub signal: Signal,
    pub cells: Vec<Cell>,
    pub width: f32,
    /// The width of the rows that are added from now on, if less than the dialog's.
    pub column: Option<f32>,
    /// Keeps a dialog with tabs from changing its size.
    pub body_height: f32,
    /// With no panel behind it.
    pub bare: bool,
    pub footnote: Option<Text>,
    /// The id that has the focus at first.
    pub first: Option<String>,
    /// An id that is scrolled into view at first, though it has not the focus.
    pub in_sight: Option<String>,
    pub closed: bool,
    pub opened: Option<Box<dyn Screen>>,
    part: Part,
    row: usize,
    in_row: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Part {
    Head,
    #[default]
    Body,
    Foot,
}

#[derive(Clone)]
pub(crate) struct Cell {
    /// `None` for what cannot have the focus.
    pub id: Option<String>,
    pub widget: Widget,
    pub part: Part,
    pub row: usize,
    pub column: Option<f32>,
    /// Its share of the row.
    pub weight: f32,
}

impl Form {
    pub(crate) fn new(signal: Signal) -> Self {
        Self { signal, ..Self::default() }
    }

    /// Starts a dialog.
    pub(crate) fn heading(&mut self, text: impl Into<Text>, width: f32) {
        self.width = width;
        self.head(|form| form.show(Widget::Heading(text.into())));
    }

    pub(crate) fn head(&mut self, add: impl FnOnce(&mut Self)) {
        self.part = Part::Head;
        add(self);
        self.part = Part::Body;
    }

    /// The row of buttons at the bottom.
    pub(crate) fn foot(&mut self, add: impl FnOnce(&mut Self)) {
        self.part = Part::Foot;
        self.row(add);
    }

    /// Widgets side by side.
    pub(crate) fn row(&mut self, add: impl FnOnce(&mut Self)) {
        self.row += 1;
        self.in_row = true;
        add(self);
        self.in_row = false;
    }

    /// Changes the share of its row that the last widget has.
    pub(crate) fn weigh(&mut self, weight: f32) {
        if let Some(cell) = self.cells.last_mut() {
            cell.weight = weight;
        }
    }

    pub(crate) fn show(&mut self, widget: Widget) {
        self.row += usize::from(!self.in_row);
        let Self { part, row, column, .. } = *self;
        self.cells.push(Cell { id: None, widget, part, row, column, weight: 1.0 });
    }

    pub(crate) fn paragraph(&mut self, text: impl Into<Text>, tone: Tone) {
        self.show(Widget::Paragraph(text.into(), tone));
    }

    /// Adds a widget that can have the focus, and says whether it was chosen.
    pub(crate) fn add(&mut self, id: &str, widget: Widget) -> bool {
        self.touch(id, widget) == Some(Touch::Choose)
    }

    /// A button whose label is the message of the same id.
    pub(crate) fn button(&mut self, id: &'static str) -> bool {
        self.add(id, Widget::Button(id.into()))
    }

    /// A button that is there if `is_offered`, and does what the menu bar would.
    pub(crate) fn command(
        &mut self,
        is_offered: bool,
        id: &'static str,
        command: Command,
        cx: &mut Context,
    ) {
        if is_offered && self.button(id) {
            cx.command(command);
        }
    }

    /// A button that closes the dialog, as cancelling does.
    pub(crate) fn close_button(&mut self, id: &'static str) {
        self.closed |= self.button(id) || self.signal.cancel;
    }

    /// Gives the tab that is selected from now on.
    pub(crate) fn tabs(&mut self, tabs: Vec<(String, Text)>, selected: usize) -> usize {
        let mut chosen = selected;
        self.head(|form| {
            form.row(|form| {
                for (index, (id, label)) in tabs.into_iter().enumerate() {
                    if form.add(&id, Widget::Tab { label, selected: index == selected }) {
                        chosen = index;
                    }
                }
            });
        });
        chosen
    }

    /// Gives the new value, if it was changed. So do the next two.
    pub(crate) fn toggle(&mut self, id: &str, label: impl Into<Text>, on: bool) -> Option<bool> {
        self.touch(id, Widget::Toggle { label: label.into(), on }).map(|_| !on)
    }

    pub(crate) fn choice(
        &mut self,
        id: &str,
        label: impl Into<Text>,
        names: &[Text],
        chosen: usize,
    ) -> Option<usize> {
        let (label, value) = (label.into(), names.get(chosen)?.clone());
        let by = match self.touch(id, Widget::Choice { label, value })? {
            Touch::Adjust(by) => by,
            _ => 1,
        };
        Some(wrap(chosen, by, names.len())).filter(|new| *new != chosen)
    }

    pub(crate) fn slider(
        &mut self,
        id: &str,
        label: Text,
        range: RangeInclusive<i32>,
        number: i32,
        value: Text,
    ) -> Option<i32> {
        let [min, max, old] = [*range.start(), *range.end(), number].map(f64::from);
        let span = (max - min).max(1.0);
        let notch = if span > 30.0 { (span / 20.0).round() } else { 1.0 };
        let fraction = ((old - min) / span) as f32;
        let new = match self.touch(id, Widget::Slider { label, value, fraction })? {
            Touch::Choose => old,
            Touch::Adjust(by) => old + f64::from(by) * notch,
            Touch::Slide(fraction) => min + (f64::from(fraction) * span / notch).round() * notch,
        };
        Some(new.min(max).max(min) as i32).filter(|new| *new != number)
    }

    /// Shows another dialog over this one.
    pub(crate) fn open(&mut self, screen: impl Screen + 'static) {
        self.opened = Some(Box::new(screen));
    }

    fn touch(&mut self, id: &str, widget: Widget) -> Option<Touch> {
        self.show(widget);
        self.cells.last_mut()?.id = Some(id.to_owned());
        self.signal.touched.as_ref().filter(|(touched, _)| touched == id).map(|(_, touch)| *touch)
    }
}
