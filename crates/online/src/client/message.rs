//! ggrs's messages, and the checks that they pass before ggrs sees them.
//!
//! ggrs trusts its peers. It unpacks input to any size, and panics at a run that is cut off, at
//! input from far in the future and at some news of lost players. Its messages have no public
//! fields, so these types repeat their layout.

use coinop_input::PlayerInput;
use serde::{Deserialize, Serialize};

use super::pace::Timing;
use super::packet::{decode, encode};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Message {
    pub(super) magic: u16,
    pub(super) body: Body,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input(Inputs),
    InputAck(i32),
    QualityReport { frame_advantage: i16, ping: u128 },
    QualityReply { pong: u128 },
    ChecksumReport { checksum: u128, step: i32 },
    KeepAlive,
}

/// All of the sender's inputs that the receiver has not yet acknowledged.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Inputs {
    /// For each player: whether the sender has lost them, and their last step.
    pub(super) players: Vec<(bool, i32)>,
    pub(super) asks_to_disconnect: bool,
    pub(super) first_step: i32,
    /// The last step for which the sender has the receiver's input.
    pub(super) acknowledged: i32,
    /// Run-length encoded: for each step a length, and the input XOR the one before.
    pub(super) bytes: Vec<u8>,
}

impl Message {
    pub(super) fn from_ggrs(message: &ggrs::Message) -> Self {
        decode(&encode(message)).expect("the layout is that of ggrs")
    }

    pub(super) fn to_ggrs(&self) -> Option<ggrs::Message> {
        decode(&encode(self))
    }

    /// Whether it is sent at all. Pings, the pace and lost players are dealt with outside ggrs.
    pub(super) fn is_used(&self) -> bool {
        !matches!(
            self.body,
            Body::QualityReport { .. } | Body::QualityReply { .. } | Body::KeepAlive
        )
    }

    /// Whether an honest player can have sent it to one who has taken `step` steps.
    pub(super) fn is_valid(&self, step: i32, player_count: usize, timing: Timing) -> bool {
        let steps = timing.delay..=step + timing.max_lead();
        match &self.body {
            Body::Input(inputs) => {
                inputs.players.len() == player_count
                    && inputs.players.iter().all(|(is_lost, _)| !is_lost)
                    && !inputs.asks_to_disconnect
                    && (ggrs::NULL_FRAME..=step + timing.delay).contains(&inputs.acknowledged)
                    && steps.contains(&inputs.first_step)
                    && inputs.last_step().is_some_and(|last| steps.contains(&last))
            }
            Body::ChecksumReport { step, .. } => {
                steps.contains(step) && step % timing.checksum_interval == 0
            }
            _ => self.is_used(),
        }
    }
}

impl Inputs {
    /// ggrs keeps no more than this many unacknowledged.
    const MAX_COUNT: usize = 128;

    /// The step of the last input, unless the inputs are malformed.
    pub(super) fn last_step(&self) -> Option<i32> {
        let size = bincode::serialized_size(&PlayerInput::default()).ok()? as usize;
        let prefix = (size as u16).to_le_bytes();
        let record_size = prefix.len() + size;
        let records = unpack(&self.bytes, Self::MAX_COUNT * record_size)?;
        for record in records.chunks(record_size) {
            // Two valid inputs XORed are a valid input too.
            bincode::deserialize::<PlayerInput>(record.strip_prefix(&prefix)?).ok()?;
        }
        let later_inputs = (records.len() / record_size).checked_sub(1)?;
        self.first_step.checked_add(later_inputs as i32)
    }
}

/// Reads ggrs's run-length encoding, up to `limit` bytes. Each run starts with a number. If that is
/// even, half as many bytes follow. Otherwise its second bit is repeated for a quarter as many bytes.
fn unpack(mut packed: &[u8], limit: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    while !packed.is_empty() {
        // The number has seven bits in each byte, the lowest first, and no valid one needs a fourth.
        let last = packed.iter().take(3).position(|byte| *byte < 0x80)?;
        let digits = packed.split_off(..=last)?;
        let number = digits.iter().rfold(0, |high, low| high << 7 | usize::from(low & 0x7f));
        match number & 3 {
            1 => bytes.resize(bytes.len() + number / 4, 0x00),
            3 => bytes.resize(bytes.len() + number / 4, 0xff),
            _ => bytes.extend(packed.split_off(..number / 2)?),
        }
        if bytes.len() > limit {
            return None;
        }
    }
    Some(bytes)
}
