use super::name::NamePrompt;
use super::scores::table_rows;
use super::{Form, Session, Task, command_button};
use crate::context::{Command, Context, Outcome};
use crate::error::warn;
use crate::store::Time;
use coinop_highscores::Entry;
use coinop_i18n_texts::Text;
use coinop_ui::{Screen, Tone, Widget};

pub(crate) struct End(pub Outcome);

impl Screen<Session> for End {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let Outcome { won, winner, score, ref table, place } = self.0;
        let scores = &session.cx.scores;
        let heading = match winner {
            Some(player) => Text::new("end-winner").arg("number", player.saturating_add(1)),
            None if won => "end-won".into(),
            None => "end-lost".into(),
        };
        form.heading(heading, 460.0);
        match (score, scores.index(table.as_deref())) {
            (Some(score), Some(table)) => {
                let place = place.map(|place| Text::new("end-place").arg("place", place));
                form.head(|form| {
                    form.show(Widget::Figure(scores.text(table, score)));
                    form.paragraph(place.unwrap_or("end-no-place".into()), Tone::Dim);
                });
                table_rows(table, form, session);
            }
            (Some(score), None) => form.head(|form| form.show(Widget::Figure(score.into()))),
            (None, _) => {}
        }
        form.first_focus = Some("end-again".into());
        form.foot(|form| {
            command_button("end-again", Command::NewGame, form, session);
            command_button("end-title", Command::Title, form, session);
        });
        if form.input.cancelled {
            session.tasks.push(Command::Title.into());
        }
    }

    fn is_dialog(&self) -> bool {
        false
    }
}

/// Enters a score that gets a place, and gives the prompt for its name. It goes in under the last
/// name first, since a browser may drop the page, or the power fail, while the prompt is open.
/// `replay` is asked for only then.
pub(crate) fn enter_score(
    outcome: &Outcome,
    replay: impl FnOnce() -> Option<String>,
    session: &mut Session,
) -> Option<NamePrompt> {
    let score = outcome.score?;
    #[cfg(feature = "online")]
    if outcome.winner.zip(session.cx.local_player).is_some_and(|(winner, own)| winner != own) {
        return None;
    }
    let table = session.cx.scores.index(outcome.table.as_deref())?;
    // Asked first, so that a score with no place leaves the file alone.
    session.cx.scores.rank_in(table, score)?;
    let entry = Entry::new(shown_name(&session.cx), score)
        .unix_seconds(entry_time(table, session)?)
        .speed_percent(session.lowest_speed)
        .rewound(session.cx.is_rewound);
    let place = insert(table, &entry, replay, session)?;
    let cx = &session.cx;
    let rename = move |typed: Option<String>, _: &mut Form, session: &mut Session| {
        let cx = &mut session.cx;
        match typed {
            Some(name) if session.stage.is_format_1 => cx.options.set_player_name(name),
            Some(name) => cx.options.set_score_name(name),
            None => {}
        }
        let place = cx.scores.rename(table, entry, shown_name(cx));
        session.tasks.push(Task::End(place));
    };
    let result = Text::new("name-result").arg("score", cx.scores.text(table, score));
    let prompt = NamePrompt::new("name-high-score", cx.options.score_name(), rename);
    Some(prompt.for_score(result.arg("place", place)))
}

/// A daily game is dated on its own day. It has no place once the table has gone on to another.
fn entry_time(table: usize, session: &Session) -> Option<i64> {
    let now = session.time().unix_seconds;
    let Some(day) = session.cx.day else { return Some(now) };
    let midnight = day.checked_mul(Time::SECONDS_A_DAY)?;
    let is_its_table = session.cx.scores.day_of(table).is_none_or(|other| other == day);
    is_its_table.then_some(now.clamp(midnight, midnight.checked_add(Time::SECONDS_A_DAY - 1)?))
}

/// The score is written before its replay, which is worth less.
fn insert(
    table: usize,
    entry: &Entry,
    replay: impl FnOnce() -> Option<String>,
    session: &mut Session,
) -> Option<usize> {
    let Session { cx: Context { scores, .. }, replays, .. } = session;
    let last = scores.entries(table).get(scores.tables[table].0.places() - 1).copied().cloned();
    let place = scores.insert(table, entry.clone())?;
    let rule = &scores.tables[table].0;
    if let Some(pushed_out) = last {
        replays.remove(rule, &pushed_out);
    }
    if let Some(text) = replay()
        && let Err(error) = replays.add(rule, entry, &text, &scores.ranked())
    {
        warn(error);
    }
    Some(place)
}

fn shown_name(cx: &Context) -> String {
    match cx.options.score_name() {
        "" => cx.texts.get("name-nobody"),
        name => name.to_owned(),
    }
}
