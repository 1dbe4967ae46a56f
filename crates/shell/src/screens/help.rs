use super::{Form, Session};
use coinop_i18n_texts::Text;
use coinop_ui::{Screen, Tone};

pub(crate) struct About;

impl Screen<Session> for About {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        form.heading(session.title(), 440.0);
        form.paragraph(Text::new("title-version").arg("version", &session.game.version), Tone::Dim);
        if session.cx.texts.has("game-about") {
            form.paragraph("game-about", Tone::Plain);
        }
        form.paragraph("about-engine", Tone::Dim);
        form.foot(|form| form.close_button("dialog-close"));
    }
}

pub(crate) struct Instructions;

impl Screen<Session> for Instructions {
    fn build(&mut self, form: &mut Form, _: &mut Session) {
        form.heading("instructions", 560.0);
        form.paragraph("game-instructions", Tone::Prose);
        form.foot(|form| form.close_button("dialog-close"));
    }
}
