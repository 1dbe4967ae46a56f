use super::options::setting_row;
use super::profiles::profile_row;
use super::{Form, Session, command_button};
use crate::context::Command;
use coinop_i18n_texts::Text;
use coinop_ui::{Screen, Tone, Widget};

pub(crate) struct Title;

impl Screen<Session> for Title {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let game = session.game.clone();
        form.width = 620.0;
        form.bare = true;
        form.footnote = Some(Text::new("title-version").arg("version", &game.version));
        form.head(|form| {
            form.show(Widget::Logo(session.title()));
            if session.cx.texts.has("game-tagline") {
                form.paragraph("game-tagline", Tone::Plain);
            }
        });

        form.column = Some(300.0);
        if game.saver.is_some() && session.own_saves().next().is_some() {
            command_button("title-continue", Command::Continue, form, session);
        }
        command_button("title-play", Command::NewGame, form, session);
        if game.has_daily && !session.stage.is_format_1 {
            command_button("title-daily", Command::Daily, form, session);
        }
        if game.players.contains(&1) && game.players.contains(&2) && !session.stage.is_format_1 {
            command_button("title-together", Command::PlayTogether, form, session);
        }
        #[cfg(feature = "online")]
        if session.offers_online() {
            command_button("title-online", Command::PlayOnline, form, session);
        }
        for setting in game.settings.iter().filter(|setting| setting.on_title) {
            setting_row(setting, form, &mut session.cx);
        }
        if game.has_load_menu() && !session.saves.list().is_empty() {
            command_button("title-load", Command::Load, form, session);
        }
        if !game.tables.is_empty() {
            command_button("title-high-scores", Command::HighScores, form, session);
        }
        if session.profiles.numbers.len() > 1 {
            profile_row("title-profile", form, session);
        }
        command_button("title-options", Command::Options, form, session);
        if session.platform.can_exit {
            command_button("title-exit", Command::Exit, form, session);
        }
    }

    fn is_dialog(&self) -> bool {
        false
    }
}
