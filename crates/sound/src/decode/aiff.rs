//! Reads AIFF and AIFF-C files.

use std::ops::Range;

use super::blocks::{Blocks, Encoding};
use super::compressed::{Adpcm, AdpcmKind};
use super::input::big_endian;
use super::pcm::Pcm;
use super::{Input, MAX_CHUNKS, Opened};
use crate::Error;

/// Enough for any header, and for thousands of markers.
const MAX_HEADER_BYTES: u64 = 1 << 16;

/// The chunks that matter.
#[derive(Default)]
struct Chunks {
    common: Vec<u8>,
    instrument: Vec<u8>,
    markers: Vec<u8>,
    data: Option<Input>,
    cut_off: bool,
}

impl Chunks {
    fn find(input: &Input) -> Result<Self, Error> {
        let mut chunks = Self::default();
        let mut at = 12;
        for _ in 0..MAX_CHUNKS {
            let head = input.read_at(at, 12)?;
            let Some(name) = head.first_chunk() else { break };
            let size = big_endian(&head, 4, 4);
            let body = || input.read_at(at + 8, size.min(MAX_HEADER_BYTES));
            match name {
                b"COMM" => chunks.common = body()?,
                b"INST" => chunks.instrument = body()?,
                b"MARK" => chunks.markers = body()?,
                b"SSND" => {
                    let skipped = 8 + big_endian(&head, 8, 4);
                    // A recorder that cannot go back leaves the size at zero.
                    let count = if size == 0 { u64::MAX } else { size.saturating_sub(skipped) };
                    chunks.data = Some(input.part(at + 8 + skipped, count));
                    chunks.cut_off = at + 8 + size > input.len();
                    if size == 0 {
                        break;
                    }
                }
                _ => {}
            }
            at += 8 + size.next_multiple_of(2);
        }
        Ok(chunks)
    }

    /// The instrument's sustain loop, which names a marker for each end.
    fn loop_region(&self) -> Option<Range<u64>> {
        let [mode, start, end] = [8, 10, 12].map(|at| big_endian(&self.instrument, at, 2));
        if mode == 0 { None } else { Some(self.marker(start)?..self.marker(end)?) }
    }

    fn marker(&self, id: u64) -> Option<u64> {
        let mut rest = self.markers.get(2..)?;
        while big_endian(rest, 0, 2) != id {
            let name_bytes = 1 + usize::from(*rest.get(6)?);
            rest = rest.get(6 + name_bytes.next_multiple_of(2)..)?;
        }
        Some(big_endian(rest, 2, 4))
    }
}

pub(super) fn open(input: &Input) -> Result<Opened, Error> {
    let damaged = |what: &str| Error::Damaged(what.into());
    let chunks = Chunks::find(input)?;
    let common = &chunks.common;
    let channels = big_endian(common, 0, 2) as usize;
    if common.len() < 18 || channels == 0 {
        return Err(damaged("it has no `COMM` chunk that gives channels"));
    }
    let data = chunks.data.clone().ok_or_else(|| damaged("it has no `SSND` chunk"))?;
    let (encoding, block_bytes, block_frames) = encoding(common, channels)?;
    let present = data.len() / block_bytes;
    let stated = big_endian(common, 2, 4);
    let blocks = Blocks {
        data,
        encoding,
        rate: rate(common),
        channels,
        speaker_mask: 0,
        block_bytes,
        block_frames,
        frames: block_frames * if stated == 0 { present } else { stated.min(present) },
        loop_region: chunks.loop_region(),
        cut_off: chunks.cut_off,
    };
    Ok(blocks.open())
}

/// It is stored as a float of 80 bits: 16 of sign and exponent, and 64 of mantissa.
fn rate(common: &[u8]) -> u32 {
    let exponent = big_endian(common, 8, 2) as i32 - 16_383 - 63;
    (big_endian(common, 10, 8) as f64 * 2f64.powi(exponent)).round() as u32
}

/// The encoding, with the bytes and the frames of a block.
fn encoding(common: &[u8], channels: usize) -> Result<(Encoding, u64, u64), Error> {
    let bits = big_endian(common, 6, 2) as usize;
    let integers = if bits == 8 { Some(Pcm::Signed8) } else { Pcm::of(1, bits.div_ceil(8)) };
    let name = String::from_utf8_lossy(common.get(18..22).unwrap_or(b"NONE")).to_lowercase();
    let pcm = match name.as_str() {
        "none" | "twos" | "sowt" | "in24" | "in32" if bits >= 8 => integers,
        "raw " => Some(Pcm::Unsigned8),
        "fl32" => Some(Pcm::Float32),
        "fl64" => Some(Pcm::Float64),
        "alaw" => Some(Pcm::ALaw),
        "ulaw" => Some(Pcm::MuLaw),
        "ima4" => {
            let block_bytes = 34 * channels as u64;
            let adpcm = Adpcm::new(AdpcmKind::QuickTime, channels, block_bytes)?;
            return Ok((Encoding::Adpcm(adpcm), block_bytes, 64));
        }
        _ => None,
    };
    let unknown = || Error::Unsupported(format!("AIFF of the type {name:?} with {bits} bits"));
    let pcm = pcm.ok_or_else(unknown)?;
    let encoding = if name == "sowt" { Encoding::Pcm(pcm) } else { Encoding::BigEndian(pcm) };
    Ok((encoding, (pcm.bytes() * channels) as u64, 1))
}
