//! Samples that lie in blocks of one size, as they do in WAV and AIFF files.

use std::ops::Range;

#[cfg(feature = "decoders")]
use super::compressed::Adpcm;
use super::downmix::Downmix;
use super::pcm::Pcm;
use super::{Codec, Input, Opened, Properties, Status};

pub(super) const READ_BYTES: u64 = 1 << 16;

pub(super) enum Encoding {
    /// A block is one frame.
    Pcm(Pcm),
    /// The same with the highest byte first.
    #[cfg(feature = "decoders")]
    BigEndian(Pcm),
    #[cfg(feature = "decoders")]
    Adpcm(Adpcm),
}

/// What a header says about the samples.
pub(super) struct Blocks {
    pub(super) data: Input,
    pub(super) encoding: Encoding,
    pub(super) rate: u32,
    pub(super) channels: usize,
    pub(super) speaker_mask: u64,
    pub(super) block_bytes: u64,
    pub(super) block_frames: u64,
    pub(super) frames: u64,
    pub(super) loop_region: Option<Range<u64>>,
    pub(super) cut_off: bool,
}

impl Blocks {
    pub(super) fn open(self) -> Opened {
        let Self { rate, channels, frames, .. } = self;
        let loop_region = self.loop_region.clone();
        let downmix = Downmix::new(channels, self.speaker_mask);
        let reader = Reader { blocks: self, downmix, block: 0 };
        (Box::new(reader), Properties { rate, channels, frames: Some(frames), loop_region })
    }
}

struct Reader {
    blocks: Blocks,
    downmix: Downmix,
    /// The one that comes next.
    block: u64,
}

impl Codec for Reader {
    fn next(&mut self, samples: &mut Vec<f32>) -> Status {
        let Blocks { block_bytes, block_frames, frames, channels, cut_off, .. } = self.blocks;
        let frames_left = frames.saturating_sub(self.block * block_frames);
        if frames_left == 0 {
            return if cut_off { Status::CutOff } else { Status::End };
        }
        let count = if block_frames == 1 { READ_BYTES.div_ceil(block_bytes) } else { 1 };
        let part = self.blocks.data.part(self.block * block_bytes, count * block_bytes);
        let bytes = part.read_at(0, u64::MAX).unwrap_or_default();
        if bytes.len() as u64 != part.len() {
            return Status::CutOff;
        }
        let status = self.blocks.encoding.decode(bytes, samples);
        samples.truncate(frames_left.min(count * block_frames) as usize * channels);
        self.downmix.apply(samples);
        self.block += count;
        status
    }

    fn seek(&mut self, frame: u64) -> Option<u64> {
        self.block = frame.min(self.blocks.frames) / self.blocks.block_frames;
        Some(self.block * self.blocks.block_frames)
    }
}

impl Encoding {
    fn decode(&mut self, bytes: Vec<u8>, samples: &mut Vec<f32>) -> Status {
        match self {
            Self::Pcm(pcm) => pcm.decode(&bytes, samples),
            #[cfg(feature = "decoders")]
            Self::BigEndian(pcm) => {
                let mut bytes = bytes;
                bytes.chunks_exact_mut(pcm.bytes()).for_each(<[u8]>::reverse);
                pcm.decode(&bytes, samples);
            }
            #[cfg(feature = "decoders")]
            Self::Adpcm(adpcm) => return adpcm.decode(bytes, samples),
        }
        Status::Good
    }
}
