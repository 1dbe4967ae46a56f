//! The playing side of a stream.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::{io, thread};

use rtrb::{Consumer, RingBuffer};

use super::Stream;
use super::chunks::{Boundary, Chunk, ChunkDecoder, FRAME_BITS, Requests};
use crate::{Channels, Source};

/// A second and a half of stereo at the usual rate.
const RING_CHUNKS: usize = 64;
/// The frames over which the sound fades when the decoder falls behind, and when it is back.
const FADE_FRAMES: f32 = 256.0;

enum ChunkSource {
    Thread(Consumer<Chunk>),
    Inline(Box<ChunkDecoder>),
    Ended,
}

/// Plays a [`Stream`] as a [`Source`].
///
/// If its decoder falls behind, as it does for a moment after a seek, it gives silence and then
/// goes on where it was.
pub struct StreamReader {
    stream: Stream,
    chunks: ChunkSource,
    requests: Arc<Requests>,
    chunk: Box<Chunk>,
    /// Frames of `chunk` that have been given.
    given: usize,
    /// A gain that falls to 0 while the decoder is behind, and rises to 1 when it has caught up.
    level: f32,
    /// The last frame, which is repeated while the gain falls.
    last: [f32; 2],
}

impl StreamReader {
    pub(super) fn offline(stream: &Stream, repeating: Option<Range<u64>>) -> Self {
        let requests = Arc::default();
        let chunks = ChunkSource::Inline(Box::new(ChunkDecoder::new(stream, repeating, &requests)));
        Self::new(stream, chunks, requests)
    }

    pub(super) fn threaded(stream: &Stream, repeating: Option<Range<u64>>) -> io::Result<Self> {
        let requests = Arc::default();
        let (mut producer, consumer) = RingBuffer::new(RING_CHUNKS);
        let mut decoder = ChunkDecoder::new(stream, repeating, &requests);
        while decoder.is_in_head() && !producer.is_full() {
            producer.push(decoder.next()).expect("the ring is not full");
        }
        thread::Builder::new().name("sound stream".into()).spawn(move || decoder.run(producer))?;
        Ok(Self::new(stream, ChunkSource::Thread(consumer), requests))
    }

    pub(super) fn ended(stream: &Stream) -> Self {
        Self::new(stream, ChunkSource::Ended, Arc::default())
    }

    fn new(stream: &Stream, chunks: ChunkSource, requests: Arc<Requests>) -> Self {
        let chunk = Box::new(Chunk::empty(0));
        Self {
            stream: stream.clone(),
            chunks,
            requests,
            chunk,
            given: 0,
            level: 1.0,
            last: [0.0; 2],
        }
    }

    /// The frame of the file that comes next.
    pub fn position(&self) -> u64 {
        self.chunk.first_frame + self.given as u64
    }

    /// Goes on from exactly `frame`. It does not wait for the decoder.
    pub fn seek(&mut self, frame: u64) {
        let count = (self.chunk.seek >> FRAME_BITS) + 1;
        let seek = count << FRAME_BITS | frame.min((1 << FRAME_BITS) - 1);
        self.requests.seek.store(seek, Relaxed);
        *self.chunk = Chunk::empty(seek);
        self.given = 0;
        self.last = [0.0; 2];
    }

    /// Makes this pass through the loop the last.
    pub fn leave_loop(&mut self) {
        self.requests.leave_loop.store(true, Relaxed);
    }

    /// Takes the next chunk, if there is one yet.
    fn advance(&mut self) -> Option<()> {
        let next = match &mut self.chunks {
            ChunkSource::Inline(decoder) => decoder.next(),
            ChunkSource::Ended => {
                Chunk { boundary: Some(Boundary::End), ..Chunk::empty(self.chunk.seek) }
            }
            ChunkSource::Thread(ring) => {
                let mut waiting = std::iter::from_fn(|| ring.pop().ok()).take(RING_CHUNKS);
                waiting.find(|chunk| chunk.seek == self.chunk.seek)?
            }
        };
        match next.boundary {
            // The decoder had gone round again before the loop was left.
            Some(Boundary::Repeat { instead_of }) if self.requests.leave_loop.load(Relaxed) => {
                match instead_of {
                    Some(frame) => self.seek(frame),
                    None => self.chunk.boundary = Some(Boundary::End),
                }
            }
            Some(Boundary::End) => self.chunk.boundary = next.boundary,
            _ => {
                *self.chunk = next;
                self.given = 0;
            }
        }
        Some(())
    }
}

impl Source for StreamReader {
    fn rate(&self) -> u32 {
        self.stream.rate()
    }

    fn channels(&self) -> Channels {
        self.stream.channels()
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        let width = self.channels().count();
        let mut is_starved = false;
        for (index, frame) in block.chunks_exact_mut(width).enumerate() {
            while self.given == self.chunk.frames && !is_starved {
                if self.chunk.boundary == Some(Boundary::End) {
                    return index;
                }
                is_starved = self.advance().is_none();
            }
            if is_starved {
                self.level =
                    if self.last == [0.0; 2] { 0.0 } else { self.level - 1.0 / FADE_FRAMES };
            } else {
                let samples = &self.chunk.samples[self.given * width..][..width];
                self.last = [samples[0], samples[width - 1]];
                self.level += 1.0 / FADE_FRAMES;
                self.given += 1;
            }
            self.level = self.level.clamp(0.0, 1.0);
            for (out, sample) in frame.iter_mut().zip(self.last) {
                *out = sample * self.level;
            }
        }
        block.len() / width
    }
}
