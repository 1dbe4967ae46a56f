//! MP2, MP3, M4A, Ogg and FLAC, through symphonia.

mod adpcm;
mod chain;
mod flac;
mod media;
mod mp4;
mod ogg;
#[cfg(feature = "opus")]
mod opus;
mod packets;
mod tags;
mod timing;
mod vorbis;

use symphonia::core::codecs::audio::AudioCodecId;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_MP2, CODEC_ID_MP3, CODEC_ID_OPUS};
use symphonia::core::formats::well_known::FORMAT_ID_OGG;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, Track, TrackType};
use symphonia::core::packet::Packet;
use symphonia::core::units::Timestamp;

use super::downmix::Downmix;
use super::{Codec, Input, Opened, Properties, Status};
use crate::Error;
pub(super) use adpcm::{Adpcm, AdpcmKind};
pub(super) use chain::open_ogg;
use media::{Media, catch_panic};
use packets::Packets;
use tags::Tags;
use timing::Timing;

/// Decoded and dropped before the target of a seek, since each packet leans on earlier ones.
const LEAD_IN: u64 = 8192;
/// Damage can look like an MPEG frame of another format, but not so many times in a row.
const MAX_FOREIGN_FRAMES: u32 = 3;

pub(super) fn open(input: Input) -> Result<Opened, Error> {
    let (codec, properties) = Compressed::open(input)?;
    Ok((Box::new(codec), properties))
}

/// Looks for an MP3 behind bytes of no known meaning. Plain samples would often pass for an MP2.
pub(super) fn find_mp3(input: Input) -> Option<Opened> {
    let (codec, properties) = Compressed::open(input).ok()?;
    if codec.codec == CODEC_ID_MP3 { Some((Box::new(codec), properties)) } else { None }
}

struct Compressed {
    media: Media,
    reader: Box<dyn FormatReader>,
    /// Whether the reader has met the end or an error, after which it may be unable to seek.
    needs_reopening: bool,
    track: Track,
    codec: AudioCodecId,
    packets: Packets,
    downmix: Downmix,
    timing: Timing,
    /// The frame after the last packet, counted with the priming. Unknown after a seek.
    reached: Option<u64>,
    /// What a seek has decoded already.
    ahead: Vec<f32>,
    /// The last packet that was whole.
    last: Box<[u8]>,
    /// How many MPEG frames since then differed from it in rate or channels.
    foreign_frames: u32,
}

impl Compressed {
    fn open(input: Input) -> Result<(Self, Properties), Error> {
        let media = Media::new(input);
        let mut reader = media.reader()?;
        let format = reader.format_info().format;

        let unsupported = |what: &str| Error::Unsupported(what.into());
        let track = reader.default_track(TrackType::Audio).cloned();
        let track = track.ok_or_else(|| unsupported("a file without sound"))?;
        let params = track.codec_params.as_ref().and_then(|params| params.audio());
        let params = params.cloned().ok_or_else(|| unsupported("this file's codec"))?;
        let codec = params.codec;
        if codec == CODEC_ID_OPUS && format != FORMAT_ID_OGG {
            return Err(unsupported("Opus in M4A"));
        }
        let packets = Packets::new(params, !timing::is_estimated(format, codec, &track))?;
        let Packets { rate, channels, speaker_mask, .. } = packets;
        let tags = Tags::read(reader.metadata(), rate);
        let timing = Timing::new(&media, (format, codec), &track, &tags, rate);
        let properties =
            Properties { rate, channels, frames: timing.frames, loop_region: tags.loop_region() };

        let compressed = Self {
            media,
            reader,
            needs_reopening: false,
            track,
            codec,
            packets,
            downmix: Downmix::new(channels, speaker_mask),
            timing,
            reached: Some(0),
            ahead: Vec::new(),
            last: Box::default(),
            foreign_frames: 0,
        };
        Ok((compressed, properties))
    }

    fn width(&self) -> usize {
        self.packets.channels.min(2)
    }

