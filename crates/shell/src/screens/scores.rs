use super::questions::Confirm;
use super::{Form, Session, Task};
use coinop_highscores::Entry;
use coinop_i18n_texts::Text;
use coinop_ui::{Screen, Tone, Widget};

pub(crate) struct ScoreDialog {
    table: usize,
    /// The place that has the focus at first.
    place: Option<usize>,
}

impl ScoreDialog {
    pub(crate) fn new(session: &Session) -> Self {
        Self { table: session.cx.scores.newest.map_or(0, |(table, _)| table), place: None }
    }

    pub(crate) fn at((table, place): (usize, usize)) -> Self {
        Self { table, place: Some(place) }
    }
}

impl Screen<Session> for ScoreDialog {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        form.heading("scores", 500.0);
        let game = session.game.clone();
        let tables = &game.tables;
        let tabs = tables.iter().map(|(table, _)| {
            let id = format!("table-{}", table.name());
            (id.clone(), session.cx.text_or(id, table.name()))
        });
        self.table = form.tabs(tabs.collect(), self.table);
        let table = self.table;
        let has_entries = table < tables.len() && table_rows(table, form, session);
        if !has_entries {
            form.paragraph("scores-empty", Tone::Dim);
        }
        if has_entries && has_replays(table, session) && !session.stage.is_format_1 {
            form.head(|form| form.paragraph("scores-watch", Tone::Dim));
        }
        form.body_height = 220.0;
        if let Some(place) = self.place {
            form.first_focus = Some(format!("scores-place-{place}"));
        } else if tables.len() == 1 {
            form.first_focus = Some("dialog-close".into());
        }
        form.foot(|form| {
            if has_entries && form.button("scores-reset") {
                let reset = move |session: &mut Session| session.reset_scores(table);
                form.open(Confirm::new("scores-reset-question", reset));
            }
            form.close_button("dialog-close");
        });
    }
}

/// Adds a table's entries, and says whether it has any.
pub(super) fn table_rows(table: usize, form: &mut Form, session: &mut Session) -> bool {
    let scores = &session.cx.scores;
    let entries = scores.entries(table);
    for (place, entry) in (1..).zip(&entries) {
        let id = format!("scores-place-{place}");
        let is_new = scores.newest == Some((table, place));
        if is_new {
            form.scroll_to = Some(id.clone());
        }
        let is_dated = entry.unix_seconds != 0;
        let row = Widget::Ranking {
            place,
            name: marked_name(entry),
            detail: is_dated.then(|| Text::date(session.time().local(entry.unix_seconds))),
            value: scores.text(table, entry.value),
            highlighted: is_new,
        };
        if form.add(&id, row) && !session.stage.is_format_1 {
            session.tasks.push(Task::Watch(table, place));
        }
    }
    !entries.is_empty()
}

fn has_replays(table: usize, session: &Session) -> bool {
    let scores = &session.cx.scores;
    scores.entries(table).iter().any(|entry| session.replays.has(&scores.tables[table].0, entry))
}

/// The marks of a slowed or rewound game stand first, where a long name cannot push them out of sight.
fn marked_name(entry: &Entry) -> Text {
    let mut name = Text::literal(&entry.name);
    if let Some(speed) = entry.speed_percent {
        name = Text::new("scores-slowed").arg("speed", i32::from(speed)).arg("name", name);
    }
    if entry.rewound { Text::new("scores-rewound").arg("name", name) } else { name }
}
