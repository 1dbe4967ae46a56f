use coinop_sound::{Beat, Channels, Source};

use super::{Player, SequencerHandle};
use crate::chunk::Chunked;

/// A playing tune, which can tell a mixer its beat.
pub(super) struct TuneSource {
    pub(super) chunks: Chunked<Player>,
    pub(super) handle: SequencerHandle,
}

impl Source for TuneSource {
    fn rate(&self) -> u32 {
        self.chunks.rate()
    }

    fn channels(&self) -> Channels {
        self.chunks.channels()
    }

    fn beat(&self) -> Option<Beat> {
        // The handle has counted up to the end of the last chunk.
        let shared = &self.handle.shared;
        let frame_seconds = shared.speed.get() / f64::from(self.rate());
        let seconds = shared.seconds.get() - self.chunks.buffered() as f64 * frame_seconds;
        let count = self.handle.beat_at(seconds);
        Some(Beat { count, per_frame: self.handle.beat_at(seconds + frame_seconds) - count })
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        self.chunks.fill(block)
    }
}
