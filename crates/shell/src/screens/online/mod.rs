//! Finding each other for a match online.

mod lobby;
mod menu;

pub(crate) use lobby::Lobby;
pub(crate) use menu::OnlineMenu;

use super::Session;
use crate::game::{AnyRules, Simulation};
use coinop_i18n_texts::Text;
use coinop_input::PlayerInput;
use coinop_math::Random;
use coinop_online::{Conditions, Config, Room, RoomCode, Setup};
use std::collections::VecDeque;
use std::rc::Rc;

/// The key of `machine.toml` that holds the relay which the player has typed.
const RELAY_KEY: &str = "relay";

/// What a room goes back to after a wrong guess.
#[derive(Clone)]
pub(crate) struct SavedRules {
    pub rules: Option<Rc<dyn AnyRules>>,
    /// The number of steps that led to them.
    pub steps: usize,
}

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
    pub confirmed_steps: usize,
    /// The inputs of each step that the stage has taken since.
    pub guesses: VecDeque<Vec<PlayerInput>>,
    /// The player's input, while the others have to be waited for.
    pub unsent: Option<PlayerInput>,
    pub waited_steps: u32,
}

impl Match {
    pub(crate) fn new(confirmed: Simulation) -> Self {
        let guesses = VecDeque::new();
        Self { confirmed, confirmed_steps: 0, guesses, unsent: None, waited_steps: 0 }
    }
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

fn ping(room: &Room<SavedRules>) -> Text {
    match room.ping() {
        Some(ping) => Text::new("online-milliseconds").arg("number", ping.as_millis() as u64),
        None => Text::literal("–"),
    }
}
