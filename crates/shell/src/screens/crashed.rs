use super::{Destination, Form, Session, Task};
use coinop_i18n_texts::Text;
use coinop_ui::{Screen, Tone};

/// Enough of a panic's message to know it by. The replay has all of it.
const MAX_SHOWN_CHARS: usize = 300;

/// Shows in place of a game that has panicked.
pub(crate) struct Crashed {
    pub panic: String,
    /// Where its replay is.
    pub file: Option<String>,
}

impl Screen<Session> for Crashed {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        form.heading("crash", 560.0);
        form.paragraph("crash-nothing-lost", Tone::Plain);
        if let Some(file) = &self.file {
            form.paragraph(Text::new("crash-replay").arg("file", file), Tone::Plain);
        }
        let shown: String = self.panic.chars().take(MAX_SHOWN_CHARS).collect();
        form.paragraph(Text::literal(shown), Tone::SmallPrint);
        form.foot(|form| {
            if form.button("end-title") {
                session.tasks.push(Task::LeaveNow(Destination::Title));
            }
            if session.platform.can_exit && form.button("title-exit") {
                session.tasks.push(Task::LeaveNow(Destination::Exit));
            }
        });
    }
}
