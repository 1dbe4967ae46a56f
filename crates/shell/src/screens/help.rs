use crate::Context;
use crate::ui::{Form, Screen, Tone};
use coinop_i18n_texts::Text;

pub(crate) struct About;

impl Screen for About {
    fn build(&mut self, form: &mut Form, cx: &mut Context) {
        form.heading(cx.title(), 440.0);
        form.paragraph(Text::new("title-version").arg("version", &cx.game.version), Tone::Dim);
        if cx.texts.has("game-about") {
            form.paragraph("game-about", Tone::Plain);
        }
        form.paragraph("about-engine", Tone::Dim);
        form.foot(|form| form.close_button("dialog-close"));
    }
}

pub(crate) struct Instructions;

impl Screen for Instructions {
    fn build(&mut self, form: &mut Form, _: &mut Context) {
        form.heading("instructions", 560.0);
        form.paragraph("game-instructions", Tone::Prose);
        form.foot(|form| form.close_button("dialog-close"));
    }
}
