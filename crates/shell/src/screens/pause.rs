use super::{Form, Session, command_button};
use crate::context::Command;
use coinop_ui::Screen;

pub(crate) struct Pause;

impl Screen<Session> for Pause {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let is_online = session.is_online();
        form.heading(if is_online { "online-goes-on" } else { "pause" }, 300.0);
        form.close_button("pause-resume");
        if !is_online && session.game.has_save_menu() && session.stage.player_may_save(&session.cx)
        {
            command_button("pause-save", Command::Save, form, session);
        }
        if session.game.has_load_menu() {
            command_button("pause-load", Command::Load, form, session);
        }
        command_button("pause-options", Command::Options, form, session);
        command_button("pause-title", Command::Title, form, session);
    }

    fn is_dialog(&self) -> bool {
        false
    }
}
