//! Sound files that are decoded while they play.

mod chunks;
mod reader;

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub use reader::StreamReader;

use crate::{Channels, Decoder, Error, Source, Warning};

/// Samples of the start that are kept decoded, so that a stream sounds the moment it is played.
const HEAD_SAMPLES: usize = 1 << 15;

#[derive(Clone)]
struct SharedBytes(Arc<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

enum Origin {
    File(PathBuf),
    Memory(SharedBytes),
}

struct StreamData {
    origin: Origin,
    rate: u32,
    channels: Channels,
    frames: Option<u64>,
    loop_region: Option<Range<u64>>,
    head: Vec<f32>,
    warning: OnceLock<Warning>,
}

/// A sound file that is decoded while it plays, using about a megabyte at any length.
///
/// Like a [`Sound`](crate::Sound), it is cheap to clone and can be played many times, also at once.
///
/// ```
/// use coinop_sound::{Bits, Sound, Stream};
///
/// # let bytes = Sound::mono(vec![0.0; 88_200], 44_100).to_wav(Bits::Sixteen)?;
/// let theme = Stream::from_bytes(bytes)?; // Or Stream::open("theme.ogg")?.
/// assert_eq!(theme.seconds(), Some(2.0));
///
/// // A mixer plays the stream as it is. Without a mixer, use a reader.
/// let start = Sound::render(theme.offline_reader(None), 4_410);
/// assert_eq!(start.seconds(), 0.1);
/// # Ok::<(), coinop_sound::Error>(())
/// ```
#[derive(Clone)]
pub struct Stream(Arc<StreamData>);

impl Stream {
    /// Checks a file and decodes its first moments. It is opened again each time it is played.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let decoder = Decoder::open(&path)?;
        Self::new(decoder, Origin::File(std::path::absolute(path)?))
    }

    /// As [`open`](Self::open), for a file in memory, such as one from `include_bytes!`.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Error> {
        let bytes = SharedBytes(Arc::new(bytes));
        Self::new(Decoder::from_bytes(bytes.clone())?, Origin::Memory(bytes))
    }

    fn new(mut decoder: Decoder, origin: Origin) -> Result<Self, Error> {
        let channels = decoder.channels();
        let mut head = vec![0.0; HEAD_SAMPLES];
        let given = decoder.fill(&mut head);
        head.truncate(given * channels.count());
        decoder.refuse_change()?;
        Ok(Self(Arc::new(StreamData {
            origin,
            rate: decoder.rate(),
            channels,
            frames: decoder.frames(),
            loop_region: decoder.loop_region(),
            head,
            warning: decoder.warning().map(OnceLock::from).unwrap_or_default(),
        })))
    }

    /// The sample rate, in frames per second.
    pub fn rate(&self) -> u32 {
        self.0.rate
    }

    /// Mono or stereo.
    pub fn channels(&self) -> Channels {
        self.0.channels
    }

    /// The length, if the file states it.
    pub fn seconds(&self) -> Option<f64> {
        self.0.frames.map(|frames| frames as f64 / f64::from(self.0.rate))
    }

    /// The frames that the file marks as its loop.
    pub fn loop_region(&self) -> Option<Range<u64>> {
        self.0.loop_region.clone()
    }

    /// The first problem that came up while this stream or a clone of it was playing.
    pub fn warning(&self) -> Option<Warning> {
        self.0.warning.get().copied()
    }

    /// Whether both are clones of one stream.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// A source for the audio thread: a thread of its own decodes ahead of it.
    ///
    /// With `repeating`, it plays up to the end of those frames, or of the file, and repeats them.
    ///
    /// If the system refuses the thread, the source ends at once and [`warning`](Self::warning)
    /// says so, because decoding on the audio thread would make every other sound stutter. A
    /// browser mixes on the page's only thread, so there this is an
    /// [`offline_reader`](Self::offline_reader).
    pub fn reader(&self, repeating: Option<Range<u64>>) -> StreamReader {
        if cfg!(target_family = "wasm") {
            return self.offline_reader(repeating);
        }
        StreamReader::threaded(self, repeating).unwrap_or_else(|_| {
            self.0.warning.get_or_init(|| Warning::NoThread);
            StreamReader::ended(self)
        })
    }

    /// As [`reader`](Self::reader), but it decodes when it is asked for frames, so it never
    /// falls behind.
    pub fn offline_reader(&self, repeating: Option<Range<u64>>) -> StreamReader {
        StreamReader::offline(self, repeating)
    }

    fn decoder(&self) -> Result<Decoder, Error> {
        match &self.0.origin {
            Origin::File(path) => Decoder::open(path),
            Origin::Memory(bytes) => Decoder::from_bytes(bytes.clone()),
        }
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Stream({:?} at {} Hz)", self.channels(), self.rate())
    }
}
