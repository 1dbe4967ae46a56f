use super::name::NamePrompt;
use super::{controls, display};
use crate::Context;
use crate::options::VOLUMES;
use crate::request::Request;
use crate::setting::{AnySetting, Scale};
use crate::ui::{Form, Screen, Tone, Widget};
use coinop_i18n_texts::Text;

type Tab = (&'static str, fn(&mut Form, &mut Context));

#[derive(Default)]
pub(crate) struct OptionsDialog {
    tab: usize,
}

impl OptionsDialog {
    pub(super) fn every_tab(cx: &Context) -> impl Iterator<Item = Self> {
        (0..tabs(cx).len()).map(|tab| Self { tab })
    }
}

impl Screen for OptionsDialog {
    fn build(&mut self, form: &mut Form, cx: &mut Context) {
        form.heading("options", 600.0);
        form.body_height = 230.0;
        let tabs = tabs(cx);
        self.tab =
            form.tabs(tabs.iter().map(|&(id, _)| (id.into(), id.into())).collect(), self.tab);
        tabs[self.tab].1(form, cx);
        form.foot(|form| {
            if tabs[self.tab].0 == "options-controls" && form.button("controls-defaults") {
                controls::apply(cx.game.controls.clone(), cx);
            }
            form.close_button("dialog-close");
        });
    }
}

fn tabs(cx: &Context) -> Vec<Tab> {
    let all: [(Tab, bool); 5] = [
        (("options-general", general), true),
        (("options-sound", sound), true),
        (("options-display", display::rows), true),
        (("options-controls", controls::rows), cx.game.controls.actions().next().is_some()),
        (("options-game", game), !cx.game.settings.is_empty()),
    ];
    all.into_iter().filter(|(_, is_there)| *is_there).map(|(tab, _)| tab).collect()
}

fn general(form: &mut Form, cx: &mut Context) {
    let tags: Vec<String> = cx.texts.languages().into_iter().map(str::to_owned).collect();
    let name_of = |tag: &String| Text::literal(cx.texts.get_in(tag, "language-name"));
    let names: Vec<Text> = tags.iter().map(name_of).collect();
    let current = tags.iter().position(|tag| tag == cx.texts.language()).unwrap_or(0);
    if let Some(chosen) = form.choice("options-language", "options-language", &names, current) {
        cx.texts.set_language(&tags[chosen]);
        cx.options.store("language", &tags[chosen]);
    }

    let name = cx.options.player_name();
    let (label, value) =
        ("options-name".into(), Text::literal(if name.is_empty() { "…" } else { name }));
    if form.add("options-name", Widget::Value { label, value, tone: Tone::Plain }) {
        form.open(NamePrompt::new("name-player", name, |name, _, cx| {
            name.into_iter().for_each(|name| cx.options.set_player_name(name));
        }));
    }

    let id = "options-spoken-menus";
    if cx.game.speaker.is_some()
        && let Some(on) = form.toggle(id, id, cx.options.spoken_menus)
    {
        cx.options.set_spoken_menus(on);
    }
    if cx.platform.documents.is_some() {
        form.row(|form| {
            cx.requests.extend(form.button("options-export").then_some(Request::ExportSettings));
            cx.requests.extend(form.button("options-import").then_some(Request::ImportSettings));
        });
    }
}

fn sound(form: &mut Form, cx: &mut Context) {
    for (index, name) in VOLUMES.into_iter().enumerate() {
        let (id, volume) = (format!("options-volume-{name}"), cx.options.volumes[index]);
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

fn game(form: &mut Form, cx: &mut Context) {
    for setting in &cx.game.clone().settings {
        setting_row(setting, form, cx);
    }
}

pub(super) fn setting_row(setting: &AnySetting, form: &mut Form, cx: &mut Context) {
    let (id, number) = (format!("option-{}", setting.key), cx.options.number(setting));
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
