use super::{Form, Session};
use crate::context::{Context, PAUSE_BUTTONS, player_name};
use coinop_i18n_texts::Text;
use coinop_input::{Action, Bindings, Button};
use coinop_ui::{Screen, Tone, Widget};

const CAPTURE_SECONDS: u32 = 5;
const RUMBLE_KEY: &str = "rumble";

/// The Controls tab.
pub(super) fn rows(form: &mut Form, session: &mut Session) {
    if session.game.players.contains(&1) {
        action_rows(None, form, session);
    }
    // A replay of format 1 clicks where the rows were when it was made.
    if session.stage.is_format_1 {
        return;
    }
    for player in 0..session.seats.all().len() {
        let label = Text::new("controls-player").arg("number", player + 1);
        if form.add(&format!("controls-player-{}", player + 1), Widget::Button(label)) {
            form.open(PlayerControls(player));
        }
    }
    if session.has_had_pad
        && let Some(on) = form.toggle("options-rumble", "options-rumble", wants_rumble(&session.cx))
    {
        session.cx.options.store(RUMBLE_KEY, &on);
    }
}

pub(crate) fn wants_rumble(cx: &Context) -> bool {
    cx.options.file.get_or(RUMBLE_KEY, true)
}

pub(super) fn restore_defaults(session: &mut Session) {
    apply(None, session.game.controls.clone(), session);
}

/// The controls of one of several players.
pub(super) struct PlayerControls(pub usize);

impl Screen<Session> for PlayerControls {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let player = self.0;
        form.heading(player_name(player), 600.0);
        action_rows(Some(player), form, session);
        form.foot(|form| {
            if form.button("controls-defaults") {
                apply(Some(player), defaults(Some(player), session), session);
            }
            form.close_button("dialog-close");
        });
    }
}

/// In this and what follows, `player` is `None` for one who plays alone.
fn action_rows(player: Option<usize>, form: &mut Form, session: &Session) {
    let cx = &session.cx;
    let bindings = bindings(player, session);
    for action in bindings.actions() {
        let name_of = |button: &Button| cx.texts.get(cx.button_name(*button));
        let names: Vec<_> = bindings.buttons(action).iter().map(name_of).collect();
        let warning = conflict(player, action, session);
        let tone = if warning.is_some() { Tone::Warning } else { Tone::Plain };
        let value = Text::literal(names.join(", "));
        let row = Widget::Value { label: cx.action_label(action), value, tone };
        if form.add(&format!("controls-{}", action.name()), row) {
            form.open(Capture { player, action, deadline: session.tick_after(CAPTURE_SECONDS) });
        }
        if let Some(warning) = warning {
            form.paragraph(warning, Tone::Warning);
        }
    }
}

/// Says that one of the action's buttons does another action too, or is another player's key.
fn conflict(player: Option<usize>, action: Action, session: &Session) -> Option<Text> {
    let cx = &session.cx;
    let bindings = bindings(player, session);
    if let Some((other, button)) = bindings.conflicts(action).next() {
        let warning = Text::new("controls-conflict").arg("button", cx.button_name(button));
        let warning = warning.arg("action", cx.action_label(action));
        return Some(warning.arg("other", cx.action_label(other)));
    }
    let player = player?;
    let mut others = session.seats.all().iter().enumerate().filter(|(other, _)| *other != player);
    others.find_map(|(other, seat)| {
        let key = seat.keys().find(|key| bindings.buttons(action).contains(key))?;
        let warning = Text::new("controls-shared").arg("button", cx.button_name(key));
        Some(warning.arg("number", other + 1))
    })
}

fn bindings(player: Option<usize>, session: &Session) -> &Bindings {
    match player {
        Some(player) => &session.seats.all()[player].bindings,
        None => session.cx.input.bindings(),
    }
}

fn defaults(player: Option<usize>, session: &Session) -> Bindings {
    match player {
        Some(player) => session.game.player_controls().swap_remove(player),
        None => session.game.controls.clone(),
    }
}

fn apply(player: Option<usize>, bindings: Bindings, session: &mut Session) {
    let defaults = defaults(player, session);
    session.cx.options.store_bindings(player, &bindings, &defaults);
    match player {
        Some(player) => session.seats.set_bindings(player, bindings),
        None => session.cx.input.set_bindings(bindings),
    }
}

/// Waits for a button. It gives up by itself, since a mouse has no way to cancel it.
struct Capture {
    player: Option<usize>,
    action: Action,
    deadline: u64,
}

impl Screen<Session> for Capture {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let seconds = session.seconds_until(self.deadline);
        form.heading(session.cx.action_label(self.action), 400.0);
        form.paragraph("controls-press", Tone::Plain);
        form.paragraph(Text::new("keep-countdown").arg("seconds", seconds), Tone::Dim);
        if seconds == 0 || form.input.cancelled || form.input.button.is_some() {
            form.close();
        }
        if let Some(button) = form.input.button
            && !PAUSE_BUTTONS.contains(&button)
        {
            let mut bindings = bindings(self.player, session).clone();
            bindings.rebind(self.action, button);
            apply(self.player, bindings, session);
        }
    }
}
