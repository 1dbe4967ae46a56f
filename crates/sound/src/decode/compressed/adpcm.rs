//! ADPCM, one block at a time.

use symphonia::core::audio::Channels;
use symphonia::core::codecs::audio::well_known::{
    CODEC_ID_ADPCM_IMA_QT, CODEC_ID_ADPCM_IMA_WAV, CODEC_ID_ADPCM_MS,
};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia::core::packet::Packet;
use symphonia::core::units::{Duration, Timestamp};
use symphonia::default::get_codecs;

use super::media::catch_panic;
use crate::decode::Status;
use crate::{DEFAULT_RATE, Error};

#[derive(Clone, Copy)]
pub(in crate::decode) enum AdpcmKind {
    Microsoft,
    Ima,
    QuickTime,
}

impl AdpcmKind {
    /// How many frames a block of `bytes` holds, be it a whole block or the shorter last one.
    pub(in crate::decode) fn frames_in(self, bytes: u64, channels: usize) -> u64 {
        let after_header = |header| (bytes / channels as u64).checked_sub(header);
        let frames = match self {
            Self::Microsoft => after_header(7).map(|bytes| 2 + 2 * bytes),
            Self::Ima if channels == 1 => after_header(4).map(|bytes| 1 + 2 * bytes),
            // The channels take turns of four bytes.
            Self::Ima => after_header(4).map(|bytes| 1 + 8 * (bytes / 4)),
            Self::QuickTime => after_header(2).map(|bytes| 2 * bytes),
        };
        frames.unwrap_or(0)
    }
}

pub(in crate::decode) struct Adpcm {
    decoder: Box<dyn AudioDecoder>,
    channels: usize,
    block_bytes: u64,
    block_frames: u64,
}

impl Adpcm {
    pub(in crate::decode) fn new(
        kind: AdpcmKind,
        channels: usize,
        block_bytes: u64,
    ) -> Result<Self, Error> {
        let block_frames = kind.frames_in(block_bytes, channels);
        if channels > 2 {
            return Err(Error::Unsupported("ADPCM with more than two channels".into()));
        } else if block_frames < 2 {
            return Err(Error::Damaged("its blocks are too short to hold samples".into()));
        }
        let codec = match kind {
            AdpcmKind::Microsoft => CODEC_ID_ADPCM_MS,
            AdpcmKind::Ima => CODEC_ID_ADPCM_IMA_WAV,
            AdpcmKind::QuickTime => CODEC_ID_ADPCM_IMA_QT,
        };
        let mut params = AudioCodecParameters::new();
        // The decoder wants a rate, but has no use for it.
        params.for_codec(codec).with_sample_rate(DEFAULT_RATE);
        params.with_channels(Channels::Discrete(channels as u16));
        params.with_frames_per_block(block_frames).with_max_frames_per_packet(block_frames);
        let options = Default::default();
        let decoder = catch_panic(|| get_codecs().make_audio_decoder(&params, &options))?;
        Ok(Self { decoder, channels, block_bytes, block_frames })
    }

    /// A damaged block gives silence, which keeps what follows in time.
    pub(in crate::decode) fn decode(&mut self, mut block: Vec<u8>, out: &mut Vec<f32>) -> Status {
        block.resize(self.block_bytes as usize, 0);
        let packet = Packet::new(0, Timestamp::ZERO, Duration::new(self.block_frames), block);
        let decoded = catch_panic(|| {
            self.decoder.decode(&packet)?.copy_to_vec_interleaved(out);
            Ok(())
        });
        out.resize(self.block_frames as usize * self.channels, 0.0);
        if decoded.is_ok() { Status::Good } else { Status::Damaged }
    }
}
