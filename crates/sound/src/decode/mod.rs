//! Sound files, known by their content.

#[cfg(feature = "decoders")]
mod compressed;
mod downmix;
mod pcm;
mod wav;

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::{Channels, Error, RATES, Sound, Source, Warning};

const MAX_LOADED_SAMPLES: usize = (1 << 29) - 1;
const NEAR_FRAMES: u64 = 1 << 16;

trait Bytes: Read + Seek + Send + Sync {}
impl<T: Read + Seek + Send + Sync> Bytes for T {}
type Input = Box<dyn Bytes>;

/// Up to `count` bytes from `at`: fewer where the file ends.
fn read_at(input: &mut Input, at: u64, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(count.min(1 << 17) as usize);
    input.seek(SeekFrom::Start(at))?;
    input.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What a file says of itself.
struct Facts {
    rate: u32,
    channels: usize,
    frames: Option<u64>,
    loop_region: Option<Range<u64>>,
}

enum Piece {
    Good,
    /// Something was lost, but more may follow.
    #[cfg_attr(not(feature = "decoders"), expect(dead_code, reason = "a WAV is only ever cut off"))]
    Damaged,
    CutOff,
    End,
}

trait Codec: Send {
    /// Puts the next frames, mono or stereo, into the empty `samples`.
    fn next(&mut self, samples: &mut Vec<f32>) -> Piece;

    /// Goes to `frame` or somewhere before it, and tells where.
    fn seek(&mut self, frame: u64) -> Option<u64>;
}

/// The compressed format that a file's first bytes announce.
fn name_of(start: &[u8]) -> Option<&'static str> {
    match start {
        [b'I', b'D', b'3', ..] | [0xff, 0xe2..=0xfd, ..] => Some("MP3"),
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => Some("M4A"),
        [b'O', b'g', b'g', b'S', ..] => Some("Ogg"),
        [b'f', b'L', b'a', b'C', ..] => Some("FLAC"),
        _ => None,
    }
}

#[cfg(feature = "decoders")]
fn open_compressed(input: Input, name: Option<&str>) -> Result<(Box<dyn Codec>, Facts), Error> {
    // It is tried without a name too, since an MP3 may start anywhere.
    compressed::Compressed::open(input)
        .map_err(|error| name.map_or(Error::UnknownFormat, |_| error))
}

#[cfg(not(feature = "decoders"))]
fn open_compressed(_: Input, name: Option<&str>) -> Result<(Box<dyn Codec>, Facts), Error> {
    let lacking = |name| Error::Unsupported(format!("{name} without the feature `decoders`"));
    Err(name.map_or(Error::UnknownFormat, lacking))
}

/// Reads a sound file piece by piece, for converting it in little memory.
///
/// Its [`Source::fill`] reads and allocates, so it is not for the audio thread: to play a long
/// file, use a [`Stream`](crate::Stream).
pub struct Decoder {
    codec: Box<dyn Codec>,
    facts: Facts,
    path: Option<PathBuf>,
    piece: Vec<f32>,
    /// How many samples of `piece` have been given.
    given: usize,
    position: u64,
    ended: bool,
    warning: Option<Warning>,
}

impl Decoder {
    /// Opens a file, whatever its name ends in.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let decoder = File::open(path).map_err(Error::Io).and_then(|it| Self::new(Box::new(it)));
        Ok(Self { path: Some(path.into()), ..decoder.map_err(|error| error.in_file(path))? })
    }

    /// Reads a file that is in memory.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Error> {
        Self::new(Box::new(Cursor::new(bytes)))
    }

    fn new(mut input: Input) -> Result<Self, Error> {
        let (codec, facts) = match read_at(&mut input, 0, 12)?[..] {
            [] => return Err(Error::Empty),
            [b'R', b'I', b'F', b'F', .., b'W', b'A', b'V', b'E']
            | [b'R', b'F', b'6', b'4', .., b'W', b'A', b'V', b'E'] => wav::Wav::open(input)?,
            ref start => open_compressed(input, name_of(start))?,
        };
        if !RATES.contains(&facts.rate) {
            let (rate, low, high) = (facts.rate, RATES.start(), RATES.end());
            return Err(Error::Unsupported(format!("{rate} Hz: rates go from {low} to {high}")));
        }
        let (path, piece, warning) = (None, Vec::new(), None);
        let mut decoder =
            Self { codec, facts, path, piece, given: 0, position: 0, ended: false, warning };
        if !decoder.has_more() && decoder.warning.is_some() {
            return Err(Error::Damaged("it ends before its first sound".into()));
        }
        Ok(decoder)
    }

    /// The length in frames, if the file states it. A damaged file may give fewer.
    pub fn frames(&self) -> Option<u64> {
        self.facts.frames
    }

    /// The frames that the file marks as its loop.
    pub fn loop_region(&self) -> Option<Range<u64>> {
        let Range { start, end } = self.facts.loop_region.clone()?;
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
            self.piece.clear();
            (self.given, self.ended) = (0, reached.is_none());
            self.position = reached.unwrap_or(frame.min(self.frames().unwrap_or(frame)));
        }
        while self.position < frame && self.has_more() {
            self.take(usize::try_from(frame - self.position).unwrap_or(usize::MAX));
        }
    }

    /// Decodes all that is left, and notes the file's loop and warning on the sound.
    pub fn load(mut self) -> Result<Sound, Error> {
        let (mut samples, first) = (Vec::new(), self.position);
        while self.has_more() {
            let piece = self.take(usize::MAX);
            if samples.len() + piece.len() > MAX_LOADED_SAMPLES
                || samples.try_reserve(piece.len()).is_err()
            {
                let error = Error::TooLongToLoad;
                return Err(if let Some(path) = &self.path { error.in_file(path) } else { error });
            }
            samples.extend_from_slice(piece);
        }
        let Range { start, end } = self.loop_region().unwrap_or_default();
        let region = start.saturating_sub(first) as usize..end.saturating_sub(first) as usize;
        let sound = Sound::new(samples, self.rate(), self.channels());
        Ok(sound.looping_over(region).warned(self.warning))
    }

    fn has_more(&mut self) -> bool {
        while self.given == self.piece.len() && !self.ended {
            self.piece.clear();
            self.given = 0;
            let seconds = self.position as f64 / f64::from(self.facts.rate);
            let piece = self.codec.next(&mut self.piece);
            self.ended = matches!(piece, Piece::CutOff | Piece::End);
            self.warning = self.warning.or(match piece {
                Piece::Good | Piece::End => None,
                Piece::Damaged => Some(Warning::Damaged { seconds }),
                Piece::CutOff => Some(Warning::CutOff { seconds }),
            });
            crate::sound::silence_non_finite(&mut self.piece);
        }
        self.given < self.piece.len()
    }

    /// Up to `frames` of the current piece.
    fn take(&mut self, frames: usize) -> &[f32] {
        let (start, width) = (self.given, self.channels().count());
        let frames = frames.min((self.piece.len() - start) / width);
        self.given += frames * width;
        self.position += frames as u64;
        &self.piece[start..self.given]
    }
}

impl Source for Decoder {
    fn rate(&self) -> u32 {
        self.facts.rate
    }

    fn channels(&self) -> Channels {
        if self.facts.channels == 1 { Channels::Mono } else { Channels::Stereo }
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        let (width, mut filled) = (self.channels().count(), 0);
        while block.len() - filled >= width && self.has_more() {
            let samples = self.take((block.len() - filled) / width);
            block[filled..][..samples.len()].copy_from_slice(samples);
            filled += samples.len();
        }
        filled / width
    }
}
