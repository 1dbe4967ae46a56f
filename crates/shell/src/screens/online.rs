//! Finding each other for a match online.

use super::name::NamePrompt;
use super::{Form, Session, Task};
use crate::game::{AnyRules, Simulation};
use coinop_i18n_texts::Text;
use coinop_input::PlayerInput;
use coinop_math::Random;
use coinop_online::{Conditions, Config, Error, Room, RoomCode, Setup, Status};
use coinop_ui::{Screen, Tone, Widget};
use std::rc::Rc;

/// The key of `machine.toml` that holds the relay which the player has typed.
const RELAY_KEY: &str = "relay";
const MAX_RELAY_LENGTH: usize = 200;

/// What a room goes back to after a wrong guess.
pub(crate) type SavedRules = Option<Rc<dyn AnyRules>>;

/// All that the shell knows of playing online.
#[derive(Default)]
pub(crate) struct Online {
    /// Whether the game may connect at all. A test's may not, unless it names a relay.
    pub is_allowed: bool,
    /// That of `--relay`.
    pub relay_flag: Option<String>,
    pub conditions: Conditions,
    pub room: Option<Room<SavedRules>>,
    pub running: Option<Match>,
}

pub(crate) struct Match {
    /// The game as far as it can no longer be taken back. It alone ends, scores, saves and is
    /// recorded, and it is the same on every machine.
    pub confirmed: Simulation,
    /// The player's input, while the others have to be waited for.
    pub unsent: Option<PlayerInput>,
    pub waited_steps: u32,
}

impl Session {
    pub(crate) fn offers_online(&self) -> bool {
        let has_players = *self.game.players.end() > 1;
        self.game.servers.is_some() && self.online.is_allowed && has_players
    }

    /// Tells the room that this player is ready, with what the match is to be if they are its host.
    pub(crate) fn get_ready(&mut self) {
        let changed =
            self.game.settings.iter().filter(|it| self.cx.options.number(it) != it.default);
        let options = changed.map(|it| (it.key.into(), self.cx.options.number(it))).collect();
        let seed = Random::new(self.stage.next_seed).seed();
        if let Some(room) = &mut self.online.room {
            room.set_ready(Setup { seed, options });
        }
    }

    pub(crate) fn online_status(&self) -> Option<Text> {
        let (room, running) = self.online.room.as_ref().zip(self.online.running.as_ref())?;
        if running.waited_steps > self.game.steps_per_second / 2 {
            return Some("online-waiting".into());
        }
        Some(
            Text::new("online-status")
                .arg("number", room.local_player() + 1)
                .arg("ping", ping(room)),
        )
    }

    fn relay(&self) -> String {
        let chosen = self.online.relay_flag.clone().or_else(|| self.machine.get(RELAY_KEY));
        chosen.unwrap_or_else(|| self.game.servers.iter().map(|it| it.relay_url()).collect())
    }

    /// Opens a room or, with a code, enters one. A guest is ready at once.
    fn connect(&mut self, relay: &str, code: Option<&RoomCode>) {
        let Some(servers) = self.game.servers.clone() else { return };
        let relay = if relay.trim().is_empty() { servers.relay_url() } else { relay.trim() };
        if self.online.relay_flag.is_none() && relay != self.relay() {
            // The game's own is not stored, so that a later version can move it.
            self.machine.remove(RELAY_KEY);
            if relay != servers.relay_url() {
                self.machine.set(RELAY_KEY, &relay.to_owned()).ok();
            }
            self.machine.save().ok();
        }
        let config =
            Config::new(servers.clone().with_relay(relay), &self.game.name, &self.game.version)
                .players(self.game.players.clone())
                .steps_per_second(self.game.steps_per_second)
                .simulate(self.online.conditions);
        self.online.room = Some(match code {
            Some(code) => Room::join(&config, code),
            None => Room::host(&config),
        });
        if code.is_some() {
            self.get_ready();
        }
    }
}

/// The choice between opening a room and entering one.
pub(crate) struct OnlineMenu {
    relay: String,
}

impl OnlineMenu {
    pub(crate) fn new(session: &Session) -> Self {
        Self { relay: session.relay() }
    }
}

impl Screen<Session> for OnlineMenu {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        form.heading("title-online", 440.0);
        if form.button("online-host") {
            session.connect(&self.relay, None);
            form.open(Lobby::default());
        }
        if form.button("online-join") {
            let relay = self.relay.clone();
            let join =
                move |typed: Option<String>, form: &mut Form, session: &mut Session| match typed
                    .map(|code| code.parse())
                {
                    Some(Ok(code)) => {
                        session.connect(&relay, Some(&code));
                        form.open(Lobby { is_ready: true });
                    }
                    Some(Err(_)) => session.notices.add_trouble("online-no-room".into()),
                    None => {}
                };
            form.open(NamePrompt::new("online-code", "", join).for_code(RoomCode::LENGTH + 2));
        }
        form.text_field("online-server", "online-server", &mut self.relay, MAX_RELAY_LENGTH);
        form.foot(|form| form.close_button("dialog-close"));
    }
}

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

fn ping(room: &Room<SavedRules>) -> Text {
    match room.ping() {
        Some(ping) => Text::new("online-milliseconds").arg("number", ping.as_millis() as u64),
        None => Text::literal("–"),
    }
}
