//! Reads WAV files, in RIFF and RF64.

use std::io::{Seek, SeekFrom};
use std::ops::Range;

use super::downmix::Downmix;
use super::pcm::Pcm;
use super::{Codec, Input, Properties, Status, read_at};
use crate::Error;

const BLOCK_BYTES: u64 = 1 << 16;
const MAX_CHUNKS: usize = 10_000;
const EXTENSIBLE: u16 = 0xfffe;
/// Sizes that recorders write when they cannot go back to put in the real one.
const UNFILLED: [u64; 5] = [0x7fff_f000, 0x7fff_ffff, 0x8000_0000, 0xffff_fffe, 0xffff_ffff];

/// A little-endian number, with the bytes that are missing taken as zero.
fn number(bytes: &[u8], at: usize, width: usize) -> u64 {
    bytes.iter().skip(at).take(width).rev().fold(0, |high, &low| high << 8 | u64::from(low))
}

/// The chunks that matter.
#[derive(Default)]
struct Chunks {
    format: Option<Vec<u8>>,
    data: Option<Range<u64>>,
    loop_region: Option<Range<u64>>,
    cut_off: bool,
}

impl Chunks {
    fn find(input: &mut Input) -> Result<Self, Error> {
        let length = input.seek(SeekFrom::End(0))?;
        let riff_end = 8 + number(&read_at(input, 4, 4)?, 0, 4);
        let mut chunks = Self::default();
        let mut at = 12;
        let mut long_size = None;
        for _ in 0..MAX_CHUNKS {
            let chunk = read_at(input, at, 8 + 64)?;
            let Some((head, body)) = chunk.split_at_checked(8) else { break };
            let start = at + 8;
            let mut size = number(head, 4, 4);
            let body = &body[..size.min(body.len() as u64) as usize];
            match &head[..4] {
                b"ds64" => long_size = Some(number(body, 8, 8)),
                b"fmt " if chunks.format.is_none() => chunks.format = Some(body.to_vec()),
                b"smpl" if number(body, 28, 4) > 0 && body.len() >= 52 => {
                    chunks.loop_region = Some(number(body, 44, 4)..number(body, 48, 4) + 1);
                }
                b"data" if chunks.data.is_none() => {
                    size = long_size.unwrap_or(size);
                    let rest = length - start;
                    let unfilled = UNFILLED.contains(&size) || size == 0 && riff_end != length;
                    chunks.cut_off = !unfilled && size > rest;
                    size = if unfilled { rest } else { size.min(rest) };
                    chunks.data = Some(start..start + size);
                }
                _ => {}
            }
            at = start + size;
            // A chunk of odd size is padded with a zero, which some writers forget.
            if size % 2 == 1 && !read_at(input, at, 1)?.iter().any(u8::is_ascii_alphabetic) {
                at += 1;
            }
        }
        Ok(chunks)
    }
}

pub(super) struct Wav {
    input: Input,
    pcm: Pcm,
    downmix: Downmix,
    frame_bytes: u64,
    data: Range<u64>,
    at: u64,
    cut_off: bool,
}

impl Wav {
    pub(super) fn open(mut input: Input) -> Result<(Box<dyn Codec>, Properties), Error> {
        let damaged = |what: &str| Error::Damaged(what.into());
        let Chunks { format, data, loop_region, cut_off } = Chunks::find(&mut input)?;
        let format = format.ok_or_else(|| damaged("it has no `fmt` chunk"))?;
        let data = data.ok_or_else(|| damaged("it has no `data` chunk"))?;
        if format.len() < 16 {
            return Err(damaged("its `fmt` chunk is too short"));
        }
        let field = |at| number(&format, at, 2) as usize;
        let channels = field(2);
        let block_bytes = field(12);
        let bits = field(14);
        if channels == 0 {
            return Err(damaged("its `fmt` chunk gives no channels"));
        }
        let extensible = field(0) as u16 == EXTENSIBLE;
        let tag = field(if extensible { 24 } else { 0 }) as u16;
        let valid_bits = if extensible { field(18) } else { bits };
        let mask = if extensible { number(&format, 20, 4) } else { 0 };
        let padded = bits == 24 && block_bytes == channels * 4;
        let bytes = if padded { 4 } else { bits.div_ceil(8) };
        let Some(mut pcm) = Pcm::of(tag, bytes) else {
            return Err(Error::Unsupported(format!("WAV format {tag:#06x} with {bits} bits")));
        };
        if pcm == Pcm::Signed32 && valid_bits == 24 {
            let start = read_at(&mut input, data.start, BLOCK_BYTES.min(data.end - data.start))?;
            pcm = alignment(&start).unwrap_or(if padded { Pcm::Signed24Padded } else { pcm });
        }
        let frame_bytes = (channels * bytes) as u64;
        let frames = (data.end - data.start) / frame_bytes;
        let rate = number(&format, 4, 4) as u32;
        let properties = Properties { rate, channels, frames: Some(frames), loop_region };
        let downmix = Downmix::new(channels, mask);
        let at = data.start;
        let data = at..at + frames * frame_bytes;
        Ok((Box::new(Self { input, pcm, downmix, frame_bytes, data, at, cut_off }), properties))
    }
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

impl Codec for Wav {
    fn next(&mut self, samples: &mut Vec<f32>) -> Status {
        let wanted = BLOCK_BYTES.next_multiple_of(self.frame_bytes).min(self.data.end - self.at);
        if wanted == 0 {
            return if self.cut_off { Status::CutOff } else { Status::End };
        }
        match read_at(&mut self.input, self.at, wanted) {
            Ok(bytes) if bytes.len() as u64 == wanted => self.pcm.decode(&bytes, samples),
            _ => return Status::CutOff,
        }
        self.at += wanted;
        self.downmix.apply(samples);
        Status::Good
    }

    fn seek(&mut self, frame: u64) -> Option<u64> {
        let offset = frame.saturating_mul(self.frame_bytes).min(self.data.end - self.data.start);
        self.at = self.data.start + offset;
        Some(offset / self.frame_bytes)
    }
}
