//! Everything is made in chunks of one size, whatever is asked for. So the samples cannot depend
//! on the caller's blocks, and the inner loops have a length that the compiler knows.

use coinop_sound::{Channels, Source};

/// Frames in a chunk. Envelopes, pitch and controllers are worked out once a chunk.
pub(crate) const CHUNK: usize = 64;

/// One channel of one chunk.
pub(crate) type Chunk = [f32; CHUNK];

pub(crate) const SILENCE: Chunk = [0.0; CHUNK];

/// Reading a frame's number as a float is quicker than converting it.
const FRAMES: Chunk = {
    let mut frames = SILENCE;
    let mut frame = 0;
    while frame < CHUNK {
        frames[frame] = frame as f32;
        frame += 1;
    }
    frames
};

/// A straight line across a chunk. It reaches `to` at the first frame of the next one.
#[inline(always)]
pub(crate) fn ramp(from: f32, to: f32) -> impl Fn(usize) -> f32 {
    let slope = (to - from) / CHUNK as f32;
    #[inline(always)]
    move |frame| from + slope * FRAMES[frame]
}

/// Puts `new(frame, sample)` in the place of each sample.
#[inline(always)]
pub(crate) fn map_samples(chunk: &mut Chunk, new: impl Fn(usize, f32) -> f32) {
    for (frame, sample) in chunk.iter_mut().enumerate() {
        *sample = new(frame, *sample);
    }
}

/// Makes one chunk after another.
pub(crate) trait Generator: Send {
    /// Overwrites the left (or only) and the right channel, and returns how many frames count.
    /// Fewer than a chunk is the end.
    fn generate(&mut self, out: &mut [Chunk; 2]) -> usize;
}

/// A generator as a source.
pub(crate) struct Chunked<G> {
    generator: G,
    rate: u32,
    channels: Channels,
    sides: [Chunk; 2],
    at: usize,
    frames: usize,
}

impl<G: Generator> Chunked<G> {
    pub(crate) fn new(generator: G, rate: u32, channels: Channels) -> Self {
        Self { generator, rate, channels, sides: [SILENCE; 2], at: CHUNK, frames: CHUNK }
    }

    /// The frames that have been made and not yet given.
    pub(crate) fn buffered(&self) -> usize {
        self.frames - self.at
    }
}

impl<G: Generator> Source for Chunked<G> {
    fn rate(&self) -> u32 {
        self.rate
    }

    fn channels(&self) -> Channels {
        self.channels
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        let width = self.channels.count();
        let wanted = block.len() / width;
        let mut given = 0;
        while given < wanted {
            if self.at == CHUNK {
                self.frames = self.generator.generate(&mut self.sides);
                self.at = 0;
            }
            let count = (self.frames - self.at).min(wanted - given);
            if count == 0 {
                break;
            }
            let [left, right] = self.sides.each_ref().map(|side| &side[self.at..][..count]);
            let out = &mut block[given * width..][..count * width];
            match self.channels {
                Channels::Mono => out.copy_from_slice(left),
                Channels::Stereo => interleave(left, right, out),
            }
            self.at += count;
            given += count;
        }
        given
    }
}

pub(crate) fn interleave(left: &[f32], right: &[f32], out: &mut [f32]) {
    for ((frame, left), right) in out.as_chunks_mut().0.iter_mut().zip(left).zip(right) {
        *frame = [*left, *right];
    }
}
