use super::choices::Confirm;
use super::name::NamePrompt;
use crate::request::Request;
use crate::saves::belongs_to;
use crate::ui::{Form, Screen, Tone, Widget};
use crate::{Context, Saving};
use coinop_canvas::Sprite;
use coinop_i18n_texts::Text;
use coinop_storage::{Save, SaveKind, Slot};

const MAX_SLOTS: u32 = 100;

#[derive(Default)]
pub(crate) struct SaveBrowser {
    is_saving: bool,
    by_kind: bool,
    everyone: bool,
}

impl SaveBrowser {
    pub(crate) fn to_load() -> Self {
        Self::default()
    }

    pub(crate) fn to_save() -> Self {
        Self { is_saving: true, ..Self::default() }
    }

    fn loading(&mut self, form: &mut Form, cx: &mut Context) {
        form.head(|form| {
            form.row(|form| {
                let (id, orders) =
                    ("saves-order", ["saves-order-time".into(), "saves-order-kind".into()]);
                self.by_kind ^= form.choice(id, id, &orders, self.by_kind.into()).is_some();
            });
            self.everyone ^=
                form.toggle("saves-everyone", "saves-everyone", self.everyone).is_some();
        });
        let mut saves = cx.saves.list().to_vec();
        saves.retain(|(save, _)| self.everyone || belongs_to(save, cx.options.player_name()));
        if self.by_kind {
            saves.sort_by_key(|(save, _)| save.label.kind);
        }
        if saves.is_empty() {
            form.paragraph("saves-empty", Tone::Dim);
        }
        form.first = Some("saves-1".into());
        for (number, (save, picture)) in (1..).zip(saves) {
            if save_row(number, &save, picture, form, cx) {
                cx.requests.push(Request::Load(save));
            }
        }
    }
}

impl Screen for SaveBrowser {
    fn build(&mut self, form: &mut Form, cx: &mut Context) {
        form.heading(if self.is_saving { "saves-save" } else { "saves-load" }, 560.0);
        form.body_height = 240.0;
        match cx.game.saver.map(|saver| saver.saving).filter(|_| self.is_saving) {
            Some(Saving::Slots(count)) => slots(count.min(MAX_SLOTS), form, cx),
            Some(_) => named(form, cx),
            None => self.loading(form, cx),
        }
        form.foot(|form| form.close_button("dialog-close"));
    }
}

fn slots(count: u32, form: &mut Form, cx: &mut Context) {
    for number in 1..=count {
        let slot = Slot::Numbered(number);
        let is_chosen = match occupant(&slot, cx) {
            Some((save, picture)) => save_row(number, &save, picture, form, cx),
            None => {
                let name = Text::new("saves-slot").arg("number", number);
                let row = Widget::Save { picture: None, name, detail: "saves-free".into() };
                form.add(&format!("saves-{number}"), row)
            }
        };
        if is_chosen {
            save_in(slot, form, cx);
        }
    }
}

fn named(form: &mut Form, cx: &mut Context) {
    if form.button("saves-new") {
        let name = |number: u32| cx.texts.get(Text::new("saves-numbered").arg("number", number));
        let is_free = |name: &String| occupant(&Slot::Named(name.clone()), cx).is_none();
        let offer = (1..=10_000).map(name).find(is_free).unwrap_or_default();
        form.open(NamePrompt::new("saves-name", &offer, |name, form, cx| {
            name.into_iter().for_each(|name| save_in(Slot::Named(name), form, cx));
        }));
    }
    let mut saves = cx.saves.list().to_vec();
    saves.retain(|(save, _)| {
        matches!(save.slot, Slot::Named(_)) && belongs_to(save, cx.options.player_name())
    });
    for (number, (save, picture)) in (1..).zip(saves) {
        if save_row(number, &save, picture, form, cx) {
            save_in(save.slot, form, cx);
        }
    }
}

fn occupant(slot: &Slot, cx: &Context) -> Option<(Save, Option<Sprite>)> {
    let is_there = |save: &Save| save.slot == *slot && belongs_to(save, cx.options.player_name());
    cx.saves.list().iter().find(|(save, _)| is_there(save)).cloned()
}

fn save_in(slot: Slot, form: &mut Form, cx: &mut Context) {
    let taken = occupant(&slot, cx);
    let write = |cx: &mut Context| cx.saves.save_in(slot, SaveKind::Manual);
    match taken {
        Some((old, _)) => {
            form.open(Confirm::new(
                Text::new("saves-overwrite-question").arg("name", name(&old)),
                write,
            ));
        }
        None => write(cx),
    }
}

/// Says whether the save was chosen.
fn save_row(
    number: u32,
    save: &Save,
    picture: Option<Sprite>,
    form: &mut Form,
    cx: &Context,
) -> bool {
    let time = Text::date_and_time(cx.time().local(save.label.unix_seconds));
    let mut detail = Text::new("saves-detail").arg("kind", kind(save)).arg("time", &time);
    if matches!(save.slot, Slot::Auto(_)) {
        detail = time;
    }
    if !belongs_to(save, cx.options.player_name()) {
        detail = Text::new("saves-detail").arg("kind", &save.label.player).arg("time", detail);
    }
    let mut is_chosen = false;
    form.row(|form| {
        is_chosen = form
            .add(&format!("saves-{number}"), Widget::Save { picture, name: name(save), detail });
        form.weigh(4.0);
        if form.add(
            &format!("saves-delete-{number}"),
            Widget::Key { label: "saves-delete".into(), lit: false },
        ) {
            let (question, save) =
                (Text::new("saves-delete-question").arg("name", name(save)), save.clone());
            form.open(Confirm::new(question, move |cx| cx.saves.delete(&save)));
        }
    });
    is_chosen
}

fn name(save: &Save) -> Text {
    match &save.slot {
        Slot::Named(name) => Text::literal(name),
        Slot::Numbered(number) => Text::new("saves-slot").arg("number", *number),
        _ => kind(save),
    }
}

fn kind(save: &Save) -> Text {
    Text::new(match save.label.kind {
        SaveKind::Checkpoint => "saves-kind-checkpoint",
        SaveKind::Station => "saves-kind-station",
        SaveKind::Auto => "saves-kind-auto",
        _ => "saves-kind-manual",
    })
}
