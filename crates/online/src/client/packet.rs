//! What players send each other.

use bincode::Options;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::message::Message;

/// Raise it when a packet, `PlayerInput` or `Timing` changes, so that old games are turned away.
pub(super) const FORMAT: u32 = 1;
/// Twice what 80 inputs take when every byte of them changes.
const MAX_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Packet {
    /// With the sender's clock, in microseconds.
    Ping(u64),
    Pong(u64),
    Match {
        number: u32,
        message: Message,
    },
    /// The sender takes no more steps in this match. It alone is sent until it arrives.
    Farewell {
        number: u32,
        last_inputs: Option<Message>,
        is_out_of_step: bool,
    },
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::options().serialize(value).expect("every length in a packet is known")
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    if bytes.len() > MAX_BYTES {
        return None;
    }
    bincode::options().deserialize(bytes).ok()
}
