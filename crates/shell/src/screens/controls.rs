use super::{Form, Session};
use crate::context::{Context, PAUSE_BUTTONS};
use coinop_i18n_texts::Text;
use coinop_input::{Action, Bindings, Button};
use coinop_ui::{Screen, Tone, Widget};

const CAPTURE_SECONDS: u32 = 5;

/// The Controls tab.
pub(super) fn rows(form: &mut Form, session: &mut Session) {
    let cx = &session.cx;
    let bindings = cx.input.bindings();
    for action in bindings.actions() {
        let name_of = |button: &Button| cx.texts.get(cx.button_name(*button));
        let names: Vec<_> = bindings.buttons(action).iter().map(name_of).collect();
        let conflict = bindings.conflicts(action).next();
        let tone = if conflict.is_some() { Tone::Warning } else { Tone::Plain };
        let row = Widget::Value {
            label: label(action, cx),
            value: Text::literal(names.join(", ")),
            tone,
        };
        if form.add(&format!("controls-{}", action.name()), row) {
            form.open(Capture { action, deadline: session.tick_after(CAPTURE_SECONDS) });
        }
        if let Some((other, button)) = conflict {
            let warning = Text::new("controls-conflict").arg("button", cx.button_name(button));
            let warning = warning.arg("action", label(action, cx)).arg("other", label(other, cx));
            form.paragraph(warning, Tone::Warning);
        }
    }
}

fn label(action: Action, cx: &Context) -> Text {
    cx.text_or(format!("action-{}", action.name()), action.name())
}

pub(super) fn apply(bindings: Bindings, session: &mut Session) {
    session.cx.options.store_bindings(&bindings, &session.game.controls);
    session.cx.input.set_bindings(bindings);
}

/// Waits for a button. It gives up by itself, since a mouse has no way to cancel it.
struct Capture {
    action: Action,
    deadline: u64,
}

impl Screen<Session> for Capture {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let seconds = session.seconds_until(self.deadline);
        form.heading(label(self.action, &session.cx), 400.0);
        form.paragraph("controls-press", Tone::Plain);
        form.paragraph(Text::new("keep-countdown").arg("seconds", seconds), Tone::Dim);
        if seconds == 0 || form.input.cancelled || form.input.button.is_some() {
            form.close();
        }
        if let Some(button) = form.input.button
            && !PAUSE_BUTTONS.contains(&button)
        {
            let mut bindings = session.cx.input.bindings().clone();
            bindings.rebind(self.action, button);
            apply(bindings, session);
        }
    }
}
