use super::{Form, Session};
use crate::game::{Licence, built_in_licences};
use coinop_i18n_texts::Text;
use coinop_ui::{Screen, Tone, Widget};

pub(crate) struct About;

impl Screen<Session> for About {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        form.heading(session.title(), 440.0);
        form.paragraph(Text::new("title-version").arg("version", &session.game.version), Tone::Dim);
        if session.cx.texts.has("game-about") {
            form.paragraph("game-about", Tone::Plain);
        }
        for credit in &session.game.credits {
            form.paragraph(credit, Tone::Plain);
        }
        form.paragraph("about-engine", Tone::Dim);
        form.first_focus = Some("dialog-close".into());
        form.foot(|form| {
            // A replay of format 1 may click anywhere on the one button that there was.
            if !session.stage.is_format_1 && form.button("about-licences") {
                form.open(Licences::new(session));
            }
            form.close_button("dialog-close");
        });
    }
}

pub(super) struct Licences(Vec<Licence>);

impl Licences {
    pub(super) fn new(session: &Session) -> Self {
        Self(session.game.licences.iter().cloned().chain(built_in_licences()).collect())
    }
}

impl Screen<Session> for Licences {
    fn build(&mut self, form: &mut Form, _: &mut Session) {
        form.heading("about-licences", 440.0);
        for (number, Licence { name, text }) in (1..).zip(&self.0) {
            if form.add(&format!("licence-{number}"), Widget::Button(name.clone())) {
                form.open(LicenceText { name: name.clone(), paragraphs: paragraphs(text) });
            }
        }
        form.foot(|form| form.close_button("dialog-close"));
    }
}

struct LicenceText {
    name: Text,
    paragraphs: Vec<Text>,
}

impl Screen<Session> for LicenceText {
    fn build(&mut self, form: &mut Form, _: &mut Session) {
        form.heading(&self.name, 600.0);
        for paragraph in &self.paragraphs {
            form.paragraph(paragraph, Tone::SmallPrint);
        }
        form.foot(|form| form.close_button("dialog-close"));
    }
}

/// Joins the lines of each paragraph, since a file's lines are longer than a phone's.
fn paragraphs(text: &str) -> Vec<Text> {
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| Text::literal(lines.join(" "))).collect()
}

pub(crate) struct Instructions;

impl Screen<Session> for Instructions {
    fn build(&mut self, form: &mut Form, _: &mut Session) {
        form.heading("instructions", 560.0);
        form.paragraph("game-instructions", Tone::Prose);
        form.foot(|form| form.close_button("dialog-close"));
    }
}
