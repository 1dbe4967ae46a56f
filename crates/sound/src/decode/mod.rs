//! Decodes sound files. The format is recognised by the content, not by the name.

/// Gives `$opened`, or without the feature `decoders` an error that names the format.
macro_rules! with_decoders {
    ($format:expr, $opened:expr) => {{
        #[cfg(feature = "decoders")]
        let (_, opened) = ($format, $opened);
        #[cfg(not(feature = "decoders"))]
        let opened = Err(Error::NeedsFeature { format: $format, feature: "decoders" });
        opened
    }};
}

#[cfg(feature = "decoders")]
mod aiff;
mod blocks;
#[cfg(feature = "decoders")]
mod compressed;
mod downmix;
mod format;
mod input;
mod pcm;
mod wav;

use std::fs::File;
use std::io::Cursor;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::{Channels, Error, RATES, Sound, Source, Warning};
use input::Input;
pub(crate) use input::little_endian;

const MAX_LOADED_SAMPLES: usize = (1 << 29) - 1;
/// How many chunks of a WAV or AIFF file are looked at.
const MAX_CHUNKS: usize = 10_000;
const NEAR_FRAMES: u64 = 1 << 16;

type Opened = (Box<dyn Codec>, Properties);

/// What a file's header and tags state.
#[derive(Clone)]
struct Properties {
    rate: u32,
    channels: usize,
    frames: Option<u64>,
    loop_region: Option<Range<u64>>,
}

/// How decoding the next block went.
#[cfg_attr(not(feature = "decoders"), expect(dead_code, reason = "a WAV is only ever cut off"))]
enum Status {
    Good,
    /// Something was lost, but more may follow.
    Damaged,
    /// What follows has another rate or other channels.
    Changed,
    CutOff,
    End,
}

impl Status {
    fn is_last(&self) -> bool {
        !matches!(self, Self::Good | Self::Damaged)
    }
}

trait Codec: Send {
    /// Puts the next frames, mono or stereo, into the empty `samples`.
    fn next(&mut self, samples: &mut Vec<f32>) -> Status;

    /// Goes to `frame` or somewhere before it, and tells where.
    fn seek(&mut self, frame: u64) -> Option<u64>;
}

/// Reads a sound file piece by piece, for converting it in little memory.
///
/// Its [`Source::fill`] reads and allocates, so it is not for the audio thread: to play a long
/// file, use a [`Stream`](crate::Stream).
///
/// ```
/// use coinop_sound::{Bits, Decoder, Sound, Source};
///
/// let file = Sound::mono([0.1, 0.2, 0.3, 0.4], 44_100).to_wav(Bits::Float)?;
/// let mut decoder = Decoder::from_bytes(file)?;
/// decoder.seek(2);
/// let mut block = [0.0; 512];
/// assert_eq!(decoder.fill(&mut block), 2);
/// assert_eq!(block[..2], [0.3, 0.4]);
/// # Ok::<(), coinop_sound::Error>(())
/// ```
pub struct Decoder {
    codec: Box<dyn Codec>,
    properties: Properties,
    path: Option<PathBuf>,
    buffer: Vec<f32>,
    /// How many samples of `buffer` have been given.
    given: usize,
    position: u64,
    ended: bool,
    warning: Option<Warning>,
}

