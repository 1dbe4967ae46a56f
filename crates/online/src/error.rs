use crate::RoomCode;

/// Why a room has closed, or why a code is none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The relay cannot be reached, or has gone. The text gives its URL and the cause.
    #[error("no connection to the relay: {0}")]
    NoRelay(String),
    /// No room has this code.
    #[error("there is no room with this code")]
    NoSuchRoom,
    /// The room has all its players, or its match is running.
    #[error("the room is full, or its match has begun")]
    RoomFull,
    /// The host plays another game.
    #[error("the room is for another game")]
    OtherGame,
    /// The host plays another version of the game.
    #[error("the room is for another version of the game")]
    OtherVersion,
    /// The relay has too many rooms, or this address has tried too often in the last minute.
    #[error("the relay is busy, so try again in a minute")]
    RelayBusy,
    /// The players found each other on the relay, but cannot connect. A TURN server mends that.
    #[error("the players cannot reach each other")]
    NoConnection,
    /// A player has left the match or no longer answers, or the host has left the room.
    #[error("a player has left")]
    PeerLost,
    /// A player or the relay sent something malformed, or too much.
    #[error("another machine sent data that makes no sense")]
    BadData,
    /// The players' checksums differ: the game gave different states from the same input.
    #[error("the players' games no longer agree")]
    OutOfStep,
    /// A text is not a [`RoomCode`].
    #[error("a room code is {} of the characters {}", RoomCode::LENGTH, RoomCode::ALPHABET)]
    BadCode,
    /// The game's own mistake: a STUN or TURN server that is badly named, or too large a setup.
    #[error("{0}")]
    BadConfig(String),
}
