use std::net::Ipv6Addr;
use std::ops::RangeInclusive;

use matchbox_socket::RtcIceServerConfig;

use super::Conditions;
use super::packet::FORMAT;
use crate::protocol::{Hello, PLAYERS};
use crate::{Error, RoomCode};

/// The servers that a game uses. There are no built-in ones.
///
/// ```
/// # use coinop_online::Servers;
/// let servers = Servers::relay("wss://play.example.com")
///     .stun("stun:play.example.com:3478")
///     .turn("turn:play.example.com:3478", "player", "secret");
/// ```
#[derive(Clone, Debug)]
pub struct Servers {
    pub(super) relay: String,
    stun: Vec<String>,
    turn: Vec<String>,
    user: String,
    password: String,
}

impl Servers {
    /// The relay at this `ws://` or `wss://` URL. With it alone, players can connect within one
    /// network.
    pub fn relay(url: impl Into<String>) -> Self {
        Self {
            relay: url.into(),
            stun: Vec::new(),
            turn: Vec::new(),
            user: String::new(),
            password: String::new(),
        }
    }

    /// The relay's URL.
    pub fn relay_url(&self) -> &str {
        &self.relay
    }

    /// The same servers with another relay, such as one that the player has named.
    #[must_use]
    pub fn with_relay(self, url: impl Into<String>) -> Self {
        Self { relay: url.into(), ..self }
    }

    /// Adds a STUN server, as `stun:HOST:PORT`. It tells players their public addresses, with which
    /// they can connect through most routers.
    #[must_use]
    pub fn stun(mut self, url: impl Into<String>) -> Self {
        self.stun.push(url.into());
        self
    }

    /// Adds a TURN server, as `turn:HOST:PORT`. It carries the packets of players who cannot
    /// connect otherwise. All TURN servers get the user and password that were given last.
    #[must_use]
    pub fn turn(
        mut self,
        url: impl Into<String>,
        user: impl Into<String>,
        password: impl Into<String>,
    ) -> Self {
        self.turn.push(url.into());
        self.user = user.into();
        self.password = password.into();
        self
    }

    /// The STUN and TURN servers, checked, since matchbox panics at a bad one.
    pub(super) fn ice(&self) -> Result<RtcIceServerConfig, Error> {
        let bad = |url: &str, form: &str| Err(Error::BadConfig(format!("{url:?} is not {form}")));
        for url in &self.stun {
            if !url.strip_prefix("stun:").is_some_and(is_host_and_port) {
                return bad(url, "of the form stun:HOST:PORT");
            }
        }
        for url in &self.turn {
            let place =
                url.strip_prefix("turn:").or(url.strip_prefix("turns:")).unwrap_or_default();
            let (place, transport) = place.split_once("?transport=").unwrap_or((place, "udp"));
            if !is_host_and_port(place) || !matches!(transport, "udp" | "tcp") {
                return bad(url, "of the form turn:HOST:PORT");
            }
            if self.user.is_empty() || self.password.is_empty() {
                return bad(url, "given with a user and a password");
            }
        }
        Ok(RtcIceServerConfig {
            urls: [self.stun.as_slice(), &self.turn].concat(),
            username: Some(self.user.clone()),
            credential: Some(self.password.clone()),
        })
    }
}

fn is_host_and_port(text: &str) -> bool {
    let host = match text.rsplit_once(':') {
        Some((host, port)) if port.parse::<u16>().is_ok_and(|port| port != 0) => host,
        _ => text,
    };
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|it| it.is_ascii_alphanumeric() || it == '-')
    };
    match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(address) => address.parse::<Ipv6Addr>().is_ok(),
        None => host.split('.').all(is_label),
    }
}

/// What a game tells each of its rooms.
#[derive(Clone, Debug)]
pub struct Config {
    pub(super) servers: Servers,
    game: String,
    version: String,
    players: RangeInclusive<usize>,
    pub(super) steps_per_second: u32,
    pub(super) conditions: Conditions,
}

impl Config {
    /// For two players and 60 steps a second. Only games with the same name and version can meet.
    pub fn new(servers: Servers, game: impl Into<String>, version: impl Into<String>) -> Self {
        Self {
            servers,
            game: game.into(),
            version: version.into(),
            players: 2..=2,
            steps_per_second: 60,
            conditions: Conditions::default(),
        }
    }

    /// The fewest and the most players of a match, which are both kept between 2 and 8. The host's
    /// numbers count.
    #[must_use]
    pub fn players(mut self, players: RangeInclusive<usize>) -> Self {
        let fewest = *players.start().clamp(PLAYERS.start(), PLAYERS.end());
        let most = *players.end().clamp(&fewest, PLAYERS.end());
        self.players = fewest..=most;
        self
    }

    /// How often the game calls [`Room::advance`](crate::Room::advance). A game with another rate
    /// counts as another version.
    #[must_use]
    pub fn steps_per_second(mut self, steps: u32) -> Self {
        self.steps_per_second = steps.max(1);
        self
    }

    /// Makes the network worse than it is, for a test.
    #[must_use]
    pub fn simulate(mut self, conditions: Conditions) -> Self {
        self.conditions = conditions;
        self
    }

    pub(super) fn hello(&self, code: &RoomCode, is_host: bool) -> Hello {
        Hello {
            game: self.game.clone(),
            version: format!("{FORMAT} {} {}", self.steps_per_second, self.version),
            code: code.to_string(),
            host: is_host.then(|| self.players.clone()),
        }
    }
}