impl Decoder {
    /// Opens a file, whatever its name ends in.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let decoder = File::open(path).and_then(Input::new).map_err(Error::Io).and_then(Self::new);
        Ok(Self { path: Some(path.into()), ..decoder.map_err(|error| error.in_file(path))? })
    }

    /// Reads a file that is in memory.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Error> {
        Self::new(Input::new(Cursor::new(bytes))?)
    }

    fn new(input: Input) -> Result<Self, Error> {
        let (codec, properties) = format::open(input)?;
        if !RATES.contains(&properties.rate) {
            let rate = properties.rate;
            let (low, high) = RATES.into_inner();
            let what = format!("a rate of {rate} Hz, outside {low} to {high},");
            return Err(Error::Unsupported(what));
        }
        let mut decoder = Self {
            codec,
            properties,
            path: None,
            buffer: Vec::new(),
            given: 0,
            position: 0,
            ended: false,
            warning: None,
        };
        if !decoder.has_more() && decoder.warning.is_some() {
            return Err(Error::Damaged("it ends before its first sound".into()));
        }
        Ok(decoder)
    }

    /// The length in frames, if the file states it. A damaged file may give fewer.
    pub fn frames(&self) -> Option<u64> {
        self.properties.frames
    }

    /// The frames that the file marks as its loop.
    pub fn loop_region(&self) -> Option<Range<u64>> {
        let Range { start, end } = self.properties.loop_region.clone()?;
        Some(start..end.min(self.frames().unwrap_or(end))).filter(|region| !region.is_empty())
    }

    /// The frame that comes next.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// What has been wrong with the file so far.
    pub fn warning(&self) -> Option<Warning> {
        self.warning
    }

    /// Goes to exactly `frame`, or to the end if there are fewer.
    pub fn seek(&mut self, frame: u64) {
        // A short way forwards is quicker to decode than to look for.
        if !(self.position..self.position.saturating_add(NEAR_FRAMES)).contains(&frame) {
            let reached = self.codec.seek(frame);
            self.buffer.clear();
            self.given = 0;
            self.ended = reached.is_none();
            self.position = reached.unwrap_or(frame.min(self.frames().unwrap_or(frame)));
        }
        while self.position < frame && self.has_more() {
            self.take(usize::try_from(frame - self.position).unwrap_or(usize::MAX));
        }
    }

    /// Decodes all that is left, and notes the file's loop and warning on the sound.
    pub fn load(mut self) -> Result<Sound, Error> {
        let mut samples = Vec::new();
        let first = self.position;
        while self.has_more() {
            let buffer = self.take(usize::MAX);
            if samples.len() + buffer.len() > MAX_LOADED_SAMPLES
                || samples.try_reserve(buffer.len()).is_err()
            {
                return Err(self.in_file(Error::TooLongToLoad));
            }
            samples.extend_from_slice(buffer);
        }
        self.refuse_change()?;
        let Range { start, end } = self.loop_region().unwrap_or_default();
        let region = start.saturating_sub(first) as usize..end.saturating_sub(first) as usize;
        let sound = Sound::new(samples, self.rate(), self.channels());
        Ok(sound.looping_over(region).with_warning(self.warning))
    }

    /// An error if the rate or the channels have changed so far.
    pub(crate) fn refuse_change(&self) -> Result<(), Error> {
        let Some(Warning::FormatChange { seconds }) = self.warning else { return Ok(()) };
        let what = format!("a file whose rate or channels change (at {seconds:.3} s)");
        Err(self.in_file(Error::Unsupported(what)))
    }

    fn in_file(&self, error: Error) -> Error {
        if let Some(path) = &self.path { error.in_file(path) } else { error }
    }

    fn has_more(&mut self) -> bool {
        while self.given == self.buffer.len() && !self.ended {
            self.buffer.clear();
            self.given = 0;
            let seconds = self.position as f64 / f64::from(self.properties.rate);
            let status = self.codec.next(&mut self.buffer);
            self.ended = status.is_last();
            self.warning = match status {
                Status::Good | Status::End => self.warning,
                Status::Damaged => self.warning.or(Some(Warning::Damaged { seconds })),
                Status::CutOff => self.warning.or(Some(Warning::CutOff { seconds })),
                Status::Changed => Some(Warning::FormatChange { seconds }),
            };
            crate::sound::silence_non_finite(&mut self.buffer);
        }
        self.given < self.buffer.len()
    }

    /// Up to `frames` of the buffer.
    fn take(&mut self, frames: usize) -> &[f32] {
        let start = self.given;
        let width = self.channels().count();
        let frames = frames.min((self.buffer.len() - start) / width);
        self.given += frames * width;
        self.position += frames as u64;
        &self.buffer[start..self.given]
    }
}

impl Source for Decoder {
    fn rate(&self) -> u32 {
        self.properties.rate
    }

    fn channels(&self) -> Channels {
        if self.properties.channels == 1 { Channels::Mono } else { Channels::Stereo }
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        let width = self.channels().count();
        let mut filled = 0;
        while block.len() - filled >= width && self.has_more() {
            let samples = self.take((block.len() - filled) / width);
            block[filled..][..samples.len()].copy_from_slice(samples);
            filled += samples.len();
        }
        filled / width
    }
}
