use super::name::NamePrompt;
use super::{Form, Session, Task};
use coinop_ui::{FormInput, Screen, Widget};

/// Shows the game's own screen that has this number, and passes on what the player does to it.
pub(super) struct OwnScreen(pub u64);

impl Screen<Session> for OwnScreen {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let Some(own) = session.stage.screens.form(self.0) else { return form.close() };
        form.copy_from(own);
        if let Some(id) = form.input.chosen().map(str::to_owned)
            && let Some(Widget::TextField { label, text, max_length }) = own.widget(&id)
        {
            // A pad or a finger has no other keyboard.
            let prompt = NamePrompt::new(label, text, move |text, _, session| {
                session.tasks.extend(text.map(|text| Task::Screen(FormInput::fill_in(&id, text))));
            });
            form.open(prompt.for_field(*max_length));
        } else if form.input != FormInput::default() {
            session.tasks.push(Task::Screen(form.input.clone()));
        }
    }

    /// So that the game may open the options or the saves from it.
    fn is_dialog(&self) -> bool {
        false
    }
}