    /// Decodes `packet`, and tells whether it was whole and came in its turn.
    fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> bool {
        let decoded = catch_panic(|| self.packets.decoder.decode(packet, samples));
        self.downmix.apply(samples);
        let stated = self.timing.frames_in(packet.dur.get() as i64);
        if decoded.is_err() && self.reached != Some(0) {
            // Silence in its place keeps what follows in time.
            samples.resize(stated.min(LEAD_IN) as usize * self.width(), 0.0);
        }
        let frames = (samples.len() / self.width()) as u64;
        let tick = packet.pts.saturating_add(packet.trim_start).get();
        let start = self.timing.frames_in(tick.saturating_sub(self.timing.origin));
        let lost = self.reached.is_some_and(|at| at > 0 && start > at.saturating_add(LEAD_IN / 16));
        let start = if lost { start } else { self.reached.unwrap_or(start) };
        if frames > 0 {
            self.reached = Some(start.saturating_add(frames));
        }

        let within = |frame: u64| frame.saturating_sub(start).min(frames) as usize * self.width();
        if self.timing.trims
            && let Some(end) = self.timing.end()
        {
            samples.truncate(within(end));
        }
        samples.drain(..within(self.timing.priming));
        decoded.is_ok() && !lost
    }

    fn next_packet(&mut self, samples: &mut Vec<f32>) -> Status {
        let complete = self.timing.end().zip(self.reached).map(|(end, reached)| reached >= end);
        if self.timing.trims && complete == Some(true) {
            return Status::End;
        }
        let packet = catch_panic(|| self.reader.next_packet());
        self.needs_reopening |= !matches!(packet, Ok(Some(_)));
        match packet {
            Ok(Some(packet)) if packet.track_id != self.track.id => Status::Good,
            Ok(Some(packet)) if self.decode(&packet, samples) => {
                self.last = packet.data;
                let lost_frames = std::mem::take(&mut self.foreign_frames);
                if lost_frames > 0 { Status::Damaged } else { Status::Good }
            }
            // What follows shows whether it is damage or a change.
            Ok(Some(packet)) if self.is_foreign(&packet) => {
                self.foreign_frames += 1;
                if self.foreign_frames > MAX_FOREIGN_FRAMES {
                    Status::Changed
                } else {
                    Status::Good
                }
            }
            Ok(Some(_)) => Status::Damaged,
            Ok(None) if complete != Some(false) && self.foreign_frames == 0 => Status::End,
            _ => Status::CutOff,
        }
    }

    /// Whether it is an MPEG frame of another rate or other channels than the last.
    fn is_foreign(&self, packet: &Packet) -> bool {
        matches!(self.codec, CODEC_ID_MP2 | CODEC_ID_MP3)
            && !self.last.is_empty()
            && mpeg_format(&packet.data) != mpeg_format(&self.last)
    }
}

/// The version, layer and rate of an MPEG frame, and whether it is mono.
fn mpeg_format(frame: &[u8]) -> Option<(u8, u8, bool)> {
    let &[_, kind, rate, mode] = frame.first_chunk()?;
    Some((kind & 0x1e, rate & 0x0c, mode >> 6 == 3))
}

impl Codec for Compressed {
    fn next(&mut self, samples: &mut Vec<f32>) -> Status {
        if !self.ahead.is_empty() {
            std::mem::swap(samples, &mut self.ahead);
            return Status::Good;
        }
        match self.next_packet(samples) {
            Status::Good => Status::Good,
            _ if self.packets.flac.is_some_and(|it| it.changes_within(&self.last)) => {
                Status::Changed
            }
            other => other,
        }
    }

    fn seek(&mut self, frame: u64) -> Option<u64> {
        self.ahead.clear();
        if self.timing.frames.is_some_and(|frames| frame >= frames) {
            return None;
        }
        let early = frame.saturating_add(self.timing.priming).saturating_sub(LEAD_IN);
        let ticks = (early as f64 / self.timing.frames_per_tick) as i64;
        let ts = match early {
            0 => self.track.start_ts,
            _ => Timestamp::new(ticks.saturating_add(self.timing.origin)),
        };
        if std::mem::take(&mut self.needs_reopening) {
            self.reader = self.media.reader().ok()?;
        }
        let to = SeekTo::Timestamp { ts, track_id: self.track.id };
        catch_panic(|| self.reader.seek(SeekMode::Accurate, to)).ok()?;
        self.packets.decoder.reset();
        self.last = Box::default();
        self.foreign_frames = 0;
        self.reached = None;
        let mut samples = Vec::new();
        loop {
            samples.clear();
            if self.next(&mut samples).is_last() {
                return None;
            }
            let mut reached = self.reached.unwrap_or(0).saturating_sub(self.timing.priming);
            if self.timing.trims
                && let Some(frames) = self.timing.frames
            {
                reached = reached.min(frames);
            }
            if reached > frame {
                self.ahead = samples;
                return Some(reached.saturating_sub((self.ahead.len() / self.width()) as u64));
            }
        }
    }
}
