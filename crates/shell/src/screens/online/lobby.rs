use super::ping;
use crate::screens::{Form, Session, Task};
use coinop_i18n_texts::Text;
use coinop_online::{Error, Status};
use coinop_ui::{Screen, Tone, Widget};

/// The room, until its match begins or after it has broken off.
#[derive(Default)]
pub(crate) struct Lobby {
    pub is_ready: bool,
}

impl Screen<Session> for Lobby {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        form.heading("title-online", 440.0);
        let Some(room) = &session.online.room else { return form.close() };
        let status = room.status();
        let players = room.player_count();
        let most = *session.game.players.end();
        match &status {
            Status::Connecting => form.paragraph("online-connecting", Tone::Plain),
            Status::Closed(error) => explain(error, form),
            Status::Waiting | Status::Playing => {
                form.show(Widget::Figure(Text::literal(room.code().to_string())));
                let hint = if players < most && room.is_host() {
                    Some("online-share")
                } else {
                    self.is_ready.then_some("online-waiting")
                };
                form.paragraph(hint.map_or(Text::literal(""), Text::new), Tone::Dim);
                let count = Text::new("online-count").arg("count", players).arg("most", most);
                for (label, value) in [("online-players", count), ("online-ping", ping(room))] {
                    form.show(Widget::Value { label: label.into(), value, tone: Tone::Plain });
                }
            }
        }
        let can_start = status == Status::Waiting && !self.is_ready;
        let has_enough = players >= 2.max(*session.game.players.start());
        form.foot(|form| {
            // It is there from the first, so that the focus is not on leaving when the others come.
            let is_start = (can_start || status == Status::Connecting && !self.is_ready)
                && form.add("online-start", Widget::Button("join-start".into()));
            if is_start && can_start && has_enough {
                self.is_ready = true;
                session.get_ready();
            } else if is_start {
                session.notices.add("online-too-few".into());
            }
            let label =
                if let Status::Closed(_) = status { "dialog-close" } else { "dialog-cancel" };
            if form.add("online-leave", Widget::Button(label.into())) || form.input.cancelled {
                session.tasks.push(Task::LeaveRoom);
                form.close();
            }
        });
    }
}

fn explain(error: &Error, form: &mut Form) {
    let (id, detail) = match error {
        Error::NoSuchRoom => ("online-no-room", None),
        Error::RoomFull => ("online-full", None),
        Error::OtherGame => ("online-other-game", None),
        Error::OtherVersion => ("online-other-version", None),
        Error::RelayBusy => ("online-busy", None),
        Error::NoConnection => ("online-no-connection", None),
        Error::PeerLost => ("online-lost", None),
        Error::BadData => ("online-bad-data", None),
        Error::OutOfStep => ("online-out-of-step", None),
        Error::NoRelay(cause) => ("online-no-server", Some(cause.clone())),
        other => ("online-no-server", Some(other.to_string())),
    };
    form.paragraph(id, Tone::Warning);
    if let Some(detail) = detail {
        form.paragraph(Text::literal(detail), Tone::Dim);
    }
}
