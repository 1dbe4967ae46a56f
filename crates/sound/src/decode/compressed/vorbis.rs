//! Makes up for a fault of symphonia-codec-vorbis 0.6.1, which is pinned for this reason.
//!
//! It undoes the coupling of channels from the first step to the last, where section 4.3.5 of the
//! Vorbis specification goes from the last to the first. That matters once a channel is in two
//! steps, as in libvorbis's 5.1. So we hand it a header with those steps turned round.

/// The channels that carry the magnitude and the angle in each step.
const STEPS: [(u64, u64); 4] = [(0, 2), (3, 4), (0, 1), (0, 3)];
const BITS: usize = 1 + 8 + STEPS.len() * 6;
/// The mappings are the last part of the setup header but for a few bytes.
const MAPPING_BYTES: usize = 64;

/// A flag, the count less one, then three bits for each channel; the lowest bit first.
fn coupling(steps: impl DoubleEndedIterator<Item = (u64, u64)>) -> u64 {
    let pairs =
        steps.rev().fold(0, |later, (magnitude, angle)| later << 6 | angle << 3 | magnitude);
    pairs << 9 | (STEPS.len() as u64 - 1) << 1 | 1
}

pub(super) fn reverse_surround_coupling(headers: &mut [u8]) {
    let usual = coupling(STEPS.into_iter());
    let reversed = coupling(STEPS.into_iter().rev());
    for start in headers.len().saturating_sub(MAPPING_BYTES)..headers.len() {
        let Some(bytes) = headers[start..].first_chunk_mut() else { break };
        let bits = u64::from_le_bytes(*bytes);
        if let Some(shift) = (0..8).find(|shift| (bits >> shift) % (1 << BITS) == usual) {
            *bytes = (bits ^ (usual ^ reversed) << shift).to_le_bytes();
        }
    }
}
