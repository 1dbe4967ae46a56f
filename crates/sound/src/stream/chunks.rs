//! The decoding side of a stream.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;
use std::time::Duration;

use rtrb::Producer;

use super::Stream;
use crate::{Decoder, Source, Warning};

const CHUNK_SAMPLES: usize = 2048;
/// The audio thread may not wake another, so the decoding one looks for work this often.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// A seek is its frame in the low bits, and above them a count that tells it from the last.
pub(super) const FRAME_BITS: u32 = 40;

/// What the reader asks of the decoder.
#[derive(Default)]
pub(super) struct Requests {
    pub(super) seek: AtomicU64,
    pub(super) leave_loop: AtomicBool,
}

/// Why a chunk does not simply go on from the last.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Boundary {
    /// The loop starts again. Without it, the file would have gone on from this frame, if at all.
    Repeat { instead_of: Option<u64> },
    /// There is nothing more.
    End,
}

pub(super) struct Chunk {
    /// The seek that this answers.
    pub(super) seek: u64,
    pub(super) boundary: Option<Boundary>,
    pub(super) first_frame: u64,
    pub(super) frames: usize,
    pub(super) samples: [f32; CHUNK_SAMPLES],
}

impl Chunk {
    pub(super) fn empty(seek: u64) -> Self {
        let first_frame = seek % (1 << FRAME_BITS);
        Self { seek, boundary: None, first_frame, frames: 0, samples: [0.0; CHUNK_SAMPLES] }
    }
}

pub(super) struct ChunkDecoder {
    stream: Stream,
    requests: Arc<Requests>,
    repeating: Option<Range<u64>>,
    /// Opened once the stream's head is used up.
    decoder: Option<Decoder>,
    seek: u64,
    position: u64,
}

impl ChunkDecoder {
    pub(super) fn new(
        stream: &Stream,
        repeating: Option<Range<u64>>,
        requests: &Arc<Requests>,
    ) -> Self {
        let repeating = repeating.filter(|frames| !frames.is_empty());
        Self {
            stream: stream.clone(),
            requests: requests.clone(),
            repeating,
            decoder: None,
            seek: 0,
            position: 0,
        }
    }

    /// Whether the next chunk can be had without touching the file.
    pub(super) fn is_in_head(&self) -> bool {
        self.position < (self.stream.0.head.len() / self.stream.channels().count()) as u64
    }

    /// Keeps `ring` full until its reader is gone.
    pub(super) fn run(mut self, mut ring: Producer<Chunk>) {
        while !ring.is_abandoned() {
            if ring.is_full() || ring.push(self.next()).is_err() {
                thread::sleep(POLL_INTERVAL);
            }
        }
    }

    pub(super) fn next(&mut self) -> Chunk {
        let mut chunk = Chunk::empty(self.requests.seek.load(Relaxed));
        if chunk.seek != self.seek {
            self.seek = chunk.seek;
            self.position = chunk.first_frame;
        }
        if self.requests.leave_loop.load(Relaxed) {
            self.repeating = None;
        }
        self.read(&mut chunk);
        if chunk.frames == 0
            && let Some(Range { start, end }) = self.repeating
        {
            let more = self.position >= end && self.stream.0.frames.is_none_or(|all| end < all);
            let instead_of = if more { Some(end) } else { None };
            chunk.boundary = Some(Boundary::Repeat { instead_of });
            self.position = start;
            self.read(&mut chunk);
        }
        if chunk.frames == 0 {
            chunk.boundary = Some(Boundary::End);
        }
        chunk
    }

    fn read(&mut self, chunk: &mut Chunk) {
        let width = self.stream.channels().count();
        let end = self.repeating.as_ref().map_or(u64::MAX, |frames| frames.end);
        let wanted = end.saturating_sub(self.position).min((CHUNK_SAMPLES / width) as u64) as usize;
        let block = &mut chunk.samples[..wanted * width];
        chunk.frames = if self.is_in_head() {
            let head = &self.stream.0.head[self.position as usize * width..];
            let count = head.len().min(block.len());
            block[..count].copy_from_slice(&head[..count]);
            count / width
        } else {
            self.decode(block)
        };
        chunk.first_frame = self.position;
        self.position += chunk.frames as u64;
    }

    fn decode(&mut self, block: &mut [f32]) -> usize {
        let data = &self.stream.0;
        // The file may have been removed or replaced since the stream was opened.
        let fits = |it: &Decoder| (it.rate(), it.channels()) == (data.rate, data.channels);
        if self.decoder.is_none() {
            self.decoder = self.stream.decoder().ok().filter(fits);
        }
        let Some(decoder) = &mut self.decoder else {
            let seconds = self.position as f64 / f64::from(data.rate);
            data.warning.get_or_init(|| Warning::CutOff { seconds });
            return 0;
        };
        if decoder.position() != self.position {
            decoder.seek(self.position);
        }
        let given = decoder.fill(block);
        if let Some(warning) = decoder.warning() {
            data.warning.get_or_init(|| warning);
        }
        given
    }
}
