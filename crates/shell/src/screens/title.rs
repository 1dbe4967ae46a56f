use super::options::setting_row;
use crate::ui::{Form, Screen, Tone, Widget};
use crate::{Command, Context};
use coinop_i18n_texts::Text;

pub(crate) struct Title;

impl Screen for Title {
    fn build(&mut self, form: &mut Form, cx: &mut Context) {
        let game = cx.game.clone();
        (form.width, form.bare) = (620.0, true);
        form.footnote = Some(Text::new("title-version").arg("version", &game.version));
        form.head(|form| {
            form.show(Widget::Logo(cx.title()));
            if cx.texts.has("game-tagline") {
                form.paragraph("game-tagline", Tone::Plain);
            }
        });

        form.column = Some(300.0);
        let has_save = game.saver.is_some() && cx.saves.latest(cx.options.player_name()).is_some();
        form.command(has_save, "title-continue", Command::Continue, cx);
        form.command(true, "title-play", Command::NewGame, cx);
        for setting in game.settings.iter().filter(|setting| setting.on_title) {
            setting_row(setting, form, cx);
        }
        let anyone_has_save = game.saver.is_some() && !cx.saves.list().is_empty();
        form.command(anyone_has_save, "title-load", Command::Load, cx);
        form.command(!game.tables.is_empty(), "title-high-scores", Command::HighScores, cx);
        form.command(true, "title-options", Command::Options, cx);
        form.command(cx.platform.can_exit, "title-exit", Command::Exit, cx);
    }

    fn is_dialog(&self) -> bool {
        false
    }
}
