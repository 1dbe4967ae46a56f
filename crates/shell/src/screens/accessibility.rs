use super::{Form, Session};
use crate::store::{Options, SPEEDS, TEXT_SIZES};
use coinop_canvas::ColorBlindness;
use coinop_i18n_texts::Text;
use coinop_ui::{Screen, Tone, Widget};

/// A notch of the speed's slider, in per cent.
const SPEED_NOTCH: u8 = 5;

const TEXT_SIZE_NOTCH: usize = 25;

const COLOR_FILTERS: [(Option<ColorBlindness>, &str); 4] = [
    (None, "dialog-off"),
    (Some(ColorBlindness::Protanopia), "options-color-filter-protanopia"),
    (Some(ColorBlindness::Deuteranopia), "options-color-filter-deuteranopia"),
    (Some(ColorBlindness::Tritanopia), "options-color-filter-tritanopia"),
];

/// The Accessibility tab.
pub(super) fn rows(form: &mut Form, session: &mut Session) {
    let options = &mut session.cx.options;
    text_size_row(form, options);
    switch_row("high-contrast", options.accessibility.high_contrast, form, options);
    color_filter_row(form, options);
    switch_row("less-motion", options.accessibility.less_motion, form, options);
    speed_row(form, options);
    toggled_row(form, session);
    let options = &mut session.cx.options;
    switch_row("mono", options.accessibility.mono, form, options);
    switch_row("captions", options.accessibility.captions, form, options);
}

/// A switch for a key of `[accessibility]`, whose id and message are `options-KEY`.
fn switch_row(key: &str, is_on: bool, form: &mut Form, options: &mut Options) {
    let id = format!("options-{key}");
    if let Some(on) = form.toggle(&id, Text::new(id.clone()), is_on) {
        options.set_accessibility(key, &on);
    }
}

/// It is no slider, whose track would move under the pointer as the text grows.
fn text_size_row(form: &mut Form, options: &mut Options) {
    let id = "options-text-size";
    let size = options.accessibility.text_percent;
    let mut sizes: Vec<u8> = TEXT_SIZES.step_by(TEXT_SIZE_NOTCH).chain([size]).collect();
    sizes.sort_unstable();
    sizes.dedup();
    let name = |size: &u8| Text::new("dialog-percent").arg("value", *size);
    let names: Vec<Text> = sizes.iter().map(name).collect();
    if let Some(chosen) = form.choice(id, id, &names, sizes.partition_point(|it| *it < size)) {
        options.set_accessibility("text-size", &sizes[chosen]);
    }
}

fn color_filter_row(form: &mut Form, options: &mut Options) {
    let id = "options-color-filter";
    let names = COLOR_FILTERS.map(|(_, id)| id.into());
    let filter = options.accessibility.color_filter;
    let current = COLOR_FILTERS.iter().position(|(other, _)| *other == filter).unwrap_or(0);
    if let Some(chosen) = form.choice(id, id, &names, current) {
        options.set_accessibility("color-filter", &COLOR_FILTERS[chosen].0);
    }
}

fn speed_row(form: &mut Form, options: &mut Options) {
    let id = "options-speed";
    let speed = options.accessibility.speed_percent;
    let notch = |percent: u8| i32::from(percent / SPEED_NOTCH);
    let notches = notch(*SPEEDS.start())..=notch(*SPEEDS.end());
    let shown = Text::new("dialog-percent").arg("value", i32::from(speed));
    if let Some(chosen) = form.slider(id, id.into(), notches, notch(speed), shown) {
        options.set_accessibility("speed", &(chosen as u8 * SPEED_NOTCH));
    }
}

fn toggled_row(form: &mut Form, Session { game, cx, .. }: &Session) {
    if game.controls.actions().next().is_none() {
        return;
    }
    let toggled = game.controls.actions().filter(|it| cx.options.accessibility.is_toggled(*it));
    let names: Vec<String> = toggled.map(|action| cx.texts.get(cx.action_name(action))).collect();
    let value =
        if names.is_empty() { "dialog-off".into() } else { Text::literal(names.join(", ")) };
    let id = "options-toggled";
    if form.add(id, Widget::Value { label: id.into(), value, tone: Tone::Plain }) {
        form.open(ToggledActions);
    }
}

/// Chooses the actions that need not be held. It is no single switch, since an action that is
/// tapped, such as a jump, would then take two presses each time.
pub(super) struct ToggledActions;

impl Screen<Session> for ToggledActions {
    fn build(&mut self, form: &mut Form, Session { game, cx, .. }: &mut Session) {
        form.heading("options-toggled", 460.0);
        form.paragraph("toggled-hint", Tone::Dim);
        for action in game.controls.actions() {
            let id = format!("toggled-{}", action.name());
            let is_toggled = cx.options.accessibility.is_toggled(action);
            if let Some(on) = form.toggle(&id, cx.action_name(action), is_toggled) {
                let mut names = cx.options.accessibility.toggled.clone();
                names.retain(|name| !name.eq_ignore_ascii_case(action.name()));
                names.extend(on.then(|| action.name().to_owned()));
                cx.options.set_accessibility("toggled", &names);
            }
        }
        form.foot(|form| form.close_button("dialog-close"));
    }
}
