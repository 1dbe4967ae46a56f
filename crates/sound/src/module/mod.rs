//! Tracker modules, through xmrsplayer.

mod handle;
mod it;
mod orders;
mod player;
mod repairs;
mod song;
mod source;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use crate::sound::clamp_rate;
use crate::{Error, Music, Source};
pub use handle::ModuleHandle;
use orders::Format;
use player::Player;
use song::Song;
use source::ModuleSource;

const MAX_BYTES: usize = 64 << 20;

/// A tracker module: a MOD, XM, S3M or IT file, which holds a song with its instruments.
///
/// It is played live, and is cheap to clone. A mixer's `play_tune` loops it.
///
/// ```no_run
/// use coinop_sound::{Module, Sound};
///
/// let song = Module::open("song.xm")?;
/// let (music, source) = song.once(44_100);
/// music.set_muted(0, true);
/// let without_drums = Sound::render(source, usize::MAX);
/// # Ok::<(), coinop_sound::Error>(())
/// ```
#[derive(Clone)]
pub struct Module {
    /// The file, for the songs that only a jump leads to.
    bytes: Arc<[u8]>,
    /// The song that starts at the first position.
    main: Arc<Song>,
}

impl Module {
    /// Reads a file of at most 64 MB, whatever its name ends in.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(Error::Io)
            .and_then(|_| Self::from_bytes(bytes))
            .map_err(|error| error.in_file(path))
    }

    /// As [`open`](Self::open), for a file that is in memory.
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        let bytes = bytes.as_ref();
        if bytes.is_empty() {
            return Err(Error::Empty);
        } else if bytes.len() > MAX_BYTES {
            let what = format!("a module of more than {} MB", MAX_BYTES >> 20);
            return Err(Error::Unsupported(what));
        }
        Ok(Self { main: Arc::new(Song::load(bytes, 0)?), bytes: bytes.into() })
    }

    /// Whether a file that starts with these bytes is marked as a module. 1,084 bytes are enough.
    /// The oldest MOD files, with 15 instruments, are read but have no mark.
    pub fn is_module(start: &[u8]) -> bool {
        Format::of(start).is_some()
    }

    /// How long it takes to reach its end, or the place where it starts to repeat.
    pub fn seconds(&self) -> f64 {
        self.main.seconds()
    }

    /// Plays it once, at `rate` frames a second, and fades out for 0.1 s more. The game keeps the
    /// handle, and hands the source to a mixer.
    pub fn once(&self, rate: u32) -> (ModuleHandle, impl Source + use<>) {
        self.start(rate, false)
    }

    /// As [`once`](Self::once), but at its end it goes back to where its composer said.
    pub fn looping(&self, rate: u32) -> (ModuleHandle, impl Source + use<>) {
        self.start(rate, true)
    }

    fn start(&self, rate: u32, looping: bool) -> (ModuleHandle, ModuleSource) {
        let handle = ModuleHandle::new(&self.main);
        let playback = Playback { module: self.clone(), handle, rate: clamp_rate(rate), looping };
        (playback.handle.clone(), ModuleSource::new(playback))
    }
}

/// As music, a module loops.
impl Music for Module {
    type Controls = ModuleHandle;

    fn start_music(&self, rate: u32) -> (ModuleHandle, impl Source + 'static) {
        self.looping(rate)
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Module({:.3} s)", self.seconds())
    }
}

/// What is played, and how.
#[derive(Clone)]
struct Playback {
    module: Module,
    handle: ModuleHandle,
    rate: u32,
    looping: bool,
}
