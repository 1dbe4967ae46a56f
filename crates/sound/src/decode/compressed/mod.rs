//! MP3, M4A, Ogg Vorbis and FLAC, through symphonia.

mod media;
mod mp4;
mod tags;
mod vorbis;

use symphonia::core::audio::Channels;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_MP3, CODEC_ID_OPUS, CODEC_ID_VORBIS};
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error as SymphoniaError;
use symphonia::core::formats::well_known::{FORMAT_ID_ADTS, FORMAT_ID_ISOMP4};
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, Track, TrackType};
use symphonia::core::packet::Packet;
use symphonia::core::units::Timestamp;
use symphonia::default::get_codecs;

use super::downmix::Downmix;
use super::{Codec, Input, Properties, Status};
use crate::Error;
use media::{Media, catch_panic};
use tags::Tags;

/// Decoded and dropped before the target of a seek, since each packet leans on earlier ones.
const LEAD_IN: u64 = 8192;
/// The frames that an MP3 decoder adds before the sound.
const MP3_DECODER_DELAY: u64 = 529;

pub(super) struct Compressed {
    media: Media,
    reader: Box<dyn FormatReader>,
    /// Whether the reader has met the end or an error, after which it may be unable to seek.
    needs_reopening: bool,
    decoder: Box<dyn AudioDecoder>,
    track: Track,
    frames_per_tick: f64,
    rate: u32,
    channels: usize,
    downmix: Downmix,
    /// The frames that the encoder put before the sound, where the decoder leaves them in.
    priming: u64,
    /// The sound's length, where the file states it and it is no estimate.
    frames: Option<u64>,
    /// Whether it is for us to drop what lies beyond that length.
    trims: bool,
    /// The frame after the last packet, counted with the priming. Unknown after a seek.
    reached: Option<u64>,
    /// What a seek has decoded already.
    ahead: Vec<f32>,
}

impl Compressed {
    pub(super) fn open(mut input: Input) -> Result<(Box<dyn Codec>, Properties), Error> {
        let edits = mp4::edits(&mut input).unwrap_or_default();
        let media = Media::new(input)?;
        let mut reader = media.reader()?;

        let unsupported = |what: &str| Error::Unsupported(what.into());
        let track = reader.default_track(TrackType::Audio).cloned();
        let track = track.ok_or_else(|| unsupported("a file without sound"))?;
        let params = track.codec_params.as_ref().and_then(|params| params.audio());
        let mut params = params.cloned().ok_or_else(|| unsupported("this file's codec"))?;
        if params.codec == CODEC_ID_VORBIS
            && params.channels.as_ref().is_some_and(|it| it.count() == 6)
            && let Some(headers) = &mut params.extra_data
        {
            vorbis::reverse_surround_coupling(headers);
        }
        if params.codec == CODEC_ID_OPUS {
            return Err(unsupported("Opus: convert it to Ogg Vorbis"));
        }
        // Without an encoder's note, a bare stream's length is a guess from its first packets.
        let format = reader.format_info().format;
        let is_length_estimated =
            params.codec == CODEC_ID_MP3 && track.delay.is_none() || format == FORMAT_ID_ADTS;
        let options = AudioDecoderOptions::default().gapless(!is_length_estimated);
        let decoder = catch_panic(|| get_codecs().make_audio_decoder(&params, &options))?;

        let rate = decoder.codec_params().sample_rate.unwrap_or(0);
        let (channels, mask) = match &decoder.codec_params().channels {
            Some(Channels::Positioned(speakers)) => {
                (speakers.bits().count_ones() as usize, speakers.bits())
            }
            other => (other.as_ref().map_or(0, Channels::count), 0),
        };
        if channels == 0 {
            return Err(Error::Damaged("it gives no channels".into()));
        }
        let ticks = track.time_base.map(|it| f64::from(it.denom.get()) / f64::from(it.numer.get()));
        let frames_per_tick = ticks.map_or(1.0, |ticks| f64::from(rate) / ticks);
        let tags = Tags::read(reader.metadata(), rate);
        let trims = is_length_estimated || format == FORMAT_ID_ISOMP4;
        let mut priming = 0;
        let mut frames =
            if is_length_estimated { None } else { track.num_frames.filter(|frames| *frames > 0) };
        if trims && let Some((tagged_priming, length)) = tags.priming_and_length {
            let decoder_delay = if is_length_estimated { MP3_DECODER_DELAY } else { 0 };
            priming = tagged_priming.saturating_add(decoder_delay);
            frames = Some(length);
        } else if let Some(edit) = edits.iter().find(|edit| edit.track == track.id) {
            (priming, frames) = trim_of_edit(edit, frames, frames_per_tick, rate);
        }
        let properties = Properties { rate, channels, frames, loop_region: tags.loop_region() };

        let codec = Self {
            media,
            reader,
            needs_reopening: false,
            decoder,
            track,
            frames_per_tick,
            rate,
            channels,
            downmix: Downmix::new(channels, mask),
            priming,
            frames,
            trims,
            reached: Some(0),
            ahead: Vec::new(),
        };
        Ok((Box::new(codec), properties))
    }

