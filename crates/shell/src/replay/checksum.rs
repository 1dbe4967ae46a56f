use crate::context::Context;
use crate::game::{Phase, Stage};

pub(crate) type Checksum = [u8; 4];

/// The CRC-32 of what the shell can see of a game: its rules if it has them, its random numbers,
/// and how it has ended.
pub(crate) fn checksum(stage: &mut Stage, cx: &Context) -> Checksum {
    let mut crc = crc32fast::Hasher::new();
    crc.update(stage.encode_rules().unwrap_or_default().as_bytes());
    crc.update(&cx.random.clone().seed().to_le_bytes());
    if let Phase::Over(outcome) = &stage.phase {
        crc.update(&[u8::from(outcome.won)]);
        crc.update(&outcome.score.unwrap_or(0).to_le_bytes());
    }
    crc.finalize().to_le_bytes()
}
