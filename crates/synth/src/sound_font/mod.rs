//! SoundFont files, through rustysynth.

mod check;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::panic::catch_unwind;
use std::path::Path;
use std::sync::Arc;

use rustysynth::SoundFontError;

use crate::{Error, Tune};

const MAX_BYTES: u64 = (2 << 30) - 1;

/// A bank of recorded instruments from a SoundFont 2 file, which plays a [`Tune`] in place of the
/// synth's own General MIDI instruments. It is cheap to clone. The default has no instruments, and
/// so changes nothing.
///
/// ```no_run
/// use coinop_synth::{SoundFont, Tune};
///
/// let bank = SoundFont::open("bank.sf2")?;
/// let song = Tune::from_midi(&std::fs::read("song.mid")?)?.with_sound_font(&bank);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct SoundFont(pub(crate) Option<Arc<rustysynth::SoundFont>>);

impl SoundFont {
    /// Loads a file of up to 2 GiB whole.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| error.to_string())
            .and_then(|_| read(&bytes))
            .map_err(|problem| Error::SoundFont {
                problem: format!("{}: {problem}", path.display()),
            })
    }

    /// As [`open`](Self::open), for a file that is in memory.
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        read(bytes.as_ref()).map_err(|problem| Error::SoundFont { problem })
    }
}

impl Tune {
    /// This tune with its General MIDI instruments and drums played by `font`, in stereo. Plain
    /// waves, and channels that were given an [`instrument`](Self::instrument), stay as they are.
    #[must_use]
    pub fn with_sound_font(&self, font: &SoundFont) -> Self {
        let mut tune = Self { sound_font: font.clone(), ..self.clone() };
        for track in &mut tune.tracks {
            track.pan.get_or_insert(0.0);
        }
        tune
    }
}

fn read(mut bytes: &[u8]) -> Result<SoundFont, String> {
    match bytes.get(8..12) {
        _ if bytes.is_empty() => return Err("the file is empty".into()),
        _ if bytes.len() as u64 > MAX_BYTES => {
            return Err("a SoundFont may have 2 GiB at most".into());
        }
        Some(b"sfbk") => {}
        Some(b"DLS ") => return Err("DLS is not read".into()),
        _ => return Err("not a SoundFont 2 file".into()),
    }
    check::chunks(&bytes[12..])?;
    match catch_unwind(move || rustysynth::SoundFont::new(&mut bytes)) {
        Ok(Ok(font)) => Ok(SoundFont(Some(Arc::new(font)))),
        Ok(Err(SoundFontError::UnsupportedSampleFormat)) => {
            Err("a compressed SoundFont (SF3) is not read".into())
        }
        Ok(Err(error)) => Err(format!("the file is damaged: {error}")),
        Err(_) => Err("the file is damaged: the reader gave up".into()),
    }
}

/// Two are equal if they are clones of one.
impl PartialEq for SoundFont {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }
}

impl fmt::Debug for SoundFont {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "SoundFont({} presets)", self.0.as_ref().map_or(0, |it| it.get_presets().len()))
    }
}
