use super::name::NamePrompt;
use super::scores::table_rows;
use crate::request::Request;
use crate::ui::{Form, Screen, Tone, Widget};
use crate::{Command, Context, Outcome};
use coinop_highscores::Entry;
use coinop_i18n_texts::Text;

pub(crate) struct End(pub Outcome);

impl Screen for End {
    fn build(&mut self, form: &mut Form, cx: &mut Context) {
        let Outcome { won, score, ref table, place } = self.0;
        let table = cx.scores.index(table.as_deref());
        form.heading(if won { "end-won" } else { "end-lost" }, 460.0);
        form.head(|form| match (score, table) {
            (Some(score), Some(table)) => {
                form.show(Widget::Figure(cx.scores.text(table, score)));
                let place = place.map(|place| Text::new("end-place").arg("place", place));
                form.paragraph(place.unwrap_or("end-no-place".into()), Tone::Dim);
            }
            (Some(score), None) => form.show(Widget::Figure(score.into())),
            (None, _) => {}
        });
        if let Some(table) = table.filter(|_| score.is_some()) {
            table_rows(table, form, cx);
        }
        form.first = Some("end-again".into());
        form.foot(|form| {
            form.command(true, "end-again", Command::NewGame, cx);
            form.command(true, "end-title", Command::Title, cx);
        });
        if form.signal.cancel {
            cx.command(Command::Title);
        }
    }

    fn is_dialog(&self) -> bool {
        false
    }
}

/// Enters a score that gets a place, and gives the prompt for its name. It goes in under the last
/// name first, since a browser may drop the page, or the power fail, while the prompt is open.
pub(crate) fn enter_score(outcome: &Outcome, cx: &mut Context) -> Option<NamePrompt> {
    let (score, table) = (outcome.score?, cx.scores.index(outcome.table.as_deref())?);
    // Asked first, so that a score with no place leaves the file alone.
    cx.scores.place(table, score)?;
    let entry = Entry::new(shown_name(cx), score).unix_seconds(cx.time().unix_seconds);
    let place = cx.scores.insert(table, entry.clone())?;
    let result = Text::new("name-result").arg("score", cx.scores.text(table, score));
    let outcome = outcome.clone();
    let rename = move |typed: Option<String>, _: &mut Form, cx: &mut Context| {
        if let Some(name) = typed {
            cx.options.set_player_name(name);
        }
        let place = cx.scores.rename(table, entry, shown_name(cx));
        cx.requests.push(Request::Ended(Outcome { place, ..outcome }));
    };
    let prompt = NamePrompt::new("name-high-score", cx.options.player_name(), rename);
    Some(prompt.for_score(result.arg("place", place)))
}

fn shown_name(cx: &Context) -> String {
    match cx.options.player_name() {
        "" => cx.texts.get("name-nobody"),
        name => name.to_owned(),
    }
}
