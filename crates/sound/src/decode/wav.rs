//! Reads WAV files, in RIFF and RF64.

use std::ops::Range;

use super::blocks::{Blocks, Encoding, READ_BYTES};
#[cfg(feature = "decoders")]
use super::compressed::{self, Adpcm, AdpcmKind};
use super::pcm::Pcm;
use super::{Input, MAX_CHUNKS, Opened, little_endian};
use crate::Error;

const MICROSOFT_ADPCM: u16 = 0x02;
const IMA_ADPCM: u16 = 0x11;
const MP2: u16 = 0x50;
const MP3: u16 = 0x55;
const EXTENSIBLE: u16 = 0xfffe;
/// Sizes that recorders write when they cannot go back to put in the real one.
const UNFILLED: [u64; 5] = [0x7fff_f000, 0x7fff_ffff, 0x8000_0000, 0xffff_fffe, 0xffff_ffff];

/// The chunks that matter.
#[derive(Default)]
struct Chunks {
    format: Option<Vec<u8>>,
    data: Option<Input>,
    /// The length that a file of compressed samples states.
    frames: Option<u64>,
    loop_region: Option<Range<u64>>,
    cut_off: bool,
}

impl Chunks {
    fn find(input: &Input) -> Result<Self, Error> {
        let length = input.len();
        let riff_end = 8 + little_endian(&input.read_at(4, 4)?, 0, 4);
        let mut chunks = Self::default();
        let mut at = 12;
        let mut long_size = None;
        for _ in 0..MAX_CHUNKS {
            let chunk = input.read_at(at, 8 + 64)?;
            let Some((head, body)) = chunk.split_at_checked(8) else { break };
            let start = at + 8;
            let mut size = little_endian(head, 4, 4);
            let body = &body[..size.min(body.len() as u64) as usize];
            match &head[..4] {
                b"ds64" => long_size = Some(little_endian(body, 8, 8)),
                b"fmt " if chunks.format.is_none() => chunks.format = Some(body.to_vec()),
                b"fact" => chunks.frames = Some(little_endian(body, 0, 4)),
                b"smpl" if little_endian(body, 28, 4) > 0 && body.len() >= 52 => {
                    chunks.loop_region =
                        Some(little_endian(body, 44, 4)..little_endian(body, 48, 4) + 1);
                }
                b"data" if chunks.data.is_none() => {
                    size = long_size.unwrap_or(size);
                    let rest = length - start;
                    let unfilled = UNFILLED.contains(&size) || size == 0 && riff_end != length;
                    chunks.cut_off = !unfilled && size > rest;
                    size = if unfilled { rest } else { size.min(rest) };
                    chunks.data = Some(input.part(start, size));
                }
                _ => {}
            }
            at = start + size;
            // A chunk of odd size is padded with a zero, which some writers forget.
            if size % 2 == 1 && !input.read_at(at, 1)?.iter().any(u8::is_ascii_alphabetic) {
                at += 1;
            }
        }
        Ok(chunks)
    }
}

/// The `fmt` chunk.
struct Format {
    tag: u16,
    channels: usize,
    rate: u32,
    block_bytes: usize,
    bits: usize,
    /// The bits that count in a sample, or in ADPCM the frames of a block.
    extra: usize,
    speaker_mask: u64,
}

impl Format {
    fn read(chunk: &[u8]) -> Result<Self, Error> {
        let field = |at| little_endian(chunk, at, 2) as usize;
        if chunk.len() < 16 {
            return Err(damaged("its `fmt` chunk is too short"));
        } else if field(2) == 0 {
            return Err(damaged("its `fmt` chunk gives no channels"));
        }
        let extensible = field(0) as u16 == EXTENSIBLE;
        let is_adpcm = matches!(field(0) as u16, MICROSOFT_ADPCM | IMA_ADPCM);
        Ok(Self {
            tag: field(if extensible { 24 } else { 0 }) as u16,
            channels: field(2),
            rate: little_endian(chunk, 4, 4) as u32,
            block_bytes: field(12),
            bits: field(14),
            extra: field(if extensible || is_adpcm { 18 } else { 14 }),
            speaker_mask: if extensible { little_endian(chunk, 20, 4) } else { 0 },
        })
    }

