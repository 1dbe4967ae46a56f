//! The playing side of a stream.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::{io, thread};

use rtrb::{Consumer, RingBuffer};

use super::Stream;
use super::filler::{Chunk, FRAME_BITS, Filler, Orders, Turn};
use crate::{Channels, Source};

/// A second and a half of stereo at the usual rate.
const RING_CHUNKS: usize = 64;
/// The frames over which the sound fades when the decoder falls behind, and when it is back.
const FADE_FRAMES: f32 = 256.0;

enum Supply {
    Thread(Consumer<Chunk>),
    Inline(Box<Filler>),
    Ended,
}

/// One playing of a [`Stream`].
///
/// If its decoder falls behind, as it does for a moment after a seek, it gives silence and then
/// goes on where it was.
pub struct StreamReader {
    stream: Stream,
    supply: Supply,
    orders: Arc<Orders>,
    chunk: Box<Chunk>,
    /// Frames of `chunk` that have been given.
    given: usize,
    /// From 0 while it is dry to 1, and the last frame before that, which fades in its place.
    level: f32,
    last: [f32; 2],
}

impl StreamReader {
    pub(super) fn offline(stream: &Stream, repeating: Option<Range<u64>>) -> Self {
        let orders = Arc::default();
        let supply = Supply::Inline(Box::new(Filler::new(stream, repeating, &orders)));
        Self::new(stream, supply, orders)
    }

    pub(super) fn threaded(stream: &Stream, repeating: Option<Range<u64>>) -> io::Result<Self> {
        let orders = Arc::default();
        let (mut producer, consumer) = RingBuffer::new(RING_CHUNKS);
        let mut filler = Filler::new(stream, repeating, &orders);
        while filler.is_in_head() && !producer.is_full() {
            producer.push(filler.next()).expect("the ring is not full");
        }
        thread::Builder::new().name("sound stream".into()).spawn(move || filler.run(producer))?;
        Ok(Self::new(stream, Supply::Thread(consumer), orders))
    }

    pub(super) fn ended(stream: &Stream) -> Self {
        Self::new(stream, Supply::Ended, Arc::default())
    }

    fn new(stream: &Stream, supply: Supply, orders: Arc<Orders>) -> Self {
        let (stream, chunk) = (stream.clone(), Box::new(Chunk::empty(0)));
        Self { stream, supply, orders, chunk, given: 0, level: 1.0, last: [0.0; 2] }
    }

    /// The frame of the file that comes next.
    pub fn position(&self) -> u64 {
        self.chunk.first_frame + self.given as u64
    }

    /// Goes on from exactly `frame`. It does not wait for the decoder.
    pub fn seek(&mut self, frame: u64) {
        let count = (self.chunk.seek >> FRAME_BITS) + 1;
        let seek = count << FRAME_BITS | frame.min((1 << FRAME_BITS) - 1);
        self.orders.seek.store(seek, Relaxed);
        (*self.chunk, self.given, self.last) = (Chunk::empty(seek), 0, [0.0; 2]);
    }

    /// Makes this pass through the loop the last.
    pub fn leave_loop(&mut self) {
        self.orders.leave_loop.store(true, Relaxed);
    }

    /// Takes the next chunk, if there is one yet.
    fn advance(&mut self) -> Option<()> {
        let next = match &mut self.supply {
            Supply::Inline(filler) => filler.next(),
            Supply::Ended => Chunk { turn: Some(Turn::End), ..Chunk::empty(self.chunk.seek) },
            Supply::Thread(ring) => {
                let mut waiting = std::iter::from_fn(|| ring.pop().ok()).take(RING_CHUNKS);
                waiting.find(|chunk| chunk.seek == self.chunk.seek)?
            }
        };
        match next.turn {
            // The decoder had gone round again before the loop was left.
            Some(Turn::Repeat { instead_of }) if self.orders.leave_loop.load(Relaxed) => {
                match instead_of {
                    Some(frame) => self.seek(frame),
                    None => self.chunk.turn = Some(Turn::End),
                }
            }
            Some(Turn::End) => self.chunk.turn = next.turn,
            _ => (*self.chunk, self.given) = (next, 0),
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
        let (width, mut dry) = (self.channels().count(), false);
        for (index, frame) in block.chunks_exact_mut(width).enumerate() {
            while self.given == self.chunk.frames && !dry {
                if self.chunk.turn == Some(Turn::End) {
                    return index;
                }
                dry = self.advance().is_none();
            }
            if dry {
                self.level =
                    if self.last == [0.0; 2] { 0.0 } else { self.level - 1.0 / FADE_FRAMES };
            } else {
                let samples = &self.chunk.samples[self.given * width..][..width];
                self.last = [samples[0], samples[width - 1]];
                self.level += 1.0 / FADE_FRAMES;
                self.given += 1;
            }
            self.level = self.level.clamp(0.0, 1.0);
            frame.iter_mut().zip(self.last).for_each(|(out, sample)| *out = sample * self.level);
        }
        block.len() / width
    }
}
