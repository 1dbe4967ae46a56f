use super::{Destination, Form, Session, Task};
use crate::context::{Command, Context, player_name};
use crate::game::{Controller, Seat};
use coinop_i18n_texts::Text;
use coinop_input::{Button, Device};
use coinop_ui::{Screen, Tone, Widget};

/// "Press to join", before a game for several and whenever one of them has no controller.
pub(crate) struct Join;

impl Join {
    pub(crate) fn has_id(id: &str) -> bool {
        id.starts_with("join-")
    }
}

impl Screen<Session> for Join {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let running = session.running_player_count();
        let seats = session.seats.all();
        let seats = &seats[..running.unwrap_or(usize::MAX).min(seats.len())];
        form.heading(if running.is_some() { "pause" } else { "join" }, 560.0);
        for (player, seat) in seats.iter().enumerate() {
            let (value, tone) = describe(seat, &session.cx);
            form.show(Widget::Value { label: player_name(player), value, tone });
        }

        let joined = seats.iter().filter(|seat| seat.controller.is_some()).count();
        let needed = running.unwrap_or(2.max(*session.game.players.start()));
        let is_ready = joined >= needed && joined == session.seats.filled();
        if let Some(player) = seats.iter().position(|seat| seat.lost_pad.is_some()) {
            form.paragraph(Text::new("join-lost").arg("number", player + 1), Tone::Warning);
        } else if !is_ready {
            form.paragraph("join-how", Tone::Dim);
        }

        // The first button does nothing until all are there, since those who wait go on pressing.
        form.foot(|form| {
            if running.is_some() {
                if (button("join-resume", "pause-resume", form) || form.input.cancelled) && is_ready
                {
                    form.close();
                }
                if button("join-title", "pause-title", form) {
                    session.tasks.push(Command::Title.into());
                }
            } else {
                if form.button("join-start") && is_ready {
                    session.tasks.push(Task::LeaveNow(Destination::NewGame));
                    form.close();
                }
                if button("join-cancel", "dialog-cancel", form) || form.input.cancelled {
                    session.seats.keep(0);
                    form.close();
                }
            }
        });
    }
}

fn button(id: &str, label: &'static str, form: &mut Form) -> bool {
    form.add(id, Widget::Button(label.into()))
}

fn describe(seat: &Seat, cx: &Context) -> (Text, Tone) {
    let first_key = |action| {
        let mut buttons = seat.bindings.buttons(action).iter();
        let key = buttons.find(|button| button.device() == Device::Keyboard)?;
        Some(cx.texts.get(cx.button_name(*key)))
    };
    let keys: Vec<_> = seat.bindings.actions().filter_map(first_key).collect();
    let ready = |with: Text| (Text::new("join-ready").arg("with", with), Tone::Plain);
    let usual_key = seat.keys().find(|key| [Button::Space, Button::Enter].contains(key));
    match (seat.controller, usual_key.or(seat.keys().next())) {
        (Some(Controller::Pad(_)), _) => ready("join-pad".into()),
        (Some(Controller::Keyboard), _) => ready(Text::literal(keys.join(", "))),
        (None, Some(key)) => {
            (Text::new("join-press-key").arg("key", cx.button_name(key)), Tone::Dim)
        }
        (None, None) => ("join-press-pad".into(), Tone::Dim),
    }
}
