use super::name::NamePrompt;
use super::profiles::profile_row;
use super::{Exported, Form, Session, Task, accessibility, controls, display};
use crate::context::Context;
use crate::store::{AnySetting, Scale, VOLUMES};
use coinop_i18n_texts::Text;
use coinop_ui::{Screen, Tone, Widget};

type Tab = (&'static str, fn(&mut Form, &mut Session));

#[derive(Default)]
pub(crate) struct OptionsDialog {
    tab: usize,
}

impl OptionsDialog {
    pub(super) fn every_tab(session: &Session) -> impl Iterator<Item = Self> {
        (0..tabs(session).len()).map(|tab| Self { tab })
    }
}

impl Screen<Session> for OptionsDialog {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        form.heading("options", if session.stage.is_format_1 { 600.0 } else { 624.0 });
        form.body_height = 230.0;
        let tabs = tabs(session);
        let labels = tabs.iter().map(|&(id, _)| (id.into(), id.into())).collect();
        self.tab = form.tabs(labels, self.tab);
        if !session.stage.is_format_1 {
            // The last tab has by far the longest name.
            form.weigh(1.25);
        }
        let (id, add_rows) = tabs[self.tab];
        add_rows(form, session);
        form.foot(|form| {
            if id == "options-controls" && form.button("controls-defaults") {
                controls::restore_defaults(session);
            }
            form.close_button("dialog-close");
        });
    }
}

fn tabs(Session { game, stage, .. }: &Session) -> Vec<Tab> {
    let mut tabs: Vec<Tab> = vec![
        ("options-general", general),
        ("options-sound", sound),
        ("options-display", display::rows),
    ];
    if game.controls.actions().next().is_some() {
        tabs.push(("options-controls", controls::rows));
    }
    if !game.settings.is_empty() {
        tabs.push(("options-game", game_options));
    }
    if !stage.is_format_1 {
        tabs.push(("options-accessibility", accessibility::rows));
    }
    tabs
}

fn general(form: &mut Form, session: &mut Session) {
    let cx = &mut session.cx;
    let tags: Vec<String> = cx.texts.languages().into_iter().map(str::to_owned).collect();
    let name_of = |tag: &String| Text::literal(cx.texts.get_in(tag, "language-name"));
    let names: Vec<Text> = tags.iter().map(name_of).collect();
    let current = tags.iter().position(|tag| tag == cx.texts.language()).unwrap_or(0);
    if let Some(chosen) = form.choice("options-language", "options-language", &names, current) {
        cx.texts.set_language(&tags[chosen]);
        cx.options.store("language", &tags[chosen]);
    }

    let name = cx.options.player_name();
    let label = "options-name".into();
    let value = Text::literal(if name.is_empty() { "…" } else { name });
    if form.add("options-name", Widget::Value { label, value, tone: Tone::Plain }) {
        form.open(NamePrompt::new("name-player", name, |name, _, session| {
            if let Some(name) = name {
                session.cx.options.set_player_name(name);
            }
        }));
    }

    profile_row("options-profile", form, session);

    let cx = &mut session.cx;
    let id = "options-spoken-menus";
    if cx.presentation.speak.is_some()
        && let Some(on) = form.toggle(id, id, cx.options.spoken_menus)
    {
        cx.options.set_spoken_menus(on);
    }
    if session.platform.documents.is_some() {
        exchange_row(Exported::Settings, ["options-export", "options-import"], form, session);
        if !session.game.tables.is_empty() && !session.stage.is_format_1 {
            exchange_row(Exported::Scores, ["scores-export", "scores-import"], form, session);
        }
    }
}

fn exchange_row(
    what: Exported,
    [export, import]: [&'static str; 2],
    form: &mut Form,
    session: &mut Session,
) {
    form.row(|form| {
        if form.button(export) {
            session.tasks.push(Task::Export(what));
        }
        if form.button(import) {
            session.tasks.push(Task::Import(what));
        }
    });
}

fn sound(form: &mut Form, Session { cx, .. }: &mut Session) {
    for (index, name) in VOLUMES.into_iter().enumerate() {
        let id = format!("options-volume-{name}");
        let volume = cx.options.volumes[index];
        let shown = Text::new("dialog-percent").arg("value", volume);
        if let Some(volume) = form.slider(&id, Text::new(id.clone()), 0..=100, volume, shown) {
            cx.options.volumes[index] = volume;
            cx.options.store(&format!("volume.{name}"), &volume);
        }
    }
    if let Some(mute) = form.toggle("options-mute", "options-mute", cx.options.mute) {
        cx.options.mute = mute;
        cx.options.store("volume.mute", &mute);
    }
}

fn game_options(form: &mut Form, Session { game, cx, .. }: &mut Session) {
    for setting in &game.settings {
        setting_row(setting, form, cx);
    }
}

pub(super) fn setting_row(setting: &AnySetting, form: &mut Form, cx: &mut Context) {
    let id = format!("option-{}", setting.key);
    let number = cx.options.number(setting);
    let label = cx.text_or(id.clone(), setting.key);
    let changed = match &setting.scale {
        Scale::Toggle => form.toggle(&id, label, number != 0).map(i32::from),
        Scale::Range(range) => form.slider(&id, label, range.clone(), number, number.into()),
        Scale::Names(names) => {
            let names: Vec<_> =
                names.iter().map(|name| cx.text_or(format!("{id}-{name}"), name)).collect();
            form.choice(&id, label, &names, number as usize).map(|index| index as i32)
        }
    };
    if let Some(number) = changed {
        cx.options.set_number(setting, number);
    }
}