    fn not_read(&self) -> Error {
        let Self { tag, bits, .. } = *self;
        let name = match tag {
            0x0160..=0x0163 => "WMA",
            0x0165 | 0x0166 => "XMA",
            0x0020 => "Yamaha ADPCM",
            0x0031 => "GSM",
            0x0045 | 0x0064 => "G.726",
            0x0069 => "Xbox ADPCM",
            0x00ff => "AAC",
            0x2000 => "AC-3",
            0x2001 => "DTS",
            0x566f | 0x674f..=0x6771 => "Vorbis",
            IMA_ADPCM => &format!("IMA ADPCM with {bits} bits"),
            _ => &format!("the format {tag:#06x} with {bits} bits"),
        };
        Error::Unsupported(format!("{name} in WAV"))
    }
}

fn damaged(what: &str) -> Error {
    Error::Damaged(what.into())
}

pub(super) fn open(input: &Input) -> Result<Opened, Error> {
    let chunks = Chunks::find(input)?;
    let format = chunks.format.as_ref().ok_or_else(|| damaged("it has no `fmt` chunk"))?;
    let data = chunks.data.clone().ok_or_else(|| damaged("it has no `data` chunk"))?;
    let format = Format::read(format)?;
    match (format.tag, format.bits) {
        (MICROSOFT_ADPCM | IMA_ADPCM, 4) => with_decoders!("ADPCM", adpcm(&format, data, chunks)),
        (MP2 | MP3, _) => with_decoders!("MP2 or MP3 in WAV", mpeg(data, chunks)),
        _ => Ok(pcm(&format, data, chunks)?.open()),
    }
}

fn pcm(format: &Format, data: Input, chunks: Chunks) -> Result<Blocks, Error> {
    let Format { channels, rate, bits, speaker_mask, .. } = *format;
    let padded = bits == 24 && format.block_bytes == channels * 4;
    let bytes = if padded { 4 } else { bits.div_ceil(8) };
    let mut pcm = Pcm::of(format.tag, bytes).ok_or_else(|| format.not_read())?;
    if pcm == Pcm::Signed32 && format.extra == 24 {
        let start = data.read_at(0, READ_BYTES)?;
        pcm = alignment(&start).unwrap_or(if padded { Pcm::Signed24Padded } else { pcm });
    }
    let block_bytes = (channels * pcm.bytes()) as u64;
    Ok(Blocks {
        frames: data.len() / block_bytes,
        data,
        encoding: Encoding::Pcm(pcm),
        rate,
        channels,
        speaker_mask,
        block_bytes,
        block_frames: 1,
        loop_region: chunks.loop_region,
        cut_off: chunks.cut_off,
    })
}

#[cfg(feature = "decoders")]
fn adpcm(format: &Format, data: Input, chunks: Chunks) -> Result<Opened, Error> {
    let Format { channels, rate, speaker_mask, .. } = *format;
    let kind = if format.tag == IMA_ADPCM { AdpcmKind::Ima } else { AdpcmKind::Microsoft };
    let block_bytes = format.block_bytes as u64;
    let encoding = Encoding::Adpcm(Adpcm::new(kind, channels, block_bytes)?);
    let room = kind.frames_in(block_bytes, channels);
    let block_frames = if format.extra > 4 { room.min(format.extra as u64) } else { room };
    let in_short_block = kind.frames_in(data.len() % block_bytes, channels).min(block_frames);
    let present = data.len() / block_bytes * block_frames + in_short_block;
    // Many writers state a wrong length, so it counts only where it trims the last block.
    let last_block = present.saturating_sub(block_frames) + 1..present;
    let blocks = Blocks {
        data,
        encoding,
        rate,
        channels,
        speaker_mask,
        block_bytes,
        block_frames,
        frames: chunks.frames.filter(|stated| last_block.contains(stated)).unwrap_or(present),
        loop_region: chunks.loop_region,
        cut_off: chunks.cut_off,
    };
    Ok(blocks.open())
}

#[cfg(feature = "decoders")]
fn mpeg(data: Input, chunks: Chunks) -> Result<Opened, Error> {
    let (codec, mut properties) = compressed::open(data)?;
    properties.loop_region = chunks.loop_region.or(properties.loop_region);
    Ok((codec, properties))
}

/// Writers disagree on which of four bytes 24 bits leave spare, so the samples must tell.
fn alignment(samples: &[u8]) -> Option<Pcm> {
    let samples = samples.as_chunks::<4>().0;
    if samples.iter().any(|[.., top]| ![0, 0xff].contains(top)) {
        return Some(Pcm::Signed32);
    }
    if samples.iter().any(|[bottom, ..]| *bottom != 0) {
        return Some(Pcm::Signed24Padded);
    }
    None
}
