use super::name::NamePrompt;
use super::questions::Confirm;
use super::{Destination, Form, Session, Task};
use crate::game::Saving;
use crate::store::ListedSave;
use coinop_i18n_texts::Text;
use coinop_storage::{SaveKind, Slot};
use coinop_ui::{Screen, Tone, Widget};

const MAX_SLOTS: u32 = 100;

#[derive(Default)]
pub(crate) struct SaveBrowser {
    is_saving: bool,
    by_kind: bool,
    everyone: bool,
}

impl SaveBrowser {
    /// A player with no saves sees everybody's, since theirs may be under an earlier name.
    pub(crate) fn to_load(session: &Session) -> Self {
        let has_only_others =
            session.own_saves().next().is_none() && !session.saves.list().is_empty();
        Self { everyone: has_only_others && !session.stage.is_format_1, ..Self::default() }
    }

    pub(crate) fn to_save() -> Self {
        Self { is_saving: true, ..Self::default() }
    }

    fn loading(&mut self, form: &mut Form, session: &mut Session) {
        form.head(|form| {
            form.row(|form| {
                let id = "saves-order";
                let orders = ["saves-order-time".into(), "saves-order-kind".into()];
                self.by_kind ^= form.choice(id, id, &orders, self.by_kind.into()).is_some();
            });
            if session.profiles.is_at_first() {
                let id = "saves-everyone";
                self.everyone ^= form.toggle(id, id, self.everyone).is_some();
            }
        });
        let mut saves = session.saves.list().to_vec();
        saves.retain(|save| self.everyone || session.is_own(save));
        if self.by_kind {
            saves.sort_by_key(|save| save.label.kind);
        }
        if saves.is_empty() {
            form.paragraph("saves-empty", Tone::Dim);
        }
        form.first_focus = Some("saves-1".into());
        for (number, save) in (1..).zip(saves) {
            if save_row(number, &save, form, session) {
                session.tasks.push(Task::Leave(Destination::Save(Box::new(save))));
            }
        }
    }
}

impl Screen<Session> for SaveBrowser {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        form.heading(if self.is_saving { "saves-save" } else { "saves-load" }, 560.0);
        form.body_height = 240.0;
        match session.game.saving() {
            _ if !self.is_saving => self.loading(form, session),
            Some(Saving::Slots(count)) => slots(count.min(MAX_SLOTS), form, session),
            _ => named(form, session),
        }
        form.foot(|form| form.close_button("dialog-close"));
    }
}

fn slots(count: u32, form: &mut Form, session: &mut Session) {
    for number in 1..=count {
        let slot = Slot::Numbered(number);
        let is_chosen = match occupant(&slot, session) {
            Some(save) => save_row(number, save, form, session),
            None => {
                let name = Text::new("saves-slot").arg("number", number);
                let row = Widget::Card { picture: None, name, detail: "saves-free".into() };
                form.add(&format!("saves-{number}"), row)
            }
        };
        if is_chosen {
            save_in(slot, form, session);
        }
    }
}

fn named(form: &mut Form, session: &mut Session) {
    if form.button("saves-new") {
        let texts = &session.cx.texts;
        let name = |number: u32| texts.get(Text::new("saves-numbered").arg("number", number));
        let is_free = |name: &String| occupant(&Slot::Named(name.clone()), session).is_none();
        let offer = (1..=10_000).map(name).find(is_free).unwrap_or_default();
        form.open(NamePrompt::new("saves-name", &offer, |name, form, session| {
            if let Some(name) = name {
                save_in(Slot::Named(name), form, session);
            }
        }));
    }
    let is_named = |save: &&ListedSave| matches!(save.slot, Slot::Named(_));
    let saves: Vec<ListedSave> = session.own_saves().filter(is_named).cloned().collect();
    for (number, save) in (1..).zip(saves) {
        if save_row(number, &save, form, session) {
            save_in(save.slot, form, session);
        }
    }
}

fn occupant<'a>(slot: &Slot, session: &'a Session) -> Option<&'a ListedSave> {
    session.own_saves().find(|save| save.slot == *slot)
}

fn save_in(slot: Slot, form: &mut Form, session: &mut Session) {
    let old_name = occupant(&slot, session).map(name);
    let write = |session: &mut Session| session.cx.saves.save_in(slot, SaveKind::Manual);
    match old_name {
        Some(old) => {
            form.open(Confirm::new(Text::new("saves-overwrite-question").arg("name", old), write));
        }
        None => write(session),
    }
}

/// Says whether the save was chosen.
fn save_row(number: u32, save: &ListedSave, form: &mut Form, session: &Session) -> bool {
    let mut detail = Text::date_and_time(session.time().local(save.label.unix_seconds));
    if !save.is_autosave() {
        detail = Text::new("saves-detail").arg("kind", kind(save)).arg("time", detail);
    }
    if !session.is_own(save) {
        detail = Text::new("saves-detail").arg("kind", &save.label.player).arg("time", detail);
    }
    let card = Widget::Card { picture: save.picture.clone(), name: name(save), detail };
    let delete = Widget::Key { label: "saves-delete".into(), lit: false };
    let mut is_chosen = false;
    form.row(|form| {
        is_chosen = form.add(&format!("saves-{number}"), card);
        form.weigh(4.0);
        if form.add(&format!("saves-delete-{number}"), delete) {
            let question = Text::new("saves-delete-question").arg("name", name(save));
            let save = save.clone();
            form.open(Confirm::new(question, move |session| session.saves.delete(&save)));
        }
    });
    is_chosen
}

fn name(save: &ListedSave) -> Text {
    match &save.slot {
        Slot::Named(name) => Text::literal(name),
        Slot::Numbered(number) => Text::new("saves-slot").arg("number", *number),
        _ => kind(save),
    }
}

fn kind(save: &ListedSave) -> Text {
    Text::new(match save.label.kind {
        SaveKind::Checkpoint => "saves-kind-checkpoint",
        SaveKind::Station => "saves-kind-station",
        SaveKind::Auto => "saves-kind-auto",
        _ => "saves-kind-manual",
    })
}
