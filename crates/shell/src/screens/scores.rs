use super::choices::Confirm;
use crate::Context;
use crate::ui::{Form, Screen, Tone, Widget};
use coinop_i18n_texts::Text;

pub(crate) struct ScoreDialog {
    table: usize,
}

impl ScoreDialog {
    pub(crate) fn new(cx: &Context) -> Self {
        Self { table: cx.scores.newest.map_or(0, |(table, _)| table) }
    }
}

impl Screen for ScoreDialog {
    fn build(&mut self, form: &mut Form, cx: &mut Context) {
        form.heading("scores", 500.0);
        let tabs = cx.scores.tables.iter().map(|(table, _)| {
            let id = format!("table-{}", table.name());
            (id.clone(), cx.text_or(id, table.name()))
        });
        self.table = form.tabs(tabs.collect(), self.table);
        let table = self.table;
        let has_entries = table < cx.scores.tables.len() && table_rows(table, form, cx);
        if !has_entries {
            form.paragraph("scores-empty", Tone::Dim);
        }
        form.body_height = 220.0;
        form.first = (cx.scores.tables.len() == 1).then(|| "dialog-close".into());
        form.foot(|form| {
            if has_entries && form.button("scores-reset") {
                form.open(Confirm::new("scores-reset-question", move |cx| cx.scores.reset(table)));
            }
            form.close_button("dialog-close");
        });
    }
}

/// Adds a table's entries, and says whether it has any.
pub(super) fn table_rows(table: usize, form: &mut Form, cx: &Context) -> bool {
    let entries = cx.scores.entries(table);
    for (place, entry) in (1..).zip(&entries) {
        let (id, is_new) =
            (format!("scores-place-{place}"), cx.scores.newest == Some((table, place)));
        if is_new {
            form.in_sight = Some(id.clone());
        }
        let is_dated = entry.unix_seconds != 0;
        let row = Widget::Score {
            place,
            name: Text::literal(&entry.name),
            date: is_dated.then(|| Text::date(cx.time().local(entry.unix_seconds))),
            value: cx.scores.text(table, entry.value),
            is_new,
        };
        form.add(&id, row);
    }
    !entries.is_empty()
}
