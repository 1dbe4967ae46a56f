//! Which of a track's frames are the sound, and which an encoder or a container added.

use symphonia::core::codecs::audio::AudioCodecId;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_MP2, CODEC_ID_MP3, CODEC_ID_OPUS};
use symphonia::core::formats::well_known::{FORMAT_ID_ADTS, FORMAT_ID_ISOMP4, FORMAT_ID_OGG};
use symphonia::core::formats::{FormatId, Track};

use super::media::{Media, catch_panic};
use super::tags::Tags;
use super::{mp4, ogg};

/// The frames that an MP3 decoder adds before the sound.
const MP3_DECODER_DELAY: u64 = 529;

pub(super) struct Timing {
    pub(super) frames_per_tick: f64,
    /// The tick at which the first packet starts. A recording of a broadcast starts late.
    pub(super) origin: i64,
    /// The frames that the encoder put before the sound, where the decoder leaves them in.
    pub(super) priming: u64,
    /// The sound's length, where the file states it and it is no estimate.
    pub(super) frames: Option<u64>,
    /// Whether it is for us to drop what lies beyond that length.
    pub(super) trims: bool,
}

/// Without an encoder's note, a bare stream's length is a guess from its first packets.
pub(super) fn is_estimated(format: FormatId, codec: AudioCodecId, track: &Track) -> bool {
    matches!(codec, CODEC_ID_MP2 | CODEC_ID_MP3) && track.delay.is_none()
        || format == FORMAT_ID_ADTS
}

impl Timing {
    pub(super) fn new(
        media: &Media,
        (format, codec): (FormatId, AudioCodecId),
        track: &Track,
        tags: &Tags,
        rate: u32,
    ) -> Self {
        let is_estimated = is_estimated(format, codec, track);
        let ticks = track.time_base.map(|it| f64::from(it.denom.get()) / f64::from(it.numer.get()));
        let mut timing = Self {
            frames_per_tick: ticks.map_or(1.0, |ticks| f64::from(rate) / ticks),
            origin: 0,
            priming: 0,
            frames: track.num_frames.filter(|frames| *frames > 0 && !is_estimated),
            trims: is_estimated || format == FORMAT_ID_ISOMP4 || codec == CODEC_ID_OPUS,
        };
        if format == FORMAT_ID_OGG {
            timing.origin = ogg_origin(media, track).unwrap_or(0);
            if codec == CODEC_ID_OPUS {
                timing.priming = track.delay.unwrap_or(0).into();
            }
            // What symphonia gives as the length is where the last page ends.
            let before = timing.origin as u64 + timing.priming;
            timing.frames = timing.frames.map(|end| end.saturating_sub(before));
        } else if timing.trims
            && let Some((priming, length)) = tags.priming_and_length
        {
            let decoder_delay = if is_estimated { MP3_DECODER_DELAY } else { 0 };
            timing.priming = priming.saturating_add(decoder_delay);
            timing.frames = Some(length);
        } else if let Some(edit) = media.edit(track.id) {
            timing.follow(edit, rate);
        }
        timing
    }

    pub(super) fn frames_in(&self, ticks: i64) -> u64 {
        (ticks as f64 * self.frames_per_tick).round() as u64
    }

    /// The frame after the sound, counted with the priming.
    pub(super) fn end(&self) -> Option<u64> {
        self.frames.map(|frames| frames.saturating_add(self.priming))
    }

    fn follow(&mut self, edit: &mp4::Edit, rate: u32) {
        self.priming = (edit.start as f64 * self.frames_per_tick).round() as u64;
        let rest = self.frames.map(|frames| frames.saturating_sub(self.priming));
        let [length, rounding] = [edit.seconds, edit.tick_seconds].map(|it| it * f64::from(rate));
        // The track's own length is exact, so it counts where the edit differs only by its rounding.
        let cuts = length > 0.0 && rest.is_none_or(|rest| length + rounding < rest as f64);
        self.frames = if cuts { Some(length.round() as u64) } else { rest };
    }
}

fn ogg_origin(media: &Media, track: &Track) -> Option<i64> {
    let mut reader = media.reader().ok()?;
    let mut packets = std::iter::from_fn(|| catch_panic(|| reader.next_packet()).ok()?);
    let first = packets.find(|packet| packet.track_id == track.id)?;
    let origin = first.pts.saturating_add(first.trim_start).get();
    // If it lies beyond the first page, that page is damaged and the start is not really late.
    (0..=ogg::first_granule(&media.input)?).contains(&origin).then_some(origin)
}
