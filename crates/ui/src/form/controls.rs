//! The usual widgets, each with the value that it gives back.

use super::{Form, Gesture};
use crate::list::wrap;
use crate::{Item, Tone, Widget};
use coinop_i18n_texts::Text;
use std::ops::RangeInclusive;

const DIALOGUE_WIDTH: f32 = 600.0;

impl<C> Form<C> {
    /// Starts a dialog: adds its title, and sets its width.
    pub fn heading(&mut self, text: impl Into<Text>, width: f32) {
        self.width = width;
        self.head(|form| form.show(Widget::Heading(text.into())));
    }

    /// Adds a centred text, which wraps.
    pub fn label(&mut self, text: impl Into<Text>) {
        self.paragraph(text, Tone::Plain);
    }

    /// Adds text that wraps.
    pub fn paragraph(&mut self, text: impl Into<Text>, tone: Tone) {
        self.show(Widget::Paragraph(text.into(), tone));
    }

    /// Adds a button whose label is the message of the same id, and says whether it was chosen.
    pub fn button(&mut self, id: &'static str) -> bool {
        self.add(id, Widget::Button(id.into()))
    }

    /// Adds a button that closes the dialog, and lets cancelling close it too.
    pub fn close_button(&mut self, id: &'static str) {
        if self.button(id) || self.input.cancelled {
            self.close();
        }
    }

    /// Adds a row of a list or, inside [`grid`](Self::grid), a cell. Says whether it was chosen.
    pub fn item(&mut self, id: &str, item: Item) -> bool {
        let enabled = item.enabled;
        self.add(id, if self.grid.is_some() { Widget::Tile(item) } else { Widget::Item(item) })
            && enabled
    }

    /// Adds a field in which the player edits `text`, up to `max_length` characters. Says whether
    /// they changed it.
    pub fn text_field(
        &mut self,
        id: &str,
        label: impl Into<Text>,
        text: &mut String,
        max_length: usize,
    ) -> bool {
        let field = Widget::TextField { label: label.into(), text: text.clone(), max_length };
        let mut new = match self.add_focusable(id, field) {
            Some(Gesture::Edit) => text.clone(),
            Some(Gesture::Replace) => String::new(),
            _ => return false,
        };
        let room = max_length.saturating_sub(new.chars().count());
        new.extend(self.input.typed.chars().take(room));
        if self.input.erased {
            new.pop();
        }
        std::mem::replace(text, new) != *text
    }

    /// Makes the form a dialogue box at the bottom of its area, and adds a text that types itself
    /// out. Says whether the player has read it and wants to go on.
    pub fn dialogue(&mut self, id: &str, text: impl Into<Text>) -> bool {
        self.dock();
        self.add(id, Widget::Dialogue(text.into()))
    }

    /// As [`dialogue`](Self::dialogue), for a text that the buttons after it answer.
    pub fn prompt(&mut self, text: impl Into<Text>) {
        self.dock();
        self.show(Widget::Dialogue(text.into()));
    }

    /// Adds the name of whoever says the dialogue that follows.
    pub fn speaker(&mut self, name: impl Into<Text>) {
        self.paragraph(name, Tone::Speaker);
    }

    fn dock(&mut self) {
        self.width = DIALOGUE_WIDTH;
        self.at_bottom = true;
    }

    /// Adds a row of tabs to the head, each an id and a label. Returns the index of the tab that is
    /// selected from now on.
    pub fn tabs(&mut self, tabs: Vec<(String, Text)>, selected: usize) -> usize {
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

    /// Adds a switch, and returns its new state if the player changed it.
    pub fn toggle(&mut self, id: &str, label: impl Into<Text>, on: bool) -> Option<bool> {
        self.add_focusable(id, Widget::Toggle { label: label.into(), on })?;
        Some(!on)
    }

    /// Adds a choice among `names`, and returns the new index if the player changed it. Nothing is
    /// added if `chosen` is no index of `names`.
    pub fn choice(
        &mut self,
        id: &str,
        label: impl Into<Text>,
        names: &[Text],
        chosen: usize,
    ) -> Option<usize> {
        let value = names.get(chosen)?.clone();
        let offset = match self.add_focusable(id, Widget::Choice { label: label.into(), value })? {
            Gesture::Adjust(offset) => offset,
            _ => 1,
        };
        let new = wrap(chosen, offset, names.len());
        (new != chosen).then_some(new)
    }

    /// Adds a slider that stands at `number` and shows it as `value`, and returns the new number if
    /// the player changed it. A range that spans more than 30 is crossed in about 20 notches.
    pub fn slider(
        &mut self,
        id: &str,
        label: Text,
        range: RangeInclusive<i32>,
        number: i32,
        value: Text,
    ) -> Option<i32> {
        let min = f64::from(*range.start());
        let max = f64::from(*range.end());
        let old = f64::from(number);
        let span = (max - min).max(1.0);
        let notch = if span > 30.0 { (span / 20.0).round() } else { 1.0 };
        let fraction = ((old - min) / span) as f32;
        let wanted = match self.add_focusable(id, Widget::Slider { label, value, fraction })? {
            Gesture::Choose | Gesture::Edit | Gesture::Replace => old,
            Gesture::Adjust(notches) => old + f64::from(notches) * notch,
            Gesture::Drag { fraction, .. } => {
                min + (f64::from(fraction) * span / notch).round() * notch
            }
        };
        // Not `clamp`, which panics if the range is empty.
        let new = wanted.min(max).max(min) as i32;
        (new != number).then_some(new)
    }
}
