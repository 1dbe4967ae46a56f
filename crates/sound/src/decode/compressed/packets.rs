//! Chooses the decoder for a track's packets.

use symphonia::core::audio::Channels;
use symphonia::core::codecs::audio::well_known::{
    CODEC_ID_AC3, CODEC_ID_ALAC, CODEC_ID_DCA, CODEC_ID_EAC3, CODEC_ID_FLAC, CODEC_ID_MP1,
    CODEC_ID_OPUS, CODEC_ID_VORBIS,
};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::{Result as SymphoniaResult, decode_error};
use symphonia::core::packet::Packet;
use symphonia::default::get_codecs;

use super::flac::Flac;
use super::media::catch_panic;
use super::vorbis;
use crate::Error;

/// With more bits than these, symphonia's sums overflow.
const MAX_SHALLOW_FLAC_BITS: u32 = 24;

pub(super) trait PacketDecoder: Send {
    /// Puts a packet's frames into the empty `samples`, with the channels in the order of WAV.
    fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> SymphoniaResult<()>;

    /// Forgets the packets so far.
    fn reset(&mut self);
}

/// A decoder, and what it gives.
pub(super) struct Packets {
    pub(super) decoder: Box<dyn PacketDecoder>,
    pub(super) rate: u32,
    pub(super) channels: usize,
    pub(super) speaker_mask: u64,
    pub(super) flac: Option<Flac>,
}

impl Packets {
    /// With `gapless`, the decoder drops what packets mark as the encoder's padding.
    pub(super) fn new(mut params: AudioCodecParameters, gapless: bool) -> Result<Self, Error> {
        let not_read = |name: &str| Err(Error::Unsupported(name.into()));
        match params.codec {
            CODEC_ID_ALAC => return not_read("Apple Lossless (ALAC)"),
            CODEC_ID_AC3 | CODEC_ID_EAC3 => return not_read("AC-3"),
            CODEC_ID_DCA => return not_read("DTS"),
            CODEC_ID_MP1 => return not_read("MP1"),
            CODEC_ID_OPUS => return Self::giving(&params, opus(&params)?),
            CODEC_ID_VORBIS => {
                if params.channels.as_ref().is_some_and(|it| it.count() == 6)
                    && let Some(headers) = &mut params.extra_data
                {
                    vorbis::reverse_surround_coupling(headers);
                }
            }
            _ => {}
        }
        let options = AudioDecoderOptions::default().gapless(gapless);
        let decoder = catch_panic(|| get_codecs().make_audio_decoder(&params, &options))?;
        let params = decoder.codec_params().clone();
        let mut packets = Self::giving(&params, Box::new(decoder))?;
        if let (CODEC_ID_FLAC, Some(bits)) = (params.codec, params.bits_per_sample) {
            let flac = Flac { bits, channels: packets.channels };
            packets.flac = Some(flac);
            if bits > MAX_SHALLOW_FLAC_BITS {
                packets.decoder = Box::new(flac);
            }
        }
        Ok(packets)
    }

    fn giving(
        params: &AudioCodecParameters,
        decoder: Box<dyn PacketDecoder>,
    ) -> Result<Self, Error> {
        let channels = params.channels.as_ref().map_or(0, Channels::count);
        if channels == 0 {
            return Err(Error::Damaged("it gives no channels".into()));
        }
        let speaker_mask = match &params.channels {
            Some(Channels::Positioned(speakers)) => speakers.bits(),
            _ => 0,
        };
        let rate = params.sample_rate.unwrap_or(0);
        Ok(Self { decoder, rate, channels, speaker_mask, flac: None })
    }
}

#[cfg(feature = "opus")]
fn opus(params: &AudioCodecParameters) -> Result<Box<dyn PacketDecoder>, Error> {
    let header = params.extra_data.as_deref().unwrap_or_default();
    Ok(Box::new(catch_panic(|| super::opus::Opus::new(header))?))
}

#[cfg(not(feature = "opus"))]
fn opus(_: &AudioCodecParameters) -> Result<Box<dyn PacketDecoder>, Error> {
    Err(Error::NeedsFeature { format: "Opus", feature: "opus" })
}

impl PacketDecoder for Box<dyn AudioDecoder> {
    fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> SymphoniaResult<()> {
        let params = self.codec_params();
        let expected = (params.sample_rate, params.channels.as_ref().map(Channels::count));
        let decoded = self.as_mut().decode(packet)?;
        if (Some(decoded.spec().rate()), Some(decoded.spec().channels().count())) != expected {
            return decode_error("the rate or the channels change");
        }
        decoded.copy_to_vec_interleaved(samples);
        Ok(())
    }

    fn reset(&mut self) {
        self.as_mut().reset();
    }
}
