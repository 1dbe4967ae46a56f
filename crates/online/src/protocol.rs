//! What a player and the relay say to each other: JSON, one value in each WebSocket message.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Error, Setup};

/// How many may play in one room.
pub(crate) const PLAYERS: RangeInclusive<usize> = 2..=8;
/// How many may enter a room in its life. matchbox keeps some memory for each of them.
pub(crate) const MAX_ARRIVALS: Member = 64;
pub(crate) const MAX_MESSAGE_BYTES: usize = 8 << 10;
pub(crate) const PING_INTERVAL: Duration = Duration::from_secs(20);
/// After so long without a word, either side takes the other for gone.
pub(crate) const MAX_SILENCE: Duration = Duration::from_secs(60);

/// Someone in a room, numbered in the order of arrival.
pub(crate) type Member = u8;
pub(crate) const HOST: Member = 0;

/// A player's first message. The code is here and not in the URL, which proxies write to logs.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) game: String,
    pub(crate) version: String,
    pub(crate) code: String,
    /// For how many players to open the room, or `None` to join it.
    pub(crate) host: Option<RangeInclusive<usize>>,
}

/// A player's further messages.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    /// A part of the WebRTC handshake, which the relay does not read.
    Signal {
        to: Member,
        signal: String,
    },
    Ready(Setup),
    Finished,
    Pong,
}

/// The relay's messages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Notice {
    Roster(Roster),
    Signal { from: Member, signal: String },
    Start(Start),
    Closed(Refusal),
    Ping,
}

/// Who is in the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub(crate) me: Member,
    /// In the order of the players.
    pub(crate) members: Vec<Member>,
}

impl Roster {
    pub(crate) fn is_valid(&self) -> bool {
        self.members.len() <= *PLAYERS.end()
            && self.members.contains(&self.me)
            && self.members.is_sorted_by(|earlier, later| earlier < later)
            && self.members.iter().all(|member| *member < MAX_ARRIVALS)
    }

    pub(crate) fn local_player(&self) -> usize {
        self.members.partition_point(|member| *member < self.me)
    }

    pub(crate) fn others(&self) -> impl Iterator<Item = Member> {
        self.members.iter().copied().filter(|member| *member != self.me)
    }
}

/// The beginning of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    /// Counts the room's matches, so that a late packet of one cannot reach the next.
    pub(crate) number: u32,
    pub(crate) roster: Roster,
    pub(crate) setup: Setup,
}

/// Why the relay ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Refusal {
    NoSuchRoom,
    RoomFull,
    OtherGame,
    OtherVersion,
    Busy,
    HostLeft,
    BadRequest,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoSuchRoom => Self::NoSuchRoom,
            Refusal::RoomFull => Self::RoomFull,
            Refusal::OtherGame => Self::OtherGame,
            Refusal::OtherVersion => Self::OtherVersion,
            Refusal::Busy => Self::RelayBusy,
            Refusal::HostLeft => Self::PeerLost,
            Refusal::BadRequest => Self::NoRelay("it does not understand this game".into()),
        }
    }
}

pub(crate) fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message has no map and no custom serializer")
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn websocket_limits() -> async_tungstenite::tungstenite::protocol::WebSocketConfig {
    async_tungstenite::tungstenite::protocol::WebSocketConfig::default()
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(8 * MAX_MESSAGE_BYTES)
        .max_frame_size(Some(MAX_MESSAGE_BYTES))
        .max_message_size(Some(MAX_MESSAGE_BYTES))
}
