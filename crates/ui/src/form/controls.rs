//! The usual widgets, each with the value that it gives back.

use super::{Form, Gesture};
use crate::list::wrap;
use crate::{Tone, Widget};
use coinop_i18n_texts::Text;
use std::ops::RangeInclusive;

impl<C> Form<C> {
    /// Starts a dialog: adds its title, and sets its width.
    pub fn heading(&mut self, text: impl Into<Text>, width: f32) {
        self.width = width;
        self.head(|form| form.show(Widget::Heading(text.into())));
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
            Gesture::Choose => old,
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
