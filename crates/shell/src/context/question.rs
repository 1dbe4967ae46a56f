use super::{Context, Request, StepCommand};
use coinop_i18n_texts::Text;
use coinop_scene::Dialog;

/// A dialog in the look of the standard ones: a text, and a button for each answer.
/// Show it with [`Next::ask`](coinop_scene::Next::ask). Cancelling it answers `None`.
///
/// ```
/// # use coinop_shell::{Frame, Context, Next, Question, scene::Scene};
/// struct Shop {
///     has_sword: bool,
/// }
///
/// impl Scene<Context> for Shop {
///     fn update(&mut self, _: &mut Context) -> Next {
///         let question = Question::new("buy-sword").answer("dialog-yes", true);
///         Next::ask(question, |shop: &mut Self, _, answer| {
///             shop.has_sword = answer == Some(true);
///             Next::Pop
///         })
///     }
/// #   fn render(&self, _: &mut Frame) {}
/// }
/// ```
pub struct Question<T> {
    prompt: Prompt,
    values: Vec<T>,
}

/// What a question shows: its text, and the ids of its buttons.
#[derive(Clone)]
pub(crate) struct Prompt {
    pub text: Text,
    pub ids: Vec<&'static str>,
}

impl<T> Question<T> {
    /// With no answers it is a message, with an OK button.
    pub fn new(text: impl Into<Text>) -> Self {
        Self { prompt: Prompt { text: text.into(), ids: Vec::new() }, values: Vec::new() }
    }

    /// Adds a button, whose id is also that of its message.
    #[must_use]
    pub fn answer(mut self, id: &'static str, value: T) -> Self {
        self.prompt.ids.push(id);
        self.values.push(value);
        self
    }
}

impl<T: 'static> Dialog<Context> for Question<T> {
    type Answer = Option<T>;

    fn open(&mut self, cx: &mut Context) {
        cx.requests.push(Request::Ask { prompt: self.prompt.clone(), is_first_step: true });
    }

    fn update(&mut self, cx: &mut Context) -> Option<Option<T>> {
        // Scenes stand still under a menu, so the first update comes after the answer.
        for command in &cx.step.commands {
            if let StepCommand::Answer(index) = *command {
                return Some(index.and_then(|index| self.values.drain(..).nth(index)));
            }
        }
        cx.requests.push(Request::Ask { prompt: self.prompt.clone(), is_first_step: false });
        None
    }
}