    fn width(&self) -> usize {
        self.channels.min(2)
    }

    fn frames_in(&self, ticks: i64) -> u64 {
        (ticks as f64 * self.frames_per_tick).round() as u64
    }

    fn end(&self) -> Option<u64> {
        self.frames.map(|frames| frames.saturating_add(self.priming))
    }

    /// Decodes `packet`, and tells whether it was whole and came in its turn.
    fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> bool {
        let decoded = catch_panic(|| {
            let decoded = self.decoder.decode(packet)?;
            let spec = decoded.spec();
            if (spec.rate(), spec.channels().count()) != (self.rate, self.channels) {
                return Err(SymphoniaError::DecodeError("the rate or the channels change"));
            }
            decoded.copy_to_vec_interleaved(samples);
            Ok(())
        });
        self.downmix.apply(samples);
        let stated = self.frames_in(packet.dur.get() as i64);
        if decoded.is_err() && self.reached != Some(0) {
            // Silence in its place keeps what follows in time.
            samples.resize(stated.min(LEAD_IN) as usize * self.width(), 0.0);
        }
        let frames = (samples.len() / self.width()) as u64;
        let start = self.frames_in(packet.pts.saturating_add(packet.trim_start).get());
        let lost = self.reached.is_some_and(|at| at > 0 && start > at.saturating_add(LEAD_IN / 16));
        let start = if lost { start } else { self.reached.unwrap_or(start) };
        if frames > 0 {
            self.reached = Some(start.saturating_add(frames));
        }

        let within = |frame: u64| frame.saturating_sub(start).min(frames) as usize * self.width();
        if self.trims
            && let Some(end) = self.end()
        {
            samples.truncate(within(end));
        }
        samples.drain(..within(self.priming));
        decoded.is_ok() && !lost
    }
}

/// The priming and the length that an edit gives to a track of `frames`.
fn trim_of_edit(
    edit: &mp4::Edit,
    frames: Option<u64>,
    frames_per_tick: f64,
    rate: u32,
) -> (u64, Option<u64>) {
    let priming = (edit.start as f64 * frames_per_tick).round() as u64;
    let rest = frames.map(|frames| frames.saturating_sub(priming));
    let [length, rounding] = [edit.seconds, edit.tick_seconds].map(|it| it * f64::from(rate));
    // The track's own length is exact, so it counts where the edit differs only by its rounding.
    let cuts = length > 0.0 && rest.is_none_or(|rest| length + rounding < rest as f64);
    (priming, if cuts { Some(length.round() as u64) } else { rest })
}

impl Codec for Compressed {
    fn next(&mut self, samples: &mut Vec<f32>) -> Status {
        if !self.ahead.is_empty() {
            std::mem::swap(samples, &mut self.ahead);
            return Status::Good;
        }
        let complete = self.end().zip(self.reached).map(|(end, reached)| reached >= end);
        if self.trims && complete == Some(true) {
            return Status::End;
        }
        let packet = catch_panic(|| self.reader.next_packet());
        self.needs_reopening |= !matches!(packet, Ok(Some(_)));
        match packet {
            Ok(Some(packet)) if packet.track_id != self.track.id => Status::Good,
            Ok(Some(packet)) if self.decode(&packet, samples) => Status::Good,
            Ok(Some(_)) => Status::Damaged,
            Ok(None) if complete != Some(false) => Status::End,
            _ => Status::CutOff,
        }
    }

    fn seek(&mut self, frame: u64) -> Option<u64> {
        self.ahead.clear();
        if self.frames.is_some_and(|frames| frame >= frames) {
            return None;
        }
        let early = frame.saturating_add(self.priming).saturating_sub(LEAD_IN);
        let ts = match early {
            0 => self.track.start_ts,
            _ => Timestamp::new((early as f64 / self.frames_per_tick) as i64),
        };
        if std::mem::take(&mut self.needs_reopening) {
            self.reader = self.media.reader().ok()?;
        }
        let to = SeekTo::Timestamp { ts, track_id: self.track.id };
        catch_panic(|| self.reader.seek(SeekMode::Accurate, to)).ok()?;
        self.decoder.reset();
        self.reached = None;
        let mut samples = Vec::new();
        loop {
            samples.clear();
            if matches!(self.next(&mut samples), Status::End | Status::CutOff) {
                return None;
            }
            let mut reached = self.reached.unwrap_or(0).saturating_sub(self.priming);
            if self.trims
                && let Some(frames) = self.frames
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
