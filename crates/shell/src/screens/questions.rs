use super::{Destination, Form, Session, Task};
use crate::context::{Prompt, StepCommand};
use coinop_i18n_texts::Text;
use coinop_ui::{Screen, Tone};

/// The screen of a game's [`Question`](crate::Question).
pub(crate) struct GameQuestion(pub Prompt);

impl Screen<Session> for GameQuestion {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let Prompt { text, ids } = &self.0;
        form.paragraph(text, Tone::Plain);
        let mut chosen = None;
        for (index, id) in ids.iter().enumerate() {
            if form.button(id) {
                chosen = Some(index);
            }
        }
        let is_acknowledged = ids.is_empty() && form.button("dialog-ok");
        if chosen.is_some() || is_acknowledged || form.input.cancelled {
            session.tasks.push(Task::Step(StepCommand::Answer(chosen)));
            form.close();
        }
    }
}

type Confirmed = Box<dyn FnOnce(&mut Session)>;

/// Asks before something is deleted or overwritten.
pub(super) struct Confirm {
    question: Text,
    confirmed: Option<Confirmed>,
}

impl Confirm {
    pub(super) fn new(
        question: impl Into<Text>,
        confirmed: impl FnOnce(&mut Session) + 'static,
    ) -> Self {
        Self { question: question.into(), confirmed: Some(Box::new(confirmed)) }
    }
}

impl Screen<Session> for Confirm {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        if yes_or_no(&self.question, form)
            && let Some(confirmed) = self.confirmed.take()
        {
            confirmed(session);
        }
    }
}

/// Asks before a running game is left for [`Session::leaving_for`].
pub(crate) struct LeaveQuestion;

impl Screen<Session> for LeaveQuestion {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let question = match session.leaving_for {
            Some(Destination::NewGame | Destination::Daily) => "leave-new-game",
            Some(Destination::Save(_)) => "leave-load",
            Some(Destination::Exit) => "leave-exit",
            _ => "leave-title",
        };
        let loss = if session.game.has_load_menu() { "leave-unsaved" } else { "leave-lost" };
        form.heading(question, 440.0);
        let is_confirmed = yes_or_no(&loss.into(), form);
        if form.is_closed()
            && let Some(destination) = session.leaving_for.take()
            && is_confirmed
        {
            session.tasks.push(Task::LeaveNow(destination));
        }
    }
}

/// Says whether the answer is yes. No has the focus, so that a stray press loses nothing.
fn yes_or_no(question: &Text, form: &mut Form) -> bool {
    form.first_focus = Some("dialog-no".into());
    form.paragraph(question, Tone::Plain);
    let mut is_yes = false;
    form.foot(|form| {
        is_yes = form.button("dialog-yes");
        form.close_button("dialog-no");
    });
    if is_yes {
        form.close();
    }
    is_yes
}
