use crate::ui::{Form, Screen};
use crate::{Command, Context};

pub(crate) struct Pause;

impl Screen for Pause {
    fn build(&mut self, form: &mut Form, cx: &mut Context) {
        form.heading("pause", 300.0);
        form.close_button("pause-resume");
        form.command(cx.player_may_save(), "pause-save", Command::Save, cx);
        form.command(cx.game.saver.is_some(), "pause-load", Command::Load, cx);
        form.command(true, "pause-options", Command::Options, cx);
        form.command(true, "pause-title", Command::Title, cx);
    }

    fn is_dialog(&self) -> bool {
        false
    }
}
