use crate::Context;
use crate::request::Request;
use crate::ui::{Form, Screen, Tone};
use coinop_i18n_texts::Text;
use coinop_scene::Dialog;

/// A dialog in the look of the standard ones: a text, and a button for each answer.
/// Show it with [`Next::ask`](coinop_scene::Next::ask). Cancelling it answers `None`.
pub struct Question<T> {
    choices: Choices,
    values: Vec<T>,
}

impl<T> Question<T> {
    /// With no answers it is a message, with an OK button.
    pub fn new(text: impl Into<Text>) -> Self {
        Self { choices: Choices { text: text.into(), ids: Vec::new() }, values: Vec::new() }
    }

    /// Adds a button, whose id is also that of its message.
    #[must_use]
    pub fn answer(mut self, id: &'static str, value: T) -> Self {
        self.choices.ids.push(id);
        self.values.push(value);
        self
    }
}

impl<T: 'static> Dialog<Context> for Question<T> {
    type Answer = Option<T>;

    fn update(&mut self, cx: &mut Context) -> Option<Option<T>> {
        // Scenes stand still under a menu, so the next update comes after the answer.
        let Some(chosen) = cx.answer.take() else {
            cx.requests.push(Request::Ask(self.choices.clone()));
            return None;
        };
        Some(self.values.drain(..).nth(chosen))
    }
}

/// The screen of a [`Question`].
#[derive(Clone)]
pub(crate) struct Choices {
    text: Text,
    ids: Vec<&'static str>,
}

impl Screen for Choices {
    fn build(&mut self, form: &mut Form, cx: &mut Context) {
        form.width = 400.0;
        form.paragraph(&self.text, Tone::Plain);
        let mut chosen = form.signal.cancel.then_some(self.ids.len());
        for (index, id) in
            self.ids.iter().chain(self.ids.is_empty().then_some(&"dialog-ok")).enumerate()
        {
            chosen = form.button(id).then_some(index).or(chosen);
        }
        (cx.answer, form.closed) = (chosen, chosen.is_some());
    }
}

type Deed = Box<dyn FnOnce(&mut Context)>;

/// Asks before something is lost.
pub(crate) struct Confirm {
    question: Text,
    deed: Option<Deed>,
}

impl Confirm {
    pub(crate) fn new(
        question: impl Into<Text>,
        deed: impl FnOnce(&mut Context) + 'static,
    ) -> Self {
        Self { question: question.into(), deed: Some(Box::new(deed)) }
    }
}

impl Screen for Confirm {
    fn build(&mut self, form: &mut Form, cx: &mut Context) {
        (form.width, form.first) = (400.0, Some("dialog-no".into()));
        form.paragraph(&self.question, Tone::Plain);
        form.foot(|form| {
            let is_confirmed = form.button("dialog-yes");
            if let Some(deed) = self.deed.take_if(|_| is_confirmed) {
                deed(cx);
                form.closed = true;
            }
            form.close_button("dialog-no");
        });
    }
}
